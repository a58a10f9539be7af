"""The words of the game: sides, positions, moves and endings. No rules, and no numba."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

SQUARES = range(1, 33)


class Side(Enum):
    BLACK = "black"
    RED = "red"

    @property
    def other(self) -> "Side":
        return Side.RED if self is Side.BLACK else Side.BLACK


CROWNING_ROW = {Side.BLACK: range(29, 33), Side.RED: range(1, 5)}


@dataclass(frozen=True)
class Piece:
    side: Side
    king: bool


@dataclass(frozen=True)
class Position:
    """Three sets of squares, each with bit n − 1 for square n, and the side to move."""

    black: int
    red: int
    kings: int
    turn: Side

    @classmethod
    def of(cls, pieces: Mapping[int, Piece], turn: Side) -> "Position":
        return cls(
            black=sum(square_bit(at) for at, piece in pieces.items() if piece.side is Side.BLACK),
            red=sum(square_bit(at) for at, piece in pieces.items() if piece.side is Side.RED),
            kings=sum(square_bit(at) for at, piece in pieces.items() if piece.king),
            turn=turn,
        )

    def pieces(self) -> dict[int, Piece]:
        return {
            square: Piece(side, king=bool(self.kings & square_bit(square)))
            for square in SQUARES
            for side, bits in ((Side.BLACK, self.black), (Side.RED, self.red))
            if bits & square_bit(square)
        }


START = Position(black=0x00000FFF, red=0xFFF00000, kings=0, turn=Side.BLACK)


@dataclass(frozen=True)
class Move:
    """Every square that the piece stands on in turn, and those of the pieces that it jumps."""

    path: tuple[int, ...]
    captured: tuple[int, ...] = ()

    def __str__(self) -> str:
        return ("x" if self.captured else "-").join(map(str, self.path))


class Ending(Enum):
    NO_PIECES = "no_pieces"
    BLOCKED = "blocked"
    REPETITION = "repetition"
    FORTY_MOVES = "forty_moves"
    RESIGNED = "resigned"


@dataclass(frozen=True)
class Outcome:
    winner: Side | None
    ending: Ending


def square_bit(square: int) -> int:
    return 1 << (square - 1)


def row_and_column(square: int) -> tuple[int, int]:
    """Square 1 is in row 0, column 1; square 32 is in row 7, column 6."""
    row, place = divmod(square - 1, 4)
    return row, 2 * place + (row + 1) % 2


def square_at(row: int, column: int) -> int | None:
    """None for a light square, or one off the board."""
    playable = 0 <= row < 8 and 0 <= column < 8 and (row + column) % 2 == 1
    return 4 * row + column // 2 + 1 if playable else None
