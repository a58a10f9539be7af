"""Fixed opponents to measure a learner against, quickly enough to draw a learning curve."""

from enum import Enum

import numpy as np

from game.checkers.evaluator import Evaluator
from game.checkers.score import Score

OPENING_PLIES = 3
PIECE_COUNT = Evaluator(weights=(0.0, 1.0, -1.0, 0.0, 0.0, 0.0, 0.0))


class Yardstick(Enum):
    """The value is how many plies ahead it counts the pieces, with no capture extension."""

    RANDOM = 0
    PIECE_COUNTER = 1
    TWO_PLY = 2
    FOUR_PLY = 4


def measure(evaluator: Evaluator, yardstick: Yardstick, games: int, seed: int = 0) -> Score:
    """The evaluator's score at depth 1, playing each random opening with both colours."""
    from game.checkers.kernels.duel import Arena, duel  # not above: this brings in numba
    from game.checkers.kernels.value import Hypothesis

    results = np.zeros(games, np.int64)
    learner, opponent = Hypothesis.of(evaluator), Hypothesis.of(PIECE_COUNT)
    duel(Arena.new(), learner, opponent, yardstick.value, OPENING_PLIES, seed, results)
    return Score.of(results.tolist())
