"""Move ordering. Alpha-beta prunes the most when the best move is tried first."""

import numpy as np

from game.checkers.kernels.jit import helper
from learners.arrays import Ints

_ROUTE = 0xFFF  # the bits of a move that say where it starts and ends
_ABOVE_ALL = 1 << 62


def new_history() -> Ints:
    """For each side and route, how much pruning that move has caused so far."""
    return np.zeros((2, _ROUTE + 1), np.int64)


@helper
def take_next(moves: Ints, done: int, count: int, favourite: int, history: Ints) -> int:
    """Bring the most promising untried move forward: the table's favourite, else by history.

    Most boards are left after a move or two, so this beats sorting them all.
    """
    best, best_promise = done, -1
    for index in range(done, count):
        promise = _ABOVE_ALL if moves[index] == favourite else history[moves[index] & _ROUTE]
        if promise > best_promise:
            best, best_promise = index, promise
    move: int = moves[best]
    moves[best], moves[done] = moves[done], move
    return move


@helper
def reward(history: Ints, move: int, depth: int) -> None:
    """A move that refutes one line tends to refute its neighbours. Deep refutations count most."""
    history[move & _ROUTE] += depth * depth
