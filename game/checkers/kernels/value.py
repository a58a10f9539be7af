"""V̂ of a board, for the side that just moved, under any feature set."""

from typing import NamedTuple, Self

import numpy as np

from game.checkers.champion import Champion
from game.checkers.evaluator import Evaluator
from game.checkers.feature_sets import PATTERNS, TEXTBOOK, feature_set
from game.checkers.kernels.board import Board
from game.checkers.kernels.jit import helper
from game.checkers.kernels.patterns import fill_patterns
from game.checkers.kernels.textbook import fill_textbook
from learners.arrays import Floats, Ints
from learners.lms.linear import predict

# What a player is offered for winning: above any V̂, so that no estimate can outbid a certainty.
VICTORY = 1e12
DECIDED = VICTORY / 2  # a score beyond this is a forced win, less the plies that it takes


class Hypothesis(NamedTuple):
    """An evaluator as compiled code holds it, with room for the features of one board."""

    features: int
    weights: Floats
    indices: Ints
    values: Floats

    @classmethod
    def of(cls, evaluator: Evaluator | Champion) -> Self:
        """A champion's weights are shared, not copied."""
        code, _, width = (
            PATTERNS if isinstance(evaluator, Champion) else feature_set(evaluator.features)
        )
        weights = np.asarray(evaluator.weights, np.float64)
        return cls(code, weights, np.zeros(width, np.int64), np.zeros(width))


@helper
def fill_features(features: int, board: Board, indices: Ints, values: Floats) -> None:
    """No index may appear twice."""
    if features == TEXTBOOK.code:
        fill_textbook(board, indices, values)
    else:
        fill_patterns(board, indices, values)


@helper
def estimate(hypothesis: Hypothesis, board: Board) -> float:
    features, weights, indices, values = hypothesis
    fill_features(features, board, indices, values)
    return predict(weights, indices, values)
