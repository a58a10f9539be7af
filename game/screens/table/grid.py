"""The editor's grid: a selected cell, typing into it, and scrolling through any number of rows."""

from collections.abc import Callable
from functools import partial

from game.screens.table.rows import ROW, column_widths, draw_cells, fitting
from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Box, clamp
from game.ui.page import card
from game.ui.scrolling import BAR_WIDTH, scrolled_rows
from game.ui.text_field import TextField
from game.ui.theme import CONTENT, CONTROL, SMALLEST
from game.ui.widgets import Button, buttons, list_row
from learners.tables import editing
from learners.tables.table import UNKNOWN, Table

_PAGE = 12
_MOST_OFFERS = 8


class Grid:
    def __init__(self, edit: Callable[..., bool], open_column: Callable[[int], object]) -> None:
        self._edit, self._open_column = edit, open_column
        self.row = self.column = self._first = 0
        self._field: TextField | None = None
        self._was = ""

    def row_in(self, table: Table) -> int:
        self.row = min(self.row, len(table) - 1) if self.row >= 0 else min(0, len(table) - 1)
        return self.row

    def finish_typing(self, text: str | None = None) -> None:
        field, self._field = self._field, None
        if field and (text := field.text if text is None else text) != self._was:
            self._edit(editing.set_cell, self.row, self.column, text)

    def draw(self, ui: Ui, box: Box, table: Table) -> None:
        theme, widths = ui.theme, column_widths(ui, table)
        self.column = min(self.column, len(widths) - 1)
        heading, body = card(ui, box).inset(-8, -4).cut_top(74, 2)
        gutter = 52 + ui.width_of(f"{len(table):,}", CONTROL) + 16
        room = heading.cut_left(gutter)[1].cut_right(
            BAR_WIDTH + (120 if sum(widths) + gutter + BAR_WIDTH > heading.w else 0)
        )[1]
        self._first = min(self._first, self.column)
        while (places := fitting(widths, self._first, room))[-1][0] < self.column:
            self._first += 1
        for index, place in places:
            column = table.columns[index]
            list_row(ui, ("heading", index), place, partial(self._column, index))
            name, role = place.inset(12, 4).rows([3, 2])
            ui.text(
                column.name,
                name,
                CONTENT,
                theme.muted if column.set_aside else None,
                bold=True,
                may_cut=True,
            )
            colour = theme.accent if index == table.target else theme.muted
            ui.text(
                ui.say(f"table.role.{table.role_of(column)}"),
                role.inset(-6, 0).moved(6, 0),
                SMALLEST,
                colour,
                may_cut=True,
            )
        if len(places) < len(widths):
            self._draw_column_arrows(ui, heading.centred(heading.w, 52), table, places[-1][0])
        ui.line((heading.x, heading.bottom), (heading.right, heading.bottom), theme.edge)
        draw_row = partial(self._draw_row, ui, table, places, gutter)
        scrolled_rows(ui, "rows", body, len(table), ROW, draw_row, follow=max(0, self.row))
        self._bind_keys(ui, table)

    def _draw_column_arrows(self, ui: Ui, box: Box, table: Table, last: int) -> None:
        def show(first: int) -> None:
            self.finish_typing()
            self._first = self.column = first

        earlier = partial(show, max(0, self._first - 3)) if self._first else None
        later = partial(show, last + 1) if last + 1 < len(table.columns) else None
        steps = ("previous", earlier), ("next", later)
        row = [
            Button(ui.say(f"table.columns_{name}"), act, name, icon_only=True)
            for name, act in steps
        ]
        buttons(ui, box, row, from_right=True)

    def _draw_row(
        self, ui: Ui, table: Table, places: list[tuple[int, Box]], gutter: float, row: int, box: Box
    ) -> None:
        theme = ui.theme
        if row == self.row:
            ui.panel(box, theme.tint, radius=10)
        tick, number = box.cut_left(gutter)[0].cut_left(52)
        ui.region(Region(("on", row), tick, click=partial(self._switch, row), tab_stop=False))
        on = row not in table.off
        ui.panel(
            tick.centred(28, 28), theme.accent if on else None, None if on else theme.edge, 6, 3
        )
        if on:
            ui.icon("check", tick.centre, theme.on_accent, 22)
        ui.text(f"{row + 1:,}", number.cut_right(12)[1], CONTROL, theme.muted, "right")
        cells = [(index, place._replace(y=box.y, h=box.h)) for index, place in places]
        draw_cells(ui, table, row, cells)
        for index, cell in cells:
            click = partial(self._click, ui, table, row, index)
            ui.region(Region(("cell", row, index), cell, click=click, tab_stop=False))
            if (row, index) == (self.row, self.column):
                ui.panel(cell, None, theme.accent, 10, 3)
                if self._field:
                    ui.overlay(partial(self._draw_field, ui, table, self._field, cell))

    def _draw_field(self, ui: Ui, table: Table, field: TextField, cell: Box) -> None:
        """The field, and beside it the column's values, any of which a click takes."""
        theme = ui.theme
        box = Box(cell.x, cell.y - 4, min(max(cell.w, 260), ui.page.w - cell.x - 8), cell.h + 8)
        offers = [*table.columns[self.column].domain[:_MOST_OFFERS], UNKNOWN]
        height = ROW * len(offers) + 12
        sheet = Box(
            box.x,
            box.bottom + 4 if box.bottom + height < ui.page.h - 20 else box.y - 4 - height,
            box.w,
            height,
        )
        ui.controls.cover()
        ui.region(Region("outside", ui.page, click=self.finish_typing, tab_stop=False))
        ui.shortcut("esc", "", partial(self.finish_typing, self._was))
        ui.controls.focus = field
        ui.uncount(box)
        field.draw(ui, box)
        ui.panel(sheet, theme.card, theme.edge)
        ui.uncount(sheet)
        for offer, place in zip(offers, sheet.inset(6).rows(len(offers)), strict=True):
            list_row(ui, ("offer", offer), place, partial(self.finish_typing, offer))
            ui.text(offer, place.inset(10, 0), CONTENT, may_cut=True)

    def _click(self, ui: Ui, table: Table, row: int, column: int) -> None:
        again, self.row, self.column = (row, column) == (self.row, self.column), row, column
        if again and column == table.target and len(table.labels.domain) == 2:
            self._edit(editing.flip_label, row)
        elif again:
            self._start_typing(table)

    def _switch(self, row: int) -> None:
        self.row = row
        self._edit(editing.switch_row, row)

    def _column(self, index: int) -> None:
        self.column = index
        self._open_column(index)

    def _start_typing(self, table: Table) -> None:
        self._was = table.columns[self.column].text(self.row)
        self._field = TextField(self._was, self.finish_typing, limit=max(200, len(self._was)))

    def _bind_keys(self, ui: Ui, table: Table) -> None:
        def go(down: int, across: int) -> None:
            self.row = int(clamp(self.row + down, 0, len(table) - 1))
            self.column = int(clamp(self.column + across, 0, len(table.columns) - 1))

        ui.shortcut("left up down right", ui.say("table.keys.select"), None)
        moves = {
            "up": (-1, 0),
            "down": (1, 0),
            "left": (0, -1),
            "right": (0, 1),
            "pageup": (-_PAGE, 0),
            "pagedown": (_PAGE, 0),
            "home": (-len(table), 0),
            "end": (len(table), 0),
        }
        for key, step in moves.items():
            ui.shortcut(key, "", partial(go, *step))
        ui.shortcut("c", ui.say("table.keys.column"), partial(self._column, self.column))
        if len(table):
            ui.shortcut("enter", ui.say("table.keys.type"), partial(self._start_typing, table))
            ui.shortcut(
                "f", ui.say("table.keys.flip"), partial(self._edit, editing.flip_label, self.row)
            )
            ui.shortcut("space", ui.say("table.keys.switch"), partial(self._switch, self.row))
