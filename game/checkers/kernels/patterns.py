"""The champion's features: what stands in each window, and a few counts over the whole board.

Each way to fill a window has a weight of its own, whose feature is 1 when the window looks that way
and 0 otherwise. So V̂ is still linear, in millions of features, of which `PATTERNS.width` are
present on any board.
"""

import numpy as np

from game.checkers.kernels.board import FAR_ROW, Board, count_bits, handed_over
from game.checkers.kernels.jit import helper
from game.checkers.kernels.moves import jumpers
from game.checkers.kernels.overview import (
    ARMIES,
    MOST_STEPS,
    advancement,
    army,
    opposition,
    safe_steps,
)
from game.checkers.kernels.windows import FILLINGS, LARGE, SMALL, number
from learners.arrays import Floats, Ints

LEADS, WHOLE_BOARD = 3, 6  # the first features have values, and the first few belong to no window
_LARGE, _SMALL = len(LARGE), len(SMALL)
_PHASES = 4
_PHASE = np.array([min(_PHASES - 1, max(0, pieces - 1) // 6) for pieces in range(33)])
_STEPS, _TEMPI = MOST_STEPS + 1, 64
_STANDINGS = 6  # behind, level or ahead, with kings on the board or without

# Where each block of weights begins.
_ARMY = LEADS
_ROOM = _ARMY + 2 * ARMIES**2
_TEMPO = _ROOM + _PHASES * _STANDINGS * 3 * _STEPS**2
_WINDOWS = _TEMPO + 25 * _STANDINGS * _TEMPI
# A small window of men has weights for each phase of the game. The others are too many for that.
_COPIES = np.array([1] * _LARGE + [_PHASES] * _SMALL + [1] * _SMALL)
_ENDS = _WINDOWS + np.cumsum(_COPIES * FILLINGS)
# By phase and window, where the window's weights begin.
_STARTS = np.array(
    [_ENDS - (_COPIES - phase % _COPIES) * FILLINGS for phase in range(_PHASES)], np.uint32
)
_MASKS = np.array(SMALL)
SIZE = int(_ENDS[-1])


@helper
def fill_patterns(board: Board, indices: Ints, values: Floats) -> None:
    pieces = count_bits(board.own | board.enemy)
    fill_windows(board, _PHASE[pieces], indices)
    fill_whole_board(board, pieces, indices, values)
    for place in range(LEADS, WHOLE_BOARD + _LARGE + _SMALL):
        values[place] = 1.0


@helper
def fill_windows(board: Board, phase: int, indices: Ints) -> None:
    own, enemy, kings = board
    # No man of `own` stands on the far row, so the digit 1 is free there for the enemy's.
    ones, twos = (own | enemy & FAR_ROW) & ~kings, enemy & ~FAR_ROW & ~kings
    for window in range(_LARGE + _SMALL):
        filling = number(window, ones) + 2 * number(window, twos)
        indices[WHOLE_BOARD + window] = np.uint32(_STARTS[phase, window] + filling)
    if kings:
        for small in range(_SMALL):
            column = _LARGE + _SMALL + small
            filling = number(column, own) + 2 * (number(column, enemy) + number(column, kings))
            place = WHOLE_BOARD + _LARGE + small
            crowned = np.int64(np.uint32(_STARTS[0, column] + filling))
            indices[place] = crowned if kings & _MASKS[small] else indices[place]


@helper
def fill_whole_board(board: Board, pieces: int, indices: Ints, values: Floats) -> None:
    moved = handed_over(board)  # the side that has just moved
    lead = count_bits(moved.own) - count_bits(board.own)
    lead_in_kings = count_bits(board.enemy & board.kings) - count_bits(board.own & board.kings)
    # Small values, as every board corrects these weights, and would otherwise shake them.
    indices[0], values[0] = 0, lead / 4
    indices[1], values[1] = 1, lead_in_kings / 4
    indices[2], values[2] = 2, lead / pieces  # a lead counts for more on an emptier board
    indices[3] = _ARMY + (army(moved) * ARMIES + army(board)) * 2 + opposition(board)

    standing = 2 * (min(1, max(-1, lead)) + 1) + (board.kings != 0)
    situation = (_PHASE[pieces] * _STANDINGS + standing) * 3 + min(2, count_bits(jumpers(moved)))
    indices[4] = _ROOM + (situation * _STEPS + safe_steps(moved)) * _STEPS + safe_steps(board)
    tempo = min(_TEMPI - 1, max(0, advancement(moved) - advancement(board) + _TEMPI // 2))
    indices[5] = _TEMPO + (min(pieces, 24) * _STANDINGS + standing) * _TEMPI + tempo
