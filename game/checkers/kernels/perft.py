"""Counting every line of play to a fixed depth, the usual check of a move generator."""

from game.checkers.kernels.board import Board
from game.checkers.kernels.jit import kernel, large_helper
from game.checkers.kernels.moves import count_moves, list_moves, make_move
from learners.arrays import Ints


@kernel
def count_lines(board: Board, depth: int, moves: Ints) -> int:
    """`moves` has a row to spare for each depth."""
    return _count_lines(board, depth, moves) if depth > 0 else 1


@large_helper
def _count_lines(board: Board, depth: int, moves: Ints) -> int:
    if depth == 1:
        return count_moves(board, moves[depth])
    total = 0
    for index in range(list_moves(board, moves[depth])):
        total += _count_lines(make_move(board, moves[depth, index]), depth - 1, moves)
    return total
