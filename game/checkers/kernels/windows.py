"""The windows of the board that the champion looks through, and a number for each filling.

A filling is numbered by reading the window's squares as the digits of a number. What each pair of
rows adds to that number is tabled, so a few look-ups number all the windows at once.
"""

from itertools import combinations, product
from math import prod

import numpy as np

from game.checkers.kernels.board import FAR_ROW, LAST_BIT, turned
from game.checkers.kernels.jit import helper

_CORNER = 0x6633  # the bits of the 4×4 window nearest to square 1
_PLACES = list(product(range(3), repeat=2))

# Nine overlapping 4×4 windows, and each two neighbours together: twelve of 4×6 or 6×4.
SMALL = [_CORNER << 9 * row + column for row, column in _PLACES]
NEIGHBOURS = [
    (first, second)
    for (first, here), (second, there) in combinations(enumerate(_PLACES), 2)
    if abs(here[0] - there[0]) + abs(here[1] - there[1]) == 1
]
LARGE = [SMALL[first] | SMALL[second] for first, second in NEIGHBOURS]


def _radices(window: int, kings: bool) -> dict[int, int]:
    """How many things each square can hold. Only one side has men on a king row."""
    king_rows = FAR_ROW | turned(FAR_ROW)
    bits = [bit for bit in range(LAST_BIT + 1) if window >> bit & 1]
    return {bit: 5 if kings else 2 if king_rows >> bit & 1 else 3 for bit in bits}


# The columns of the table: large and small windows of men alone, then small ones with kings.
_COLUMNS = [_radices(window, False) for window in LARGE + SMALL]
_COLUMNS += [_radices(window, True) for window in SMALL]
FILLINGS = [prod(radices.values()) for radices in _COLUMNS]


def _tabled() -> np.ndarray:
    table = np.zeros((4, 256, 32), np.uint32)  # 32 columns fill whole vector registers
    for column, radices in enumerate(_COLUMNS):
        place = 1
        for bit, radix in radices.items():
            table[bit // 9, np.arange(256) >> bit % 9 & 1 == 1, column] += place
            place *= radix
    return table


_TABLE = _tabled()


@helper
def number(column: int, bits: int) -> int:
    """The number whose digit is 1 on these squares, and 0 on the window's others."""
    near = _TABLE[0, bits & 255, column] + _TABLE[1, bits >> 9 & 255, column]
    far = _TABLE[2, bits >> 18 & 255, column] + _TABLE[3, bits >> 27 & 255, column]
    return int(np.uint32(near + far))
