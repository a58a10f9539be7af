"""Draws a table's cells. Classes look the same here as on every other screen."""

from collections.abc import Sequence

from game.ui.frame import Ui
from game.ui.geometry import Box, Point, clamp
from game.ui.theme import CONTENT
from learners.tables.table import UNKNOWN, Table

ROW = 46
_PADDING = 24
_MARK = 38


def class_colour(ui: Ui, table: Table, code: int) -> str:
    theme, classes = ui.theme, table.labels.domain
    if table.positive or len(classes) <= 2:
        return theme.positive if is_positive(table, code) else theme.negative
    colours = theme.positive, theme.negative, *theme.series
    return colours[code % len(colours)]


def is_positive(table: Table, code: int) -> bool:
    return table.labels.domain[code] == (table.positive or table.labels.domain[0])


def class_sign(table: Table, code: int) -> str:
    """+ or −, or where there is no positive class, a letter in the order of the classes."""
    if table.positive:
        return "+" if is_positive(table, code) else "−"
    return chr(ord("A") + code % 26)


def draw_class(ui: Ui, table: Table, code: int, centre: Point, radius: float = 15) -> None:
    ui.token(centre, radius, class_colour(ui, table, code), class_sign(table, code))


def column_widths(ui: Ui, table: Table) -> list[float]:
    def measure() -> list[float]:
        widths = []
        for column in table.columns[:60]:
            cells = column.domain[:30] or [column.text(row) for row in range(min(30, len(table)))]
            widest = max((ui.width_of(text[:40]) for text in cells), default=0)
            widest += _MARK if column is table.labels else 0
            widths.append(
                clamp(max(widest, ui.width_of(column.name[:40], bold=True)) + _PADDING + 4, 80, 340)
            )
        return widths + [200.0] * (len(table.columns) - len(widths))

    return ui.motion.remember(("widths", table, ui.scale), measure)


def fitting(widths: Sequence[float], first: int, box: Box) -> list[tuple[int, Box]]:
    """The columns from `first` on that fit the box, sharing out some of the room left."""
    last, used = first + 1, widths[first]
    while last < len(widths) and used + widths[last] <= box.w:
        last, used = last + 1, used + widths[last]
    spare = min(90, (box.w - used) / (last - first))
    shares = [width + spare for width in widths[first:last]]
    return list(enumerate(box.cut_left(sum(shares))[0].columns(shares), start=first))


def draw_cells(ui: Ui, table: Table, row: int, places: Sequence[tuple[int, Box]]) -> None:
    theme, faint = ui.theme, row in table.off
    for index, place in places:
        column, words = table.columns[index], place.inset(_PADDING / 2, 0)
        text = column.text(row)
        if index == table.target and text != UNKNOWN:
            mark, words = words.cut_left(_MARK)
            draw_class(ui, table, int(column.data[row]), (mark.x + 15, mark.centre[1]))
        quiet = faint or column.set_aside or text == UNKNOWN
        ui.text(text, words, CONTENT, theme.muted if quiet else theme.ink, may_cut=True)
    if row in table.off and places:
        left, right = places[0][1], places[-1][1]
        ui.line((left.x + 6, left.centre[1]), (right.right - 6, left.centre[1]), theme.edge, 2)
