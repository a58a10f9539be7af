"""Positions as text, in PDN's FEN: `B:W21-32:B1-12`. FEN calls the red side White."""

import re
import reprlib
import unicodedata
from collections.abc import Iterator

from game.checkers.pdn.faults import Fault
from game.checkers.position import CROWNING_ROW, SQUARES, Piece, Position, Side

_SIDES = {"B": Side.BLACK, "W": Side.RED}
_LETTERS = {side: letter for letter, side in _SIDES.items()}
_ITEM = re.compile(r"(K?)([0-9]{1,9})(?:-K?([0-9]{1,9}))?")


class FenError(ValueError):
    """Text that describes no position."""

    def __init__(self, kind: str, detail: object = "") -> None:
        self.fault = Fault(f"in_fen.{kind}", str(detail))
        super().__init__(str(self.fault))


def parse_fen(text: str) -> Position:
    plain = unicodedata.normalize("NFKC", text).upper().strip().strip('"').strip().removesuffix(".")
    turn, *lists = (field.strip() for field in plain.split(":"))
    if len(lists) != 2:
        raise FenError("parts")
    if turn not in _SIDES:
        raise FenError("turn", reprlib.repr(turn))
    if {field[:1] for field in lists} != set(_SIDES):
        raise FenError("lists")

    pieces: dict[int, Piece] = {}
    for field in lists:
        for square, piece in _read_list(_SIDES[field[0]], field[1:]):
            if square in pieces:
                raise FenError("twice", square)
            if not piece.king and square in CROWNING_ROW[piece.side]:
                raise FenError("uncrowned", square)
            pieces[square] = piece
    return Position.of(pieces, _SIDES[turn])


def format_fen(position: Position) -> str:
    pieces = position.pieces().items()

    def listed(side: Side) -> str:
        items = (f"{'K' * piece.king}{square}" for square, piece in pieces if piece.side is side)
        return _LETTERS[side] + ",".join(items)

    return f"{_LETTERS[position.turn]}:{listed(Side.RED)}:{listed(Side.BLACK)}"


def _read_list(side: Side, text: str) -> Iterator[tuple[int, Piece]]:
    for item in filter(None, map(str.strip, text.split(","))):
        match = _ITEM.fullmatch(item)
        if match is None:
            raise FenError("item", reprlib.repr(item))
        first, last = int(match[2]), int(match[3] or match[2])
        for square in (first, last):
            if square not in SQUARES:
                raise FenError("square", square)
        if first > last:
            raise FenError("range", item)
        for square in range(first, last + 1):
            yield square, Piece(side, king=bool(match[1]))
