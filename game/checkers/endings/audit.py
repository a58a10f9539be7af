"""An evaluator's V̂ held against the true V, on every solved board with no capture to make.

A search plays captures out before it asks V̂, so these are the boards that it is asked about.
Both values are for the side that just moved.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.checkers.champion import Champion
from game.checkers.endings.index import MAX_PIECES, Entries, board_in, can_arise
from game.checkers.endings.retrograde import SLICE
from game.checkers.endings.solved import Endings
from game.checkers.evaluator import WON, Evaluator
from game.checkers.feature_sets import PATTERNS
from game.checkers.kernels.board import Board, count_bits, position_of
from game.checkers.kernels.jit import helper, kernel
from game.checkers.kernels.moves import can_move, jumpers
from game.checkers.kernels.odds import expected_result
from game.checkers.kernels.value import Hypothesis, estimate
from game.checkers.position import Position, Side
from learners.arrays import Floats, Ints

TRUE_VALUES = (WON, 0.0, -WON)
# V̂ is counted in bins centred on −REACH … +REACH. The outer two take all that lies beyond.
REACH, BIN_WIDTH = 150, 5
BINS = 2 * REACH // BIN_WIDTH + 1
_MATERIALS = MAX_PIECES**4


class Miss(NamedTuple):
    position: Position  # Black has just moved, as in the book
    value: float
    error: float  # |V − V̂|


@dataclass(frozen=True, eq=False)
class Audit:
    counts: Ints  # boards, by their place in TRUE_VALUES and their bin of V̂
    rms_error: float
    misses: tuple[Miss, ...]  # the worst board of each mix of men and kings, worst first


class _Tally(NamedTuple):
    counts: Ints
    worst_errors: Floats
    worst_places: Ints


def audit(
    endings: Endings,
    evaluator: Evaluator | Champion,
    even: bool = False,
    cancelled: Callable[[], bool] = lambda: False,
) -> Audit | None:
    """`even` keeps to boards where both sides have as many pieces. None if cancelled."""
    entries, hypothesis, squared = endings.entries, Hypothesis.of(evaluator), 0.0
    counts = np.zeros((len(TRUE_VALUES), BINS), np.int64)
    tally = _Tally(counts, np.zeros(_MATERIALS), np.zeros(_MATERIALS, np.int64))
    for start in range(0, len(entries), SLICE):
        if cancelled():
            return None
        stop = min(start + SLICE, len(entries))
        squared += tally_boards(entries, hypothesis, even, start, stop, tally)
    worst = zip(tally.worst_errors.tolist(), tally.worst_places.tolist(), strict=True)
    misses = tuple(
        Miss(_position_in(place), TRUE_VALUES[row_of(int(entries[place]))], error)
        for error, place in sorted(worst, reverse=True)
        if error > 0
    )
    return Audit(counts, float(np.sqrt(squared / max(1, counts.sum()))), misses)


def _position_in(place: int) -> Position:
    return position_of(Board(*map(int, board_in(place))), Side.RED)


@kernel
def tally_boards(
    entries: Entries, hypothesis: Hypothesis, even: bool, start: int, stop: int, tally: _Tally
) -> float:
    """Add these boards to the tally, and return the sum of their squared errors."""
    squared = 0.0
    for place in range(start, stop):
        board = board_in(place)
        if not can_arise(board) or jumpers(board) or not can_move(board):
            continue
        if even and count_bits(board.own) != count_bits(board.enemy):
            continue
        row, guess = row_of(entries[place]), guess_of(hypothesis, board)
        tally.counts[row, int((min(max(guess, -REACH), REACH) + REACH) / BIN_WIDTH + 0.5)] += 1
        error, material = abs(TRUE_VALUES[row] - guess), material_of(board)
        squared += error * error
        if error > tally.worst_errors[material]:
            tally.worst_errors[material], tally.worst_places[material] = error, place
    return squared


@helper
def guess_of(hypothesis: Hypothesis, board: Board) -> float:
    """The patterns' V̂ is held against V as the result that it foretells."""
    value = estimate(hypothesis, board)
    return expected_result(value) if hypothesis.features == PATTERNS.code else value


@helper
def row_of(entry: int) -> int:
    return 1 if entry == 0 else 0 if entry % 2 else 2


@helper
def material_of(board: Board) -> int:
    own, enemy, kings = board
    material = 0
    for pieces in own, own & kings, enemy, enemy & kings:
        material = material * MAX_PIECES + count_bits(pieces)
    return material
