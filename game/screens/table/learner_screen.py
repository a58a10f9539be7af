"""What the Concepts and Tree screens share: a table, tabs of views of it, and recomputing."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, Protocol, TypeVar

from game.screens.shell.app import App
from game.screens.table.column_dialog import try_edit
from game.screens.table.desk import Desks
from game.screens.table.picker import Picker
from game.screens.table.preview import phrase_of
from game.ui.frame import Ui
from game.ui.jobs import Memo, Workers
from game.ui.page import Page, waiting
from game.ui.tabs import tabs
from game.ui.theme import NARRATION
from game.ui.widgets import Button, buttons
from learners.concepts.task import positive_needed
from learners.remarks import InputError, Remark, brief
from learners.tables import editing
from learners.tables.table import Table

Key = TypeVar("Key")
Result = TypeVar("Result")


class View(Protocol):
    def draw(self, ui: Ui, page: Page, table: Table) -> None: ...


class Study(Generic[Key, Result]):
    """Something worked out on a worker. Until it is known, or if it cannot be, the page says so."""

    def __init__(self, workers: Workers, work: Callable[[Key], Result]) -> None:
        def attempt(key: Key) -> Result | Remark:
            try:
                return work(key)
            except InputError as error:
                return error.remark

        self._memo = Memo(workers, attempt)

    def get(self, ui: Ui, page: Page, key: Key) -> Result | None:
        result = self._memo.get(key)
        asked = ui.motion.remember((self, key), lambda: ui.motion.now)
        # The picture before stays up for a moment, so that a quick change does not flicker.
        if result is None or (not self._memo.is_current(key) and ui.motion.now > asked + 0.5):
            waiting(ui, page)
        elif isinstance(result, Remark):
            explain(ui, page, result)
        else:
            if not self._memo.is_current(key):
                ui.motion.redraw_in(0.5)
            return result
        return None


def explain(ui: Ui, page: Page, remark: Remark) -> None:
    ui.script.refusal = remark
    box = page.stage.centred(1100, 300)
    ui.paragraph(ui.say(phrase_of(remark)), box, NARRATION, align="centre", middle=True)


class LearnerScreen:
    wants_whole_header = True

    def __init__(self, app: App, name: str) -> None:
        self.app, self.name, self.desks = app, name, app.shared(Desks)
        self.desk = self.desks[name]
        self.picker = Picker(app, lambda: self.desk, self.open_editor)
        self.views: Mapping[str, View] = {}
        self.tab = ""

    def show(self, tab: str) -> None:
        self.tab = tab

    def draw(self, ui: Ui, page: Page) -> None:
        self.desks.current = self.name
        labels = {name: ui.say(f"{self.name}.tab.{name}") for name in self.views}
        self.picker.draw(ui, tabs(ui, page.header, labels, self.tab, self.show))
        ui.shortcut("e", ui.say("table.menu.edit"), self.open_editor)
        if self.desk.history:
            ui.shortcut("ctrl+z", ui.say("table.undo"), self.desk.undo)
        if (table := self.desk.table) is None:
            waiting(ui, page)
        elif self.needs_positive(table):
            self._ask_for_positive(ui, page, table)
        else:
            self.views[self.tab].draw(ui, page, table)

    def needs_positive(self, table: Table) -> bool:
        return False

    def leave(self) -> None:
        """The table is saved on every edit, and no work goes on unasked."""

    def edit(self, edit: Callable[..., Table], *arguments: object) -> None:
        try_edit(self.desk, edit, *arguments)

    def open_editor(self) -> None:
        self.app.show("table")

    def _ask_for_positive(self, ui: Ui, page: Page, table: Table) -> None:
        ui.script.refusal = positive_needed(table)
        question, answers = page.stage.centred(page.stage.w, 200).cut_top(100, 20)
        text = ui.say("table.which_positive", column=brief(table.labels.name))
        ui.paragraph(text, question, NARRATION, align="centre", middle=True)
        row = [
            Button(
                value[:14],
                partial(self.edit, editing.set_positive, value),
                "",
                str(number),
                "primary",
            )
            for number, value in enumerate(table.labels.domain[:5], start=1)
        ]
        row.append(Button(ui.say("table.menu.edit"), self.open_editor))
        buttons(ui, answers.centred(sum(b.width(ui, 64) + 12 for b in row), 64), row)
