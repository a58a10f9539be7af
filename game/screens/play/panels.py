"""What stands beside the board: the two players, the move list and the evaluation bar."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from game.checkers.evaluator import WON
from game.checkers.position import Piece, Side
from game.checkers.record import Game
from game.checkers.search import Candidate
from game.screens.board.art import draw_piece
from game.screens.board.names import side_name
from game.screens.play.new_game import evaluator_title
from game.screens.play.sitting import Sitting
from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.numerals import signed
from game.ui.page import Page, card
from game.ui.scrolling import scrolled_rows
from game.ui.theme import CONTENT, CONTROL, GAP, NARRATION, SMALLEST
from game.ui.wording import Phrase

_BAR_COLOURS = {Side.BLACK: "#2A2A30", Side.RED: "#C9362B"}


def draw_player(ui: Ui, box: Box, sitting: Sitting, side: Side) -> None:
    theme, computer, outcome = ui.theme, sitting.players.of(side), sitting.outcome
    active = outcome.winner is side if outcome else sitting.game.position.turn is side
    ui.panel(
        box,
        theme.tint if active else theme.card,
        theme.accent if active else theme.rule,
        18,
        3 if active else 2,
    )
    piece, words = box.inset(16, 12).cut_left(76, 14)
    draw_piece(ui, Piece(side, king=bool(outcome and active)), piece.centre, 88)
    first, second = words.rows([4, 3])
    status = "wins" if outcome else "to_move"
    if active or (outcome and outcome.winner is None):
        text = ui.say(f"play.badge.{status if active else 'draw'}")
        badge, first = first.cut_right(ui.width_of(text, CONTROL, bold=True) + 8, 8)
        ui.text(text, badge, CONTROL, theme.accent, bold=True)
    ui.text(ui.say(side_name(side)), first, NARRATION, bold=True)
    if computer:
        level = Phrase(f"play.level.{computer.level_name}")
        who = ui.say("play.seat", level=level, evaluator=evaluator_title(computer.evaluator_name))
    else:
        who = ui.say("play.you" if len(sitting.players.people) == 1 else "play.person")
    ui.text(who, second, CONTENT, theme.muted, may_cut=True)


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
    skipped = int(line.start.turn is Side.RED)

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


class EvaluationBar:
    """Holds its last reading while the next is being worked out."""

    def __init__(self) -> None:
        self._for_black = 0.0
        self._decided = False

    def draw(self, ui: Ui, box: Box, game: Game, bottom: Side, best: Candidate | None) -> None:
        result = game.outcome or (best and best.result)
        if result:
            self._for_black = {Side.BLACK: WON, Side.RED: -WON, None: 0.0}[result.winner]
            self._decided = result.winner is not None
        elif best:
            black_to_move = game.position.turn is Side.BLACK
            self._for_black, self._decided = best.score if black_to_move else -best.score, False
        score = self._for_black if bottom is Side.BLACK else -self._for_black
        lead = math.copysign(1, score) if self._decided else 0.88 * math.tanh(score / WON)
        share = ui.motion.ease("evaluation", 0.5 + lead / 2)
        ui.panel(box, _BAR_COLOURS[bottom.other], radius=12)
        with ui.clipped(box.cut_bottom(box.h * share)[0]):
            ui.panel(box, _BAR_COLOURS[bottom], radius=12)
        ui.panel(box, None, ui.theme.edge, radius=12)
        level = box.bottom - box.h * share
        ui.line((box.x, level), (box.right, level), ui.theme.paper)
        ui.line((box.x - 8, box.centre[1]), (box.x, box.centre[1]), ui.theme.edge)
        label = ui.say("play.bar.win") if self._decided else signed(abs(score), 0)
        leaders_end = (box.cut_bottom(48) if score >= 0 else box.cut_top(48))[0]
        ui.text(label, leaders_end, SMALLEST, "#FFFFFF", "centre", bold=True, may_cut=True)


def beside_board(page: Page) -> tuple[Box, Box, Box]:
    """The places of the evaluation bar, the board and the panel."""
    stage = page.stage
    bar, rest = stage.cut_left(56, 14)
    return bar, *rest.cut_left(min(stage.h, stage.w * 0.58), GAP)
