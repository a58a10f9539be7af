"""A drop-down choice among more options than fit in a row."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from itertools import islice

from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Box, clamp
from game.ui.scrolling import scrolled_rows
from game.ui.theme import CONTROL
from game.ui.widgets import Value

_ROW, _MOST_ROWS = 50, 17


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
    caption: str | None = None,
    keys: tuple[str, str] | None = None,
    icon: str = "",
) -> None:
    """`caption` or `icon` shows in place of the choice. `keys` are a shortcut and its label."""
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
        below, above = ui.page.h - box.bottom - 34, box.y - 34
        height = _ROW * min(len(values), _MOST_ROWS, int(max(below, above) / _ROW)) + 16
        widest = max(ui.width_of(label, CONTROL) for label in islice(options.values(), 100))
        width = clamp(widest + 70, box.w, 800)
        top = box.bottom + 6 if height - 16 <= below else box.y - 6 - height
        sheet = Box(min(box.x, ui.page.w - width - 8), top, width, height)
        ui.panel(sheet, theme.card, theme.edge)
        ui.uncount(sheet)
        scrolled_rows(ui, key, sheet.inset(8), len(values), _ROW, draw_row, follow=marked)

    def open_list() -> None:
        mark(values.index(chosen) if chosen in values else 0)

    if keys:
        ui.shortcut(*keys, open_list)
    pointed = ui.region(Region(key, box, click=open_list))
    if icon:
        ui.panel(box, theme.well if pointed else None)
        ui.icon(icon, box.centre, theme.ink)
    else:
        ui.panel(box, theme.well if pointed else theme.card, theme.edge)
        arrow, words = box.inset(16, 0).cut_right(26, 6)
        ui.text(
            options[chosen] if caption is None else caption, words, CONTROL, bold=True, may_cut=True
        )
        ui.icon("down", arrow.centre, theme.ink, 26)
    if (marked := state.marked) is not None:
        ui.overlay(lambda: draw_list(min(marked, len(values) - 1)))
