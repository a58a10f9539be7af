"""V̂ of a position taken apart, by the same code that the trainer and the search run."""

from dataclasses import dataclass

import numpy as np

from game.checkers.champion import Champion
from game.checkers.evaluator import Evaluator
from game.checkers.kernels.board import board_of, squares_of
from game.checkers.kernels.patterns import WHOLE_BOARD
from game.checkers.kernels.textbook import counted_pieces
from game.checkers.kernels.value import Hypothesis, estimate
from game.checkers.kernels.windows import NEIGHBOURS, SMALL
from game.checkers.position import Position, Side


@dataclass(frozen=True)
class Explanation:
    """`values`, `weights` and `squares` run in step, from x0 = 1, which counts no squares."""

    side: Side  # the side that just moved: the book's "black"
    values: tuple[float, ...]
    weights: tuple[float, ...]
    squares: tuple[frozenset[int], ...]
    total: float


def explain(evaluator: Evaluator, position: Position) -> Explanation:
    hypothesis, board = Hypothesis.of(evaluator), board_of(position)
    total = estimate(hypothesis, board)
    return Explanation(
        side=position.turn.other,
        values=tuple(hypothesis.values.tolist()),
        weights=tuple(hypothesis.weights[hypothesis.indices].tolist()),
        squares=tuple(squares_of(bits, position.turn) for bits in (0, *counted_pieces(board))),
        total=float(total),
    )


@dataclass(frozen=True)
class Regions:
    """The champion's V̂. `values` and `squares` run in step, one for each 4×4 window."""

    side: Side  # the side that just moved
    whole_board: float  # material, safe moves and tempo
    values: tuple[float, ...]
    squares: tuple[frozenset[int], ...]
    total: float


def explain_regions(champion: Champion, position: Position) -> Regions:
    """The weight of two windows together is shared equally between them."""
    hypothesis = Hypothesis.of(champion)
    total = estimate(hypothesis, board_of(position))
    terms = hypothesis.weights[hypothesis.indices] * hypothesis.values
    whole_board, large, small = np.split(terms, [WHOLE_BOARD, WHOLE_BOARD + len(NEIGHBOURS)])
    for pair, term in zip(NEIGHBOURS, large, strict=True):
        small[list(pair)] += term / 2
    return Regions(
        side=position.turn.other,
        whole_board=float(whole_board.sum()),
        values=tuple(small.tolist()),
        squares=tuple(squares_of(window, position.turn) for window in SMALL),
        total=float(total),
    )
