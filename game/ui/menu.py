"""A drop-down choice among more options than fit in a row."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass

from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Box, clamp
from game.ui.scrolling import scrolled_rows
from game.ui.theme import CONTROL
from game.ui.widgets import Value

_ROW, _MOST_ROWS = 52, 9


@dataclass
class _Menu:
    marked: int | None = None  # the row under the keyboard; None while closed


def menu(
    ui: Ui,
    key: Hashable,
    box: Box,
    options: Mapping[Value, str],
    chosen: Value,
    choose: Callable[[Value], object],
) -> None:
    theme, values = ui.theme, list(options)
    state = ui.motion.remember(("menu", key), _Menu)

    def mark(index: int | None) -> None:
        state.marked = None if index is None else int(clamp(index, 0, len(values) - 1))

    def pick(index: int) -> None:
        mark(None)
        choose(values[index])

    def draw_row(index: int, row: Box) -> None:
        pointed = ui.region(Region((key, index), row, click=lambda: pick(index)))
        if pointed or index == state.marked:
            ui.panel(row, theme.tint if index == state.marked else theme.well, radius=8)
        ui.text(options[values[index]], row.inset(14, 0), CONTROL, may_cut=True)

    def draw_list(marked: int) -> None:
        ui.controls.cover()
        ui.region(Region((key, "outside"), ui.page, click=lambda: mark(None), tab_stop=False))
        ui.shortcut("esc", "", lambda: mark(None))
        ui.shortcut("up", "", lambda: mark(marked - 1))
        ui.shortcut("down", "", lambda: mark(marked + 1))
        ui.shortcut("enter space", "", lambda: pick(marked))
        height = _ROW * min(len(values), _MOST_ROWS) + 16
        widest = max(ui.width_of(label, CONTROL) for label in options.values())
        width = clamp(widest + 70, box.w, 800)
        top = box.bottom + 6 if box.bottom + height < ui.page.h - 12 else box.y - 6 - height
        sheet = Box(min(box.x, ui.page.w - width - 8), top, width, height)
        ui.panel(sheet, theme.card, theme.edge)
        ui.uncount(sheet)
        scrolled_rows(ui, key, sheet.inset(8), len(values), _ROW, draw_row, follow=marked)

    pointed = ui.region(Region(key, box, click=lambda: mark(values.index(chosen))))
    ui.panel(box, theme.well if pointed else theme.card, theme.edge)
    arrow, words = box.inset(16, 0).cut_right(26, 6)
    ui.text(options[chosen], words, CONTROL, bold=True, may_cut=True)
    ui.icon("down", arrow.centre, theme.ink, 26)
    if (marked := state.marked) is not None:
        ui.overlay(lambda: draw_list(min(marked, len(values) - 1)))
