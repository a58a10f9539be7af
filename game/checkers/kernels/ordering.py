"""Move ordering. Alpha-beta prunes the most when the best move is tried first."""

from game.checkers.kernels.jit import helper
from game.checkers.kernels.memory import ROUTES
from game.checkers.kernels.moves import unpack
from learners.arrays import Ints

_MOST_BITS = 13  # a route's history stays within ±2 to this power
_ABOVE_ALL = 2 << _MOST_BITS


@helper
def route_of(move: int) -> int:
    """Where a move starts, and which way it goes. It is never 0, and only long jumps share one."""
    origin, target, _, _ = unpack(move)
    return (4 * origin + 2 * (target < origin) + ((target - origin) % 4 != 0) + 1) & (ROUTES - 1)


@helper
def repute(history: Ints, move: int) -> float:
    """From −1, if such a move has always been tried in vain, to +1 if it has always refuted."""
    standing: int = history[route_of(move)]
    return standing / (1 << _MOST_BITS)


@helper
def take_next(moves: Ints, done: int, count: int, favourite: int, history: Ints) -> int:
    """Bring the most promising untried move forward: the table's favourite, else by history.

    Most boards are left after a move or two, so this beats sorting them all.
    """
    best, best_promise = done, -_ABOVE_ALL
    for index in range(done, count):
        route = route_of(moves[index])
        promise = _ABOVE_ALL if route == favourite else history[route]
        if promise > best_promise:
            best, best_promise = index, promise
    move: int = moves[best]
    moves[best], moves[done] = moves[done], move
    return move


@helper
def reward(history: Ints, moves: Ints, refuter: int, depth: int) -> None:
    """A move that refutes one line tends to refute its neighbours, and those tried first do not.

    Deep refutations count most, and older ones fade.
    """
    bonus = min(16 * depth * (depth + 4), 2000)
    for index in range(refuter + 1):
        route = route_of(moves[index])
        fading = history[route] * bonus >> _MOST_BITS
        history[route] += (bonus if index == refuter else -bonus) - fading
