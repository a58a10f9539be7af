"""The bar beside the board that says who stands better."""

from game.checkers.evaluator import WON, final_value
from game.checkers.position import Side
from game.checkers.record import Game
from game.checkers.search import Candidate
from game.ui.frame import Ui
from game.ui.geometry import Box, clamp
from game.ui.numerals import signed
from game.ui.theme import SMALLEST

_BAR_COLOURS = {Side.BLACK: "#2A2A30", Side.RED: "#C9362B"}
_SHORT_OF_SURE = 0.92  # only a forced win fills the bar


class EvaluationBar:
    """Holds its last reading while the next is being worked out."""

    def __init__(self) -> None:
        self._for_black = 0.0
        self._decided = False

    def draw(self, ui: Ui, box: Box, game: Game, bottom: Side, best: Candidate | None) -> None:
        result = game.outcome or (best and best.result)
        if result:
            self._for_black = final_value(result.winner, Side.BLACK)
            self._decided = result.winner is not None
        elif best:
            sign = 1 if game.position.turn is Side.BLACK else -1
            self._for_black, self._decided = sign * best.expected, False
        score = self._for_black if bottom is Side.BLACK else -self._for_black
        lead = (1 if self._decided else _SHORT_OF_SURE) * clamp(score / WON, -1, 1)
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
