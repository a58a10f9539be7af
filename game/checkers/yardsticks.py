"""Opponents to measure a learner against, quickly enough to draw a learning curve."""

from collections.abc import Callable
from enum import StrEnum
from typing import TYPE_CHECKING

from game.checkers.evaluator import ZERO, Evaluator
from game.checkers.score import Score

if TYPE_CHECKING:
    from game.checkers.champion import Champion

OPENING_PLIES = 3
PIECE_COUNT = Evaluator(weights=(0.0, 1.0, -1.0, 0.0, 0.0, 0.0, 0.0))
_GAMES_AT_A_TIME = 20


class Yardstick(StrEnum):
    RANDOM = "random"
    PIECE_COUNTER = "piece-counter"
    TWO_PLY = "two-ply"
    FOUR_PLY = "four-ply"
    EARLIER_SELF = "earlier-self"


# How many plies ahead each fixed yardstick counts the pieces.
_DEPTHS = {
    Yardstick.RANDOM: 0,
    Yardstick.PIECE_COUNTER: 1,
    Yardstick.TWO_PLY: 2,
    Yardstick.FOUR_PLY: 4,
}


def measure(
    evaluator: "Evaluator | Champion",
    yardstick: Yardstick,
    games: int,
    seed: int = 0,
    *,
    depth: int = 1,
    extend: bool = False,
    earlier: Evaluator = ZERO,
    stop: Callable[[], bool] = bool,
) -> Score:
    """The evaluator's score, playing each random opening with both colours.

    `earlier` is the opponent for EARLIER_SELF, and looks as far ahead as the evaluator does. If
    `stop` turns true, the score is of the games played so far. With `extend`, both sides play out
    an exchange that is under way at their horizon.
    """
    # Not imported above: they bring in numba.
    import numpy as np

    from game.checkers.kernels.arena import Arena
    from game.checkers.kernels.duel import duel
    from game.checkers.kernels.value import Hypothesis

    opponent = PIECE_COUNT if yardstick in _DEPTHS else earlier
    players = Hypothesis.of(evaluator), Hypothesis.of(opponent)
    depths = depth, _DEPTHS.get(yardstick, depth)
    arena, results = Arena.new(), np.zeros(games, np.int64)
    arena.search.extends = extend
    for first in range(0, games, _GAMES_AT_A_TIME):
        if stop():
            return Score.of(results[:first].tolist())
        duel(arena, players, depths, seed, first, results[first : first + _GAMES_AT_A_TIME])
    return Score.of(results.tolist())
