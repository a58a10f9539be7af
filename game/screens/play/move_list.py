"""The moves of a game, in two columns."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from game.checkers.pdn.model import first_ply
from game.checkers.record import Game
from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.page import card
from game.ui.scrolling import scrolled_rows
from game.ui.theme import CONTENT


def draw_moves(
    ui: Ui,
    box: Box,
    line: Game,
    cursor: int,
    go: Callable[[int], object],
    marks: Mapping[int, str] = {},
    branch: float = math.inf,
) -> None:
    """`marks` are by ply. Moves from `branch` on were only tried."""
    theme, moves = ui.theme, line.moves
    inside = card(ui, box)
    if not moves:
        ui.paragraph(ui.say("play.no_moves"), inside, CONTENT, theme.muted, "centre", middle=True)
        return
    skipped = first_ply(line.start)

    def draw_row(index: int, row: Box) -> None:
        number, rest = row.cut_left(64, 16)
        ui.text(f"{index + 1}.", number, CONTENT, theme.muted, "right")
        for ply, place in enumerate(
            rest._replace(w=min(rest.w, 640)).columns(2, 8), start=2 * index - skipped
        ):
            if 0 <= ply < len(moves):
                current = ply + 1 == cursor
                region = Region(("move", ply), place, click=partial(go, ply + 1), tab_stop=False)
                if ui.region(region) or current:
                    ui.panel(place.inset(0, 2), theme.glow if current else theme.well, radius=10)
                ink = theme.ink if ply < cursor else theme.muted
                ink = (
                    theme.accent if ply >= branch else theme.negative_text if ply in marks else ink
                )
                text, words = str(moves[ply]), place.inset(14, 0)
                mark, bold = marks.get(ply, ""), current or ply in marks
                if ui.width_of(text + mark, bold=True) > words.w:
                    text = f"{moves[ply].path[0]}x{moves[ply].path[-1]}"
                text = f"({text})" if ply >= branch else text + mark
                ui.text(text, words, CONTENT, ink, bold=bold, may_cut=True)

    rows, current_row = (len(moves) + skipped + 1) // 2, max(0, cursor + skipped - 1) // 2
    scrolled_rows(ui, "moves", inside, rows, 46, draw_row, follow=current_row)
