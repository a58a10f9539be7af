"""V̂ of a position taken apart, by the same code that the trainer and the search run."""

from dataclasses import dataclass

from game.checkers.champion import Champion
from game.checkers.evaluator import Evaluator
from game.checkers.feature_sets import MATERIAL_TERMS, WINDOWS
from game.checkers.kernels.board import board_of, squares_of
from game.checkers.kernels.patterns import CORNER, offset_of
from game.checkers.kernels.textbook import counted_pieces
from game.checkers.kernels.value import Hypothesis, estimate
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
    """The champion's V̂. `values` and `squares` run in step, one for each window."""

    side: Side  # the side that just moved
    material: float
    values: tuple[float, ...]
    squares: tuple[frozenset[int], ...]
    total: float


def explain_regions(champion: Champion, position: Position) -> Regions:
    hypothesis = Hypothesis.of(champion)
    total = estimate(hypothesis, board_of(position))
    terms = hypothesis.weights[hypothesis.indices] * hypothesis.values
    return Regions(
        side=position.turn.other,
        material=float(terms[:MATERIAL_TERMS].sum()),
        values=tuple(terms[MATERIAL_TERMS:].reshape(WINDOWS, -1).sum(axis=1).tolist()),
        squares=tuple(squares_of(CORNER << offset_of(w), position.turn) for w in range(WINDOWS)),
        total=float(total),
    )
