"""The table of endings: where each board has its byte, and what that byte says.

Boards are grouped by their number of pieces, then by what those pieces are (two bits each, in order
of their squares), and then by the rank of the occupied squares among all such choices. So a table
of fewer pieces is the beginning of a larger one.
"""

from math import comb

import numpy as np
from numpy.typing import NDArray

from game.checkers.kernels.board import FAR_ROW, Board, count_bits, lowest_bit, turned
from game.checkers.kernels.jit import helper, kernel

Entries = NDArray[np.uint8]  # 0 for a draw; otherwise 1 + the plies to the end

MAX_PIECES = 4
DRAWN, UNKNOWN = -1, -2

_CHOOSE = np.array([[comb(n, k) for n in range(33)] for k in range(MAX_PIECES + 1)], np.int64)
_STARTS = np.cumsum([0, *(comb(32, n) * 4**n for n in range(MAX_PIECES + 1))], dtype=np.int64)


def places(pieces: int) -> range:
    """The part of the table that holds the boards of exactly this many pieces."""
    return range(_STARTS[pieces], _STARTS[pieces + 1])


@kernel
def probe(entries: Entries, board: Board) -> int:
    """The plies to the end with best play: odd if the side to move wins, and even if it loses.

    Otherwise DRAWN, or UNKNOWN for a board that the table does not hold. The table may be empty.
    """
    pieces = count_bits(board.own | board.enemy)
    if pieces > MAX_PIECES or _STARTS[pieces + 1] > len(entries) or not can_arise(board):
        return UNKNOWN
    return int(entries[place_of(board)]) - 1


@helper
def can_arise(board: Board) -> bool:
    """The side that just moved has a piece, and no man stands where it would be crowned."""
    uncrowned = (board.own & FAR_ROW | board.enemy & turned(FAR_ROW)) & ~board.kings
    return board.enemy != 0 and uncrowned == 0


@helper
def place_of(board: Board) -> int:
    occupied = board.own | board.enemy
    pieces = rank = kinds = 0
    while occupied:
        bit = lowest_bit(occupied)
        occupied &= occupied - 1
        kinds = kinds << 2 | (board.own >> bit & 1) << 1 | board.kings >> bit & 1
        pieces += 1
        rank += _CHOOSE[pieces, bit - bit // 9]
    place: int = _STARTS[pieces] + kinds * _CHOOSE[pieces, 32] + rank
    return place


@helper
def board_in(place: int) -> Board:
    pieces = 0
    while place >= _STARTS[pieces + 1]:
        pieces += 1
    kinds, rank = divmod(place - _STARTS[pieces], _CHOOSE[pieces, 32])
    own = enemy = kings = 0
    square = 31
    for piece in range(pieces, 0, -1):
        while _CHOOSE[piece, square] > rank:
            square -= 1
        rank -= _CHOOSE[piece, square]
        bit = square + square // 8
        own |= (kinds >> 1 & 1) << bit
        enemy |= (~kinds >> 1 & 1) << bit
        kings |= (kinds & 1) << bit
        kinds >>= 2
    return Board(own, enemy, kings)
