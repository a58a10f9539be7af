"""The transposition table: what a search found out about boards that it may reach again."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.checkers.kernels.board import Board
from game.checkers.kernels.dice import scrambled
from game.checkers.kernels.jit import helper
from game.checkers.kernels.value import VICTORY

Table = NDArray[Any]
AT_LEAST, AT_MOST = 1, 2  # what a stored score says of the true one; an exact score says both
DECIDED = VICTORY / 2  # a score beyond this is a forced win, less the plies that it takes

_ENTRY = np.dtype(
    [("key", "i8"), ("score", "f8"), ("move", "i8"), ("depth", "i4"), ("bound", "i4")], align=True
)


def new_table(bits: int) -> Table:
    return np.zeros(1 << bits, _ENTRY)


@helper
def key_of(board: Board, clock: int) -> int:
    key = scrambled(np.uint64(board.own | clock << 35))
    key = scrambled(key ^ np.uint64(board.enemy))
    return int(np.int64(scrambled(key ^ np.uint64(board.kings))))


@helper
def recall(table: Table, key: int, age: int, ply: int, depth: int) -> tuple[int, int, float]:
    """The move that was best here (0 if unknown), and any bound deep enough to use.

    `age` differs from one search to the next, which empties the table without touching it.
    """
    entry = table[key & (len(table) - 1)]
    if entry["key"] != key ^ age:
        return 0, 0, 0.0
    # A depth that differs by an odd number had its leaves scored for the other side.
    deeper_by = entry["depth"] - depth
    bound = entry["bound"] if deeper_by >= 0 and deeper_by % 2 == 0 else 0
    return entry["move"], bound, _counted_from(entry["score"], -ply)


@helper
def remember(
    table: Table, key: int, age: int, ply: int, depth: int, move: int, bound: int, score: float
) -> None:
    entry = table[key & (len(table) - 1)]
    entry["key"], entry["move"], entry["depth"] = key ^ age, move, depth
    entry["bound"], entry["score"] = bound, _counted_from(score, ply)


@helper
def _counted_from(score: float, ply: int) -> float:
    """A search counts the plies to a win from its root, and the table from the board itself."""
    if score > DECIDED:
        return score + ply
    return score - ply if score < -DECIDED else score
