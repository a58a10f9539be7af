"""The champion's features: what stands in each of nine overlapping 4×4 windows, and material.

A window has eight squares, and each way to fill them has a weight of its own, whose feature is 1
when the window looks that way and 0 otherwise. So V̂ is still linear, in millions of features, of
which `PATTERNS.width` are present on any board.
"""

import numpy as np

from game.checkers.feature_sets import (
    ARMIES,
    FULL_FILLINGS,
    MATERIAL_TERMS,
    MEN_FILLINGS,
    MOST_KINGS,
    PHASES,
    WINDOWS,
)
from game.checkers.kernels.board import Board, count_bits
from game.checkers.kernels.jit import helper
from learners.arrays import Floats, Ints

CORNER = 0x6633  # the bits of the window nearest to square 1

# Where each block of weights begins. The first three weights are for the leads in material.
_ARMY = 3
_MEN = _ARMY + ARMIES**2
_PHASED = _MEN + WINDOWS * MEN_FILLINGS
_FULL = _PHASED + PHASES * WINDOWS * MEN_FILLINGS

# A byte's bits, read as the digits of a number in another base.
_BASE_3, _BASE_5 = (np.array([int(f"{byte:b}", base) for byte in range(256)]) for base in (3, 5))


@helper
def fill_patterns(board: Board, indices: Ints, values: Floats) -> None:
    mover, waiter, kings = board.enemy, board.own, board.kings  # the mover has just moved
    pieces = count_bits(mover | waiter)
    lead = count_bits(mover) - count_bits(waiter)
    indices[0], values[0] = 0, lead
    indices[1], values[1] = 1, count_bits(mover & kings) - count_bits(waiter & kings)
    indices[2], values[2] = 2, 4 * lead / pieces  # a lead counts for more on an emptier board
    indices[3], values[3] = _ARMY + ARMIES * army(mover, kings) + army(waiter, kings), 1.0

    phase = (pieces - 1) * PHASES // 24
    for window in range(WINDOWS):
        ours, theirs = seen_in(window, mover), seen_in(window, waiter)
        crowned = seen_in(window, kings)
        men = window * MEN_FILLINGS + _BASE_3[ours & ~crowned] + 2 * _BASE_3[theirs & ~crowned]
        # The men alone learn from every game. A second weight adds what kings or the phase change.
        if crowned:
            filling = _BASE_5[ours] + 2 * (_BASE_5[theirs] + _BASE_5[crowned])
            detail = _FULL + window * FULL_FILLINGS + filling
        else:
            detail = _PHASED + phase * WINDOWS * MEN_FILLINGS + men
        place = MATERIAL_TERMS + 2 * window
        indices[place], values[place] = _MEN + men, 1.0
        indices[place + 1], values[place + 1] = detail, 1.0


@helper
def army(pieces: int, kings: int) -> int:
    """A number for each count of men and kings."""
    return count_bits(pieces & ~kings) * (MOST_KINGS + 1) + min(
        count_bits(pieces & kings), MOST_KINGS
    )


@helper
def seen_in(window: int, bits: int) -> int:
    """The window's eight squares, gathered into a byte."""
    inside = bits >> offset_of(window) & CORNER
    return (inside | inside >> 7) & 0xFF


@helper
def offset_of(window: int) -> int:
    return 9 * (window // 3) + window % 3
