"""A recorded game's moves, with its comments and the ways into its variations."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.checkers.pdn.model import Line, first_ply, move_number
from game.screens.play.reader import Reader
from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.scrolling import BAR_WIDTH, scrolled_rows
from game.ui.theme import CONTENT

_ROW = 44
_LONGEST_COMMENT = 4000  # characters shown; setting more would hold up the frame


class _Branch(NamedTuple):
    ply: int
    line: Line


@dataclass
class _Visit:
    place: int = -1
    row: int = 0  # the one kept in view


_Row = list[int] | str | _Branch  # the plies of one move, a line of comment, or a variation


def draw_score_sheet(ui: Ui, box: Box, reader: Reader) -> None:
    theme, first, place = ui.theme, first_ply(reader.record.start), reader.timeline.position
    key = ("score sheet", reader, id(reader.line))
    width = box.w - BAR_WIDTH - 20
    rows = ui.motion.remember((key, width, ui.scale), partial(_rows, ui, reader, width))

    def draw_ply(index: int, cell: Box) -> None:
        ply, current = reader.plies[index], index + 1 == place
        go = partial(reader.timeline.go, index + 1)
        if ui.region(Region(("ply", index), cell, click=go, tab_stop=False)) or current:
            ui.panel(cell.inset(0, 2), theme.glow if current else theme.well, radius=10)
        text = str(ply.move)
        if ui.width_of(text, CONTENT, bold=True) > cell.w - 24:
            text = f"{ply.move.path[0]}x{ply.move.path[-1]}"
        text += "".join(mark for mark in ply.marks if mark[0] != "$")
        ink = theme.ink if index < place else theme.muted
        ui.text(text, cell.inset(12, 0), CONTENT, ink, bold=current, may_cut=True)

    def draw_row(index: int, area: Box) -> None:
        row = rows[index]
        if isinstance(row, str):
            ui.text(row, area.inset(8, 0), CONTENT, may_cut=True)
        elif isinstance(row, _Branch):
            if ui.region(Region(("branch", index), area, click=partial(reader.enter, *row))):
                ui.panel(area, theme.well, radius=10)
            opening = " ".join(str(ply.move) for ply in row.line.plies[:4])
            label = ui.say("games.variation", move=f"{move_number(first + row.ply)} {opening}")
            ui.text(label, area.inset(8, 0), CONTENT, theme.accent, may_cut=True)
        else:
            number, rest = area.cut_left(72, 12)
            label = f"{(first + row[0]) // 2 + 1}."
            ui.text(label, number, CONTENT, theme.muted, "right", may_cut=True)
            for ply in row:
                draw_ply(ply, rest.columns(2, 8)[(first + ply) % 2])

    lit = (n for n, row in enumerate(rows) if isinstance(row, list) and place - 1 in row)
    current = next(lit, 0)
    visit = ui.motion.remember((key, "visit"), _Visit)
    if place != visit.place:
        forward = place > max(0, visit.place)
        visit.place, visit.row = place, _with_notes(rows, current) if forward else current
    scrolled_rows(ui, key, box, len(rows), _ROW, draw_row, follow=visit.row)


def _with_notes(rows: list[_Row], index: int) -> int:
    """The row to scroll down to, so that the start of a move's comment shows with the move."""
    notes = 0
    for row in rows[index + 1 : index + 4]:
        if isinstance(row, list):
            break
        notes += 1
    return index + notes


def _rows(ui: Ui, reader: Reader, width: float) -> list[_Row]:
    rows: list[_Row] = []
    first = first_ply(reader.record.start)

    def add_comments(comments: Iterable[str]) -> None:
        if text := " ".join(comments):
            more = "…" * (len(text) > _LONGEST_COMMENT)
            rows.extend(ui.wrap(text[:_LONGEST_COMMENT] + more, width, CONTENT))

    for index, ply in enumerate(reader.plies):
        if index == reader.branch:
            add_comments(reader.line.comments)
        if (first + index) % 2 and rows and isinstance(rows[-1], list):
            rows[-1].append(index)
        else:
            rows.append([index])
        if index >= reader.branch:
            add_comments(ply.comments)
            rows.extend(_Branch(index, line) for line in ply.variations)
    if not reader.line.plies:
        add_comments(reader.line.comments)
    return rows
