"""The trace of a game, and the rules that end it.

A trace has a row for each ply: the board, the move that led to it, and how many plies in a row
have been quiet, with no capture and no man moved.
"""

import numpy as np

from game.checkers.kernels.board import Board
from game.checkers.kernels.jit import helper, kernel
from game.checkers.kernels.moves import can_move, is_reversible, make_move
from learners.arrays import Ints

OWN, ENEMY, KINGS, MOVE, QUIET = range(5)
PLAYING, NO_MOVE, REPEATED, FORTY_MOVES = range(4)

QUIET_LIMIT = 80
# Each of 24 men moves at most 7 times and is captured at most once, and only that resets the count.
LONGEST_GAME = (24 * 8 + 1) * QUIET_LIMIT


def new_trace(start: Board, plies: int) -> Ints:
    trace = np.zeros((plies + 1, 5), np.int64)
    trace[0, :MOVE] = start
    return trace


@helper
def board_at(trace: Ints, ply: int) -> Board:
    return Board(trace[ply, OWN], trace[ply, ENEMY], trace[ply, KINGS])


@kernel
def advance(trace: Ints, ply: int, move: int) -> None:
    """Play a move on the board at `ply`, writing the next row."""
    board = board_at(trace, ply)
    row = trace[ply + 1]
    row[OWN], row[ENEMY], row[KINGS] = make_move(board, move)
    row[MOVE] = move
    row[QUIET] = trace[ply, QUIET] + 1 if is_reversible(board, move) else 0


@kernel
def verdict(trace: Ints, ply: int, root: int) -> int:
    """Whether the game is over at `ply`. A side with no move loses, even on the fortieth.

    Rows after `root` are only imagined by a search. To return to one of those counts as a draw at
    once, since what was best once will be best again. For a real game, `root` is `ply`.
    """
    board = board_at(trace, ply)
    if not can_move(board):
        return NO_MOVE
    quiet = trace[ply, QUIET]
    seen = 1
    earlier = ply - 4  # both sides need two moves to go and come back
    while earlier >= ply - quiet:
        other = board_at(trace, earlier)
        if other.own == board.own and other.enemy == board.enemy and other.kings == board.kings:
            seen += 1
            if seen == 3 or earlier > root:
                return REPEATED
        earlier -= 2
    return FORTY_MOVES if quiet >= QUIET_LIMIT else PLAYING


@helper
def result_for(trace: Ints, last: int, ply: int) -> int:
    """+1, 0 or −1: how the game that ended at `last` went for the side that moved into `ply`."""
    if can_move(board_at(trace, last)):
        return 0
    return 1 if (last - ply) % 2 == 0 else -1
