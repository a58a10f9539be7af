"""The engine protocol: a JSON object on one line asks for a move, and another answers."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import IO, Annotated, TypeVar

import msgspec

from game.checkers import rules
from game.checkers.fen import format_fen, parse_fen
from game.checkers.levels import MAX_DEPTH
from game.checkers.notation import parse_move
from game.checkers.position import START, Move, Position
from game.checkers.record import Game

MAX_LINE_BYTES = 2**20
MAX_SECONDS = 3600.0

_Message = TypeVar("_Message")


class PlayerError(ValueError):
    """A player that cannot be found, or that broke the protocol."""


@dataclass(frozen=True)
class Limits:
    """How hard a player may think about one move. Whichever is met first ends the search."""

    depth: int | None = None
    seconds: float | None = None


NO_LIMITS = Limits()


@dataclass(frozen=True)
class Reply:
    move: Move
    score: float = 0.0
    depth: int = 0
    nodes: int = 0


class _Request(msgspec.Struct):
    fen: str = format_fen(START)
    moves: list[str] | str | None = None
    seconds: Annotated[float, msgspec.Meta(ge=0, le=MAX_SECONDS)] | None = None
    depth: Annotated[int, msgspec.Meta(ge=1, le=MAX_DEPTH)] | None = None


class _Answer(msgspec.Struct):
    move: str | None = None
    score: float | None = None
    depth: float | None = None
    nodes: float | None = None
    error: str | None = None


def read_lines(stream: IO[bytes]) -> Iterator[bytes]:
    """The lines that are not blank. One that is too long is given cut off, as soon as it is."""
    while line := stream.readline(MAX_LINE_BYTES + 1):
        if line.strip():
            yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(MAX_LINE_BYTES)


def write_request(game: Game, seconds: float, depth: int | None = None) -> bytes:
    moves = [str(move) for move in game.moves]
    request = {"fen": format_fen(game.start), "moves": moves, "seconds": seconds}
    return _line(request if depth is None else {**request, "depth": depth})


def read_request(line: bytes) -> tuple[Game, Limits]:
    """The game to move in, and the limits. A ValueError says what is wrong with the line."""
    request = _decode(line, _Request)
    try:
        start = position = parse_fen(request.fen)
    except ValueError as error:
        raise ValueError(f"fen: {error}") from error
    texts = request.moves.split() if isinstance(request.moves, str) else request.moves or []
    moves = []
    for number, text in enumerate(texts, start=1):
        try:
            move, position = _step(position, text)
        except ValueError as error:
            raise ValueError(f"move {number}: {error}") from error
        moves.append(move)
    game = Game(start).as_far_as(moves)
    if outcome := game.outcome:
        raise ValueError(f"the game is over ({outcome.ending.value.replace('_', ' ')})")
    return game, Limits(request.depth, request.seconds)


def write_reply(reply: Reply) -> bytes:
    return _line({**vars(reply), "move": str(reply.move)})


def write_error(message: str) -> bytes:
    return _line({"move": None, "error": message})


def read_reply(line: bytes, game: Game) -> Reply:
    answer = _decode(line, _Answer)
    if answer.move is None:
        raise ValueError(answer.error or "it has no move")
    move = parse_move(game.position, answer.move)
    return Reply(move, answer.score or 0.0, int(answer.depth or 0), int(answer.nodes or 0))


@lru_cache(maxsize=1024)  # each request repeats the moves of the one before
def _step(position: Position, text: str) -> tuple[Move, Position]:
    move = parse_move(position, text)
    return move, rules.after(position, move)


def _line(fields: object) -> bytes:
    return msgspec.json.encode(fields) + b"\n"


def _decode(line: bytes, kind: type[_Message]) -> _Message:
    if len(line) > MAX_LINE_BYTES:
        raise ValueError(f"the line is longer than the limit of {MAX_LINE_BYTES >> 20} MB")
    try:
        return msgspec.json.decode(line.removeprefix(BOM_UTF8), type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise ValueError(str(error)) from error
