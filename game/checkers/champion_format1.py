"""A champion's file of format 1, which had only the small windows, as today's weights."""

import numpy as np

from game.checkers.feature_sets import PATTERNS
from learners.arrays import Floats

_ARMIES, _WINDOWS, _PHASES = 78**2, 9, 4
_BLOCKS = np.cumsum([3, _ARMIES, _WINDOWS * 3**8, _PHASES * _WINDOWS * 3**8, _WINDOWS * 5**8])
SIZE = int(_BLOCKS[-1])
_SQUARES = (0, 1, 4, 5, 2, 3, 6, 7)  # where each of a window's squares had its digit
_DIGITS = {3: [0, 2, 1], 5: [0, 2, 1, 4, 3]}  # the sides have changed places since
_AS_MEN = [0, 2, 1, 0, 0]


def upgraded(old: Floats) -> Floats:
    """Weights that give every board the same V̂. A window's two weights are now one."""
    leads, armies, men, phased, full = np.split(old, _BLOCKS[:-1])
    men, full = men.reshape(_WINDOWS, -1), full.reshape(_WINDOWS, -1)
    phased = phased.reshape(_PHASES, _WINDOWS, -1) + men
    blocks = []
    for window in range(_WINDOWS):
        digits = [_DIGITS[3]] * 8
        if window < 3:  # only one side has men on a king row
            digits[:2] = [[0, 2]] * 2
        elif window >= 6:
            digits[6:] = [[0, 1]] * 2
        blocks += [_renumbered(phased[phase, window], 3, digits) for phase in range(_PHASES)]
    for window in range(_WINDOWS):
        detail = _renumbered(full[window], 5, [_DIGITS[5]] * 8)
        blocks.append(detail + _renumbered(men[window], 3, [_AS_MEN] * 8))
    weights, small = np.zeros(PATTERNS.size), np.concatenate(blocks)
    weights[: 3 + 2 * _ARMIES] = np.concatenate([4 * leads, armies.repeat(2)])
    weights[-len(small) :] = small
    return weights


def _renumbered(weights: Floats, radix: int, digits: list[list[int]]) -> Floats:
    by_square = weights.reshape([radix] * 8, order="F").transpose(_SQUARES)
    return by_square[np.ix_(*digits)].ravel(order="F")
