"""The Experiment Generator: proposes the board that the next game starts from."""

from game.checkers.kernels.dice import Dice, below
from game.checkers.kernels.jit import helper
from game.checkers.kernels.moves import list_moves
from game.checkers.kernels.trace import PLAYING, advance, board_at, verdict
from learners.arrays import Ints


@helper
def propose_board(trace: Ints, opening: int, moves: Ints, dice: Dice) -> int:
    """Play `opening` random plies from the start, and return the ply of the board reached.

    With none, this is the book's generator, which always proposes the initial board.
    """
    ply = 0
    while ply < opening and verdict(trace, ply, ply) == PLAYING:
        advance(trace, ply, random_move(trace, ply, moves, dice))
        ply += 1
    return ply


@helper
def random_move(trace: Ints, ply: int, moves: Ints, dice: Dice) -> int:
    move: int = moves[below(dice, list_moves(board_at(trace, ply), moves))]
    return move
