"""A recorded game: its tags, and its moves with their comments and variations."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import accumulate

from game.checkers import rules
from game.checkers.pdn.faults import Fault
from game.checkers.position import START, Move, Position, Side
from game.checkers.record import Game

UNFINISHED = "*"
RESULT_OF_WINNER = {Side.BLACK: "1-0", Side.RED: "0-1", None: "1/2-1/2"}


@dataclass(frozen=True)
class Ply:
    move: Move
    marks: tuple[str, ...] = ()  # such as `!?` and `$7`
    comments: tuple[str, ...] = ()
    variations: tuple["Line", ...] = ()  # each is played in place of this move


@dataclass(frozen=True)
class Line:
    plies: tuple[Ply, ...] = ()
    comments: tuple[str, ...] = ()  # those before the first move

    def positions(self, start: Position) -> list[Position]:
        """The start, then the position after each move."""
        return list(accumulate((ply.move for ply in self.plies), rules.after, initial=start))


@dataclass(frozen=True)
class Record:
    """With a fault, the record holds the moves that came before it."""

    tags: Mapping[str, str]  # all but those that `start` and `result` stand for
    start: Position
    line: Line
    end: Position
    result: str = UNFINISHED
    fault: Fault | None = None
    line_number: int = field(default=1, compare=False)  # where it begins in its file

    @classmethod
    def of(cls, game: Game, tags: Mapping[str, str]) -> "Record":
        result = RESULT_OF_WINNER[game.outcome.winner] if game.outcome else UNFINISHED
        return cls(tags, game.start, Line(tuple(map(Ply, game.moves))), game.position, result)

    @property
    def has_board(self) -> bool:
        """False if not even the first position could be read."""
        return self.fault is None or self.fault.kind not in ("fen", "game_type")

    @property
    def is_set_up(self) -> bool:
        return self.start != START

    def player(self, side: Side) -> str:
        return self.tags.get("Black" if side is Side.BLACK else "White", "")

    def has_player(self, name: str) -> bool:
        """Whether one player's name holds every word of this one, in any order and case."""
        words = name.casefold().replace(",", " ").split()
        names = (self.player(side).casefold() for side in Side)
        return any(all(word in whole for word in words) for whole in names)

    def game(self) -> Game:
        """The main line, as far as our draw rules let it go: people may play on past them."""
        return Game(self.start).as_far_as([ply.move for ply in self.line.plies])


def first_ply(start: Position) -> int:
    """Plies are counted so that Black's are even."""
    return int(start.turn is Side.RED)


def move_number(ply: int) -> str:
    return f"{ply // 2 + 1}{'...' if ply % 2 else '.'}"
