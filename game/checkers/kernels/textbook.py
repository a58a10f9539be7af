"""The book's six features. Its "black" is the side that just moved, which is `board.enemy`."""

from game.checkers.kernels.board import Board, count_bits, empty_squares
from game.checkers.kernels.jit import helper
from learners.arrays import Floats, Ints


@helper
def fill_textbook(board: Board, indices: Ints, values: Floats) -> None:
    indices[0], values[0] = 0, 1.0  # x0, which makes w0 the constant term
    counted = counted_pieces(board)
    for i in range(1, 7):
        indices[i], values[i] = i, count_bits(counted[i - 1])


@helper
def counted_pieces(board: Board) -> tuple[int, int, int, int, int, int]:
    """The pieces that each of x1…x6 counts."""
    black, red, kings = board.enemy, board.own, board.kings
    empty = empty_squares(board)
    return (
        black,
        red,
        black & kings,
        red & kings,
        threatened(black, red & ~kings, red & kings, empty, True),
        threatened(red, black & ~kings, black & kings, empty, False),
    )


@helper
def threatened(prey: int, men: int, kings: int, empty: int, men_go_up: bool) -> int:
    """The prey that some jump could capture, on its first hop or on a later one."""
    captured = 0
    while men:
        taken, men = hop_up(men, prey, empty) if men_go_up else hop_down(men, prey, empty)
        captured |= taken
    visited = 0
    while kings:
        visited |= kings
        taken_above, landed_above = hop_up(kings, prey, empty)
        taken_below, landed_below = hop_down(kings, prey, empty)
        captured |= taken_above | taken_below
        kings = (landed_above | landed_below) & ~visited
    return captured


@helper
def hop_up(pieces: int, prey: int, empty: int) -> tuple[int, int]:
    """What one hop by any of these pieces could capture, and where it would land."""
    by4, by5 = pieces << 4 & prey & empty >> 4, pieces << 5 & prey & empty >> 5
    return by4 | by5, by4 << 4 | by5 << 5


@helper
def hop_down(pieces: int, prey: int, empty: int) -> tuple[int, int]:
    by4, by5 = pieces >> 4 & prey & empty << 4, pieces >> 5 & prey & empty << 5
    return by4 | by5, by4 >> 4 | by5 >> 5
