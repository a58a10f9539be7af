"""What no window can see: counts over the whole board, of the side to move unless they say so."""

from game.checkers.kernels.board import Board, count_bits, empty_squares
from game.checkers.kernels.jit import helper

MOST_KINGS, MOST_STEPS = 5, 7
ARMIES = 13 * (MOST_KINGS + 1)

_EVEN_ROWS = sum(0xF << 9 * pair for pair in range(4))
# The squares whose row number has each bit set.
_ROW_1, _ROW_2, _ROW_4 = _EVEN_ROWS << 4, 0xFF << 9 | 0xFF << 27, 0xFF << 18 | 0xFF << 27


@helper
def army(board: Board) -> int:
    """A number for each count of men and kings."""
    men, kings = count_bits(board.own & ~board.kings), count_bits(board.own & board.kings)
    return min(men, 12) * (MOST_KINGS + 1) + min(kings, MOST_KINGS)


@helper
def opposition(board: Board) -> int:
    """Which side would be the one to give way, were the pieces of both to meet in pairs."""
    return count_bits((board.own | board.enemy) & _EVEN_ROWS) & 1


@helper
def advancement(board: Board) -> int:
    """The rows that its pieces have come. Each is a waiting move that it no longer has."""
    men = board.own & ~board.kings
    rows = count_bits(men & _ROW_1) + 2 * count_bits(men & _ROW_2) + 4 * count_bits(men & _ROW_4)
    return rows + 7 * count_bits(board.own & board.kings)


@helper
def safe_steps(board: Board) -> int:
    """The steps after which the piece that moved cannot be jumped. With none, a piece is lost."""
    own, enemy, kings = board
    empty, crowned = empty_squares(board), enemy & kings
    # A piece can be jumped into the square that it left, or across the line that it moved on.
    along_4 = empty & ~(enemy >> 5 & empty << 5 | crowned << 5 & empty >> 5)
    along_5 = empty & ~(enemy >> 4 & empty << 4 | crowned << 4 & empty >> 4)
    count = count_bits(own << 4 & along_4 & ~(enemy >> 4))
    count += count_bits(own << 5 & along_5 & ~(enemy >> 5))
    count += count_bits((own & kings) >> 4 & along_4 & ~(crowned << 4))
    count += count_bits((own & kings) >> 5 & along_5 & ~(crowned << 5))
    return min(count, MOST_STEPS)
