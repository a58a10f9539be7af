"""The table editor."""

from collections.abc import Callable
from functools import partial

from game.screens.shell.app import App
from game.screens.table.column_dialog import ColumnDialog, try_edit
from game.screens.table.desk import FIRST_TABLES, Desk, Desks
from game.screens.table.grid import Grid
from game.screens.table.picker import Picker
from game.ui.dialog import Prompt
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.page import Page, narrate, waiting
from game.ui.theme import CONTROL
from game.ui.widgets import Button, buttons
from game.ui.wording import Phrase
from learners.remarks import brief
from learners.tables import editing
from learners.tables.table import Table


class Editor:
    def __init__(self, app: App) -> None:
        self.app, self.desks = app, app.shared(Desks)
        self.picker = Picker(app, lambda: self.desk)
        self.grid = Grid(self._edit, self._open_column)
        self.complaint: Phrase | None = None

    @property
    def desk(self) -> Desk:
        return self.desks[self.desks.current]

    def draw(self, ui: Ui, page: Page) -> None:
        self.picker.draw(ui, page.header)
        if (table := self.desk.table) is None:
            waiting(ui, page)
            return
        credit, box = page.stage.cut_bottom(32, 4)
        ui.text(table.credit, credit, CONTROL, ui.theme.muted, "right", may_cut=True)
        self._draw_buttons(ui, page.controls, table)
        self.grid.draw(ui, box, table)
        narrate(ui, page, ui.say(self.complaint or _summary(table)), warning=bool(self.complaint))

    def leave(self) -> None:
        self.grid.finish_typing()
        self.complaint = None

    def _edit(self, edit: Callable[..., Table], *arguments: object) -> bool:
        self.complaint = try_edit(self.desk, edit, *arguments)
        return self.complaint is None

    def _open_column(self, index: int) -> None:
        if self.desk.table is not None:
            self.app.ask(ColumnDialog(self.desk, self.desk.table, index))

    def _draw_buttons(self, ui: Ui, box: Box, table: Table) -> None:
        desk, grid = self.desk, self.grid
        row = grid.row_in(table)

        def then_select(to: int, edit: Callable[..., Table], *arguments: object) -> None:
            if self._edit(edit, *arguments):
                grid.row = to

        def tool(
            name: str,
            icon: str,
            keys: str,
            action: Callable[[], object] | None,
            words: bool = False,
        ) -> Button:
            def act() -> None:
                self.leave()
                if action:
                    action()

            return Button(
                ui.say(f"table.{name}"), act if action else None, icon, keys, icon_only=not words
            )

        def move(to: int) -> Callable[[], None] | None:
            return (
                partial(then_select, to, editing.move_row, row, to)
                if 0 <= to < len(table)
                else None
            )

        delete = partial(self._edit, editing.delete_row, row) if len(table) else None
        tools = [
            tool("add_row", "plus", "n", partial(then_select, row + 1, editing.add_row, row), True),
            tool("add_attribute", "plus", "a", partial(self._ask_for_attribute, table), True),
            tool("move_up", "up", "ctrl+up", move(row - 1)),
            tool("move_down", "down", "ctrl+down", move(row + 1)),
            tool("delete_row", "bin", "delete", delete),
            tool("undo", "undo", "ctrl+z", desk.undo if desk.history else None),
            tool("redo", "redo", "ctrl+y", desk.redo if desk.undone else None),
            tool("save", "save", "ctrl+s", desk.ask_to_save, True),
        ]
        rest = buttons(ui, box, tools)
        learners = [
            Button(
                ui.say(f"home.{name}.title"), partial(self._learn, name), "", str(number), "primary"
            )
            for number, name in enumerate(FIRST_TABLES, start=1)
        ]
        buttons(ui, rest, learners, from_right=True)

    def _learn(self, screen: str) -> None:
        self.leave()
        if screen != self.desks.current and self.desk.table is not None:
            self.desks[screen].open(self.desk.table)
        self.app.show(screen)

    def _ask_for_attribute(self, table: Table) -> None:
        def objection(name: str) -> Phrase | None:
            taken = name in (column.name for column in table.columns)
            return Phrase("remarks.name_in_use", name=name) if taken or not name else None

        name = self.app.ui.say("table.new.attribute", number=len(table.attributes) + 1)
        accept = partial(self._edit, editing.add_attribute)
        self.app.ask(
            Prompt(
                Phrase("table.attribute_title"), Phrase("table.column.add"), name, accept, objection
            )
        )


def _summary(table: Table) -> Phrase:
    used = len(table.examples)
    size = Phrase(
        "table.summary",
        count=used,
        attributes=len(table.attributes),
        target=brief(table.labels.name),
    )
    rest = (
        Phrase("table.unused", count=len(table) - used)
        if used < len(table)
        else Phrase("table.how")
    )
    return Phrase("common.both", first=size, second=rest)


def open_screen(app: App) -> Editor:
    return Editor(app)
