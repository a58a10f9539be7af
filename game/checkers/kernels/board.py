"""The board as three sets of bits, always seen by the side to move, which plays up the bits.

Black's squares 1–32 are these bits, and Red's are the same with the board turned round:

      31  32  33  34        Bits 8, 17 and 26 belong to no square. They catch what steps off an
        27  28  29  30      edge, so that from every square a step forward is a shift by 4 or 5,
      22  23  24  25        and one shift moves all the pieces at once.
        18  19  20  21
      13  14  15  16
         9  10  11  12
       4   5   6   7
         0   1   2   3
"""

from typing import NamedTuple

from game.checkers.kernels.jit import helper, instruction
from game.checkers.position import SQUARES, Position, Side

LAST_BIT = 34
ON_BOARD = 0xFF | 0xFF << 9 | 0xFF << 18 | 0xFF << 27
FAR_ROW = 0xF << 31


class Board(NamedTuple):
    own: int  # the pieces of the side to move
    enemy: int
    kings: int


@instruction(lambda builder, bits: builder.ctpop(bits))
def count_bits(bits: int) -> int:
    return bits.bit_count()


@instruction(lambda builder, bits: builder.lshr(builder.bitreverse(bits), bits.type(63 - LAST_BIT)))
def turned(bits: int) -> int:
    """The same squares, seen from the other side of the table."""
    return int(f"{bits:035b}"[::-1], 2)


@helper
def lowest_bit(bits: int) -> int:
    return count_bits(~bits & (bits - 1))


@helper
def empty_squares(board: Board) -> int:
    return ON_BOARD & ~(board.own | board.enemy)


@helper
def handed_over(board: Board) -> Board:
    """The same board with the other side to move."""
    return Board(turned(board.enemy), turned(board.own), turned(board.kings))


_BITS = [index + index // 8 for index in range(32)]
SQUARE_OF_BIT = {
    Side.BLACK: dict(zip(_BITS, SQUARES, strict=True)),
    Side.RED: dict(zip(_BITS, reversed(SQUARES), strict=True)),
}


def board_of(position: Position) -> Board:
    board = Board(_spread(position.black), _spread(position.red), _spread(position.kings))
    return board if position.turn is Side.BLACK else handed_over(board)


def position_of(board: Board, turn: Side) -> Position:
    black, red, kings = board if turn is Side.BLACK else handed_over(board)
    return Position(_packed(black), _packed(red), _packed(kings), turn)


def squares_of(bits: int, turn: Side) -> frozenset[int]:
    return frozenset(square for bit, square in SQUARE_OF_BIT[turn].items() if bits >> bit & 1)


def _spread(squares: int) -> int:
    return sum((squares >> 8 * pair & 0xFF) << 9 * pair for pair in range(4))


def _packed(bits: int) -> int:
    return sum((bits >> 9 * pair & 0xFF) << 8 * pair for pair in range(4))
