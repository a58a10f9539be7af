"""A column's name, its role, and the values that it may take."""

from collections.abc import Callable
from functools import partial

from game.screens.table.desk import Desk
from game.screens.table.preview import ROLES
from game.screens.table.remarks import phrase_of
from game.ui.controls import Action
from game.ui.dialog import form, form_height, sheet
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.scrolling import scrolled_rows
from game.ui.text_field import TextField
from game.ui.theme import CONTENT, CONTROL_HEIGHT
from game.ui.widgets import Button, buttons, choices
from game.ui.wording import Phrase
from learners.remarks import InputError
from learners.tables import editing
from learners.tables.table import Table


def try_edit(desk: Desk, edit: Callable[..., Table], *arguments: object) -> Phrase | None:
    """Make the change, or return the reason why not."""
    try:
        desk.change(edit(desk.table, *arguments))
    except InputError as error:
        return phrase_of(error.remark)
    return None


class ColumnDialog:
    def __init__(self, desk: Desk, table: Table, index: int) -> None:
        self.desk, self.index = desk, index
        self.name = TextField(table.columns[index].name, self._rename)
        self.value = TextField(submit=self._add_value)
        self.complaint: Phrase | None = None

    def draw(self, ui: Ui, close: Action) -> None:
        def finish() -> None:
            if self._rename():
                close()

        def delete() -> None:
            if self._edit(editing.delete_column):
                close()

        if (table := self.desk.table) is None:
            return
        column = table.columns[self.index]
        content = sheet(ui, column.name, 980, 640, finish)
        top, rest = content.cut_top(form_height(3), 14)
        complaint, values = rest.cut_bottom(76, 8)
        name, role, value = form(
            ui, top, [ui.say(f"table.column.{n}") for n in ("name", "role", "values")]
        )
        self.name.draw(ui, name)
        roles = {each: ui.say(f"table.role.{each}") for each in ROLES}
        choices(
            ui, "role", role, roles, table.role_of(column), partial(self._edit, editing.set_role)
        )
        if column.is_numeric:
            ui.text(ui.say("table.column.any_number"), value, CONTENT, ui.theme.muted)
        else:
            add = Button(ui.say("table.column.add"), self._add_value, "plus")
            self.value.draw(
                ui, buttons(ui, value, [add], from_right=True), ui.say("table.column.new_value")
            )
        values = values.cut_right(value.w)[0]
        count = len(column.domain)
        scrolled_rows(
            ui,
            "values",
            values,
            count,
            56,
            partial(self._draw_value, ui, table),
            count - 1 if count < 100 else None,
        )
        if self.complaint:
            ui.paragraph(ui.say(self.complaint), complaint, colour=ui.theme.negative_text)
        foot = Box(content.x, content.bottom + 32, content.w, CONTROL_HEIGHT)
        buttons(ui, foot, [Button(ui.say("table.column.delete"), delete, "close")])

    def _draw_value(self, ui: Ui, table: Table, place: int, row: Box) -> None:
        value = table.columns[self.index].domain[place]
        remove = partial(self._edit, editing.remove_value, value)
        actions = [
            Button(ui.say("table.column.remove"), remove, "close", look="quiet", icon_only=True)
        ]
        if self.index == table.target:
            positive = value == table.positive
            label = ui.say("table.column.is_positive" if positive else "table.column.make_positive")
            make = partial(try_edit, self.desk, editing.set_positive, value)
            actions.insert(0, Button(label, make, look="primary" if positive else "plain"))
        ui.text(
            value, buttons(ui, row.inset(16, 3), actions, from_right=True), CONTENT, may_cut=True
        )

    def _edit(self, edit: Callable[..., Table], *arguments: object) -> bool:
        self.complaint = try_edit(self.desk, edit, self.index, *arguments)
        return self.complaint is None

    def _rename(self) -> bool:
        name = self.desk.table.columns[self.index].name if self.desk.table is not None else ""
        if self.name.text == name or self._edit(editing.rename_column, self.name.text):
            return True
        self.name.reset(name)
        return False

    def _add_value(self) -> None:
        if self._edit(editing.add_value, self.value.text):
            self.value.reset()
