"""What the Concepts and Tree screens share: a table, and tabs of views of it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Protocol

from game.screens.shell.app import App
from game.screens.table.column_dialog import try_edit
from game.screens.table.desk import Desks
from game.screens.table.picker import Picker
from game.ui.frame import Ui
from game.ui.page import Page, waiting
from game.ui.tabs import tabs
from game.ui.theme import NARRATION
from game.ui.widgets import Button, buttons
from learners.concepts.task import positive_needed
from learners.remarks import brief
from learners.tables import editing
from learners.tables.table import Table


class View(Protocol):
    def draw(self, ui: Ui, page: Page, table: Table) -> None: ...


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
