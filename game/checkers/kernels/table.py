"""The transposition table: what a search found out about boards that it may reach again."""

import numpy as np

from game.checkers.feature_sets import TEXTBOOK
from game.checkers.kernels.board import Board
from game.checkers.kernels.dice import scrambled
from game.checkers.kernels.jit import helper, kernel
from game.checkers.kernels.memory import ROUTES, Search
from game.checkers.kernels.trace import QUIET_LIMIT
from game.checkers.kernels.value import DECIDED

AT_LEAST, AT_MOST = 1, 2  # what a stored score says of the true one; an exact score says both
EXACT = AT_LEAST | AT_MOST
# Odd numbers with no pattern in their bits.
_OWN, _ENEMY, _KINGS, _CLOCK = (np.uint64(pow(base, 41, 2**64)) for base in (3, 5, 7, 11))


@kernel
def forget(search: Search) -> None:
    """Leave nothing of earlier searches, in the table or in the order of moves."""
    for slot in range(search.slots):
        entry = search.table[slot]
        entry["check"] = entry["route"] = entry["depth"] = entry["bound"] = 0
    for route in range(ROUTES):
        search.history[0, route] = search.history[1, route] = 0


@helper
def key_of(board: Board, quiet: int, depth: int) -> int:
    # Near the forty-move limit, one board with two different counts is two different problems.
    clock = quiet if quiet + depth >= QUIET_LIMIT else 0
    pieces = np.uint64(board.own) * _OWN + np.uint64(board.enemy) * _ENEMY
    others = np.uint64(board.kings) * _KINGS + np.uint64(clock) * _CLOCK
    return int(np.int64(scrambled(pieces + others)))


@helper
def recall(search: Search, key: int, ply: int, depth: int) -> tuple[int, int, float]:
    """The route of the move that was best here (0 if unknown), and any bound deep enough to use."""
    entry = search.table[key & (search.slots - 1)]
    if entry["check"] != key >> 32:
        return 0, 0, 0.0
    deeper_by = entry["depth"] - depth
    # The textbook's V̂ favours whoever moved last, so depths that differ by an odd number disagree.
    usable = deeper_by >= 0 and (search.features != TEXTBOOK.code or deeper_by % 2 == 0)
    return int(entry["route"]), entry["bound"] if usable else 0, _moved_by(entry["score"], -ply)


@helper
def remember(
    search: Search, key: int, ply: int, depth: int, route: int, bound: int, score: float
) -> None:
    entry = search.table[key & (search.slots - 1)]
    entry["check"], entry["route"], entry["depth"] = key >> 32, route, depth
    entry["bound"], entry["score"] = bound, _moved_by(score, ply)


@helper
def _moved_by(score: float, plies: int) -> float:
    """A search counts the plies to a win from its root, and the table from the board itself."""
    if score > DECIDED:
        return score + plies
    return score - plies if score < -DECIDED else score
