"""Reading a move as people type it, and saying why one is not allowed."""

import re
import reprlib
import unicodedata
from collections.abc import Sequence
from enum import Enum
from itertools import takewhile

from game.checkers.position import CROWNING_ROW, SQUARES, Move, Position, Side, row_and_column
from game.checkers.rules import legal_moves

_SEPARATOR = r"[-‐‑‒–—−ー x×:,、>→*]+"
_MOVE = re.compile(rf"[0-9]{{1,9}}(?:{_SEPARATOR}[0-9]{{1,9}})+")


class Refusal(Enum):
    EMPTY_SQUARE = "there is no piece on that square"
    NOT_YOUR_PIECE = "that piece is the other side's"
    MUST_CAPTURE = "a capture is possible, and captures are compulsory"
    OCCUPIED = "that square is taken"
    BACKWARDS = "only a king moves backwards"
    MUST_CONTINUE = "the jump must go on while it can"
    NOTHING_TO_JUMP = "there is no opposing piece to jump there"
    OUT_OF_REACH = "a piece goes one square diagonally, or jumps two"
    CROWNING_ENDS_MOVE = "a man that is crowned stops there"
    BLOCKED = "that piece has no move"


class InvalidMoveError(ValueError):
    """Text that is not a move on any board."""


class IllegalMoveError(ValueError):
    def __init__(self, path: Sequence[int], reason: Refusal) -> None:
        super().__init__(f"{'-'.join(map(str, path))} is illegal: {reason.value}")
        self.path, self.reason = tuple(path), reason


class AmbiguousMoveError(ValueError):
    def __init__(self, path: Sequence[int], candidates: Sequence[Move]) -> None:
        listed = " or ".join(map(str, candidates))
        super().__init__(f"{'x'.join(map(str, path))} is ambiguous: it could be {listed}")
        self.candidates = tuple(candidates)


def parse_move(position: Position, text: str) -> Move:
    """Only the squares matter, not the signs between them. A jump may leave out middle squares."""
    path = parse_path(text)
    candidates = _moves_along(position, path)
    if not candidates:
        raise IllegalMoveError(path, why_illegal(position, path))
    if len(candidates) > 1:
        raise AmbiguousMoveError(path, candidates)
    return candidates[0]


def parse_path(text: str) -> tuple[int, ...]:
    plain = " ".join(unicodedata.normalize("NFKC", text).lower().split()).rstrip("!?.。 ")
    if not _MOVE.fullmatch(plain):
        raise InvalidMoveError(f"{reprlib.repr(text)} is not a move such as 11-15 or 9x18x27")
    path = tuple(map(int, re.split(_SEPARATOR, plain)))
    for square in path:
        if square not in SQUARES:
            raise InvalidMoveError(f"there is no square {square}: squares run from 1 to 32")
    return path


def why_illegal(position: Position, path: Sequence[int]) -> Refusal:
    """The first thing wrong with a path that is no legal move. One square asks about its piece.

    This only explains: what is legal is for `rules` alone to say.
    """
    piece = position.pieces().get(path[0])
    if piece is None:
        return Refusal.EMPTY_SQUARE
    if piece.side is not position.turn:
        return Refusal.NOT_YOUR_PIECE
    moves = legal_moves(position)
    own_moves = [move for move in moves if move.path[0] == path[0]]
    must_capture = any(move.captured for move in moves)
    if must_capture and not own_moves:
        return Refusal.MUST_CAPTURE
    if len(path) == 1:
        return Refusal.OUT_OF_REACH if own_moves else Refusal.BLOCKED
    if any(_passes_through(move.path[:-1], path) for move in own_moves):
        return Refusal.MUST_CONTINUE

    good = max((_shared_length(move.path, path) for move in own_moves), default=1)
    if good == len(path):
        raise ValueError(f"{path} is a legal move")
    origin, target = path[good - 1], path[good]
    if good > 1 and not piece.king and origin in CROWNING_ROW[piece.side]:
        return Refusal.CROWNING_ENDS_MOVE
    if fault := _fault_of_hop(position, path[0], origin, target):
        return fault
    if any(move.path == tuple(path[:good]) for move in own_moves):
        return Refusal.OUT_OF_REACH  # the move was already over
    return Refusal.MUST_CONTINUE if good > 1 else Refusal.MUST_CAPTURE


def _fault_of_hop(position: Position, start: int, origin: int, target: int) -> Refusal | None:
    """What is wrong with one hop by the piece from `start`. None for an innocent plain step."""
    pieces = position.pieces()
    king = pieces.pop(start).king
    (row, column), (to_row, to_column) = row_and_column(origin), row_and_column(target)
    distance = abs(to_row - row)
    if distance not in (1, 2) or abs(to_column - column) != distance:
        return Refusal.OUT_OF_REACH
    if not king and (to_row > row) != (position.turn is Side.BLACK):
        return Refusal.BACKWARDS
    if target in pieces:
        return Refusal.OCCUPIED
    return Refusal.NOTHING_TO_JUMP if distance == 2 else None


def _moves_along(position: Position, path: tuple[int, ...]) -> list[Move]:
    moves = legal_moves(position)
    exact = [move for move in moves if move.path == path]
    return exact or [m for m in moves if m.path[-1] == path[-1] and _passes_through(m.path, path)]


def _passes_through(whole: Sequence[int], part: Sequence[int]) -> bool:
    """Whether `whole` starts where `part` does, and visits the rest of it in order."""
    remaining = iter(whole[1:])
    return whole[0] == part[0] and all(square in remaining for square in part[1:])


def _shared_length(one: Sequence[int], other: Sequence[int]) -> int:
    pairs = zip(one, other, strict=False)
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
