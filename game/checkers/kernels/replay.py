"""Playing a list of moves that somebody has written down."""

from game.checkers.kernels.jit import kernel
from game.checkers.kernels.moves import list_moves
from game.checkers.kernels.trace import MOVE, PLAYING, advance, board_at, verdict
from learners.arrays import Ints


@kernel
def replay(trace: Ints, first: int, moves: Ints) -> int:
    """Fill in the rows after `first`, which hold only their moves, and return the ply reached.

    It stops short at an illegal move, or at the end of the game. `moves` is room to work in.
    """
    for ply in range(first, len(trace) - 1):
        move, is_legal = trace[ply + 1, MOVE], False
        for index in range(list_moves(board_at(trace, ply), moves)):
            is_legal |= moves[index] == move
        if not is_legal or verdict(trace, ply, ply) != PLAYING:
            return ply
        advance(trace, ply, move)
    return len(trace) - 1
