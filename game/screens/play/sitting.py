"""A game with its players and the place reached in it. Undone moves are kept for redo."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import msgspec

from game.checkers.champion import Champion, load_champion, shipped_champion
from game.checkers.evaluator import Evaluator
from game.checkers.fen import format_fen, parse_fen
from game.checkers.levels import LEVELS, Level
from game.checkers.notation import parse_move
from game.checkers.position import Ending, Move, Outcome, Side
from game.checkers.record import Game
from game.storage import Saved

LEVELS_BY_NAME = {level.name: level for level in LEVELS}
CHAMPION = "*"  # no file can have this name
Source = Evaluator | Path | None  # weights, a champion's file, or the shipped champion


class Computer(msgspec.Struct, frozen=True):
    level_name: str
    evaluator_name: str  # empty for the textbook learner, or CHAMPION
    # A copy, so that the game outlives the evaluator's file. None is a champion.
    evaluator: Evaluator | None
    champion_file: str = ""  # the user's own, which is too large to copy

    def __post_init__(self) -> None:
        if self.level_name not in LEVELS_BY_NAME:
            raise ValueError(f"there is no level {self.level_name!r}")

    @property
    def level(self) -> Level:
        return LEVELS_BY_NAME[self.level_name]

    @property
    def source(self) -> Source:
        return Path(self.champion_file) if self.champion_file else self.evaluator

    def playing_by(self, name: str, source: Source) -> "Computer":
        if isinstance(source, Path):
            return Computer(self.level_name, name, None, str(source))
        return Computer(self.level_name, name, source)

    def loaded(self) -> Evaluator | Champion:
        """A champion takes a moment to load, so a worker should ask. May raise SaveError."""
        source = self.source
        return load_champion(source) if isinstance(source, Path) else source or shipped_champion()


class Players(msgspec.Struct, frozen=True):
    """None stands for a person."""

    black: Computer | None
    red: Computer | None

    def of(self, side: Side) -> Computer | None:
        return self.black if side is Side.BLACK else self.red

    @property
    def people(self) -> list[Side]:
        return [side for side in Side if self.of(side) is None]

    def with_person_as(self, side: Side) -> "Players":
        """The computer that had this side, if one did, takes the other."""
        if (computer := self.of(side)) is None:
            return self
        other = self.of(side.other) or computer
        return Players(None, other) if side is Side.BLACK else Players(other, None)


class SavedGame(Saved, frozen=True, kw_only=True):
    players: Players
    seed: int
    start: str
    moves: tuple[str, ...]
    cursor: int
    resigned: Side | None
    flipped: bool


@dataclass(frozen=True)
class Sitting:
    players: Players
    seed: int
    line: Game
    cursor: int = 0
    flipped: bool = False

    @cached_property
    def game(self) -> Game:
        return self.line if self.at_end else self.line.up_to(self.cursor)

    @property
    def at_end(self) -> bool:
        return self.cursor == len(self.line.moves)

    @property
    def last_move(self) -> Move | None:
        return self.game.moves[-1] if self.cursor else None

    @property
    def computer_to_move(self) -> Computer | None:
        return self.players.of(self.game.position.turn)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome

    @property
    def in_progress(self) -> bool:
        return bool(self.line.moves) and not self.line.outcome

    @property
    def bottom(self) -> Side:
        home = Side.RED if self.players.people == [Side.RED] else Side.BLACK
        return home.other if self.flipped else home

    def played(self, move: Move) -> "Sitting":
        return replace(self, line=self.game.played(move), cursor=self.cursor + 1)

    def at(self, cursor: int) -> "Sitting":
        return replace(self, cursor=cursor)

    def resignation(self) -> "Sitting":
        people = self.players.people
        loser = people[0] if len(people) == 1 else self.game.position.turn
        return replace(self, line=self.game.resigned(loser))

    def resumed(self) -> "Sitting":
        """The game from here, without the moves that were undone or a resignation."""
        return replace(self, line=self.line.up_to(self.cursor))

    def undone(self) -> "Sitting | None":
        """Back to a person's previous turn, so that the computer does not reply at once."""
        if _resigner(self.game):
            return self.resumed()
        earlier = range(self.cursor - 1, -1, -1)
        return self.at(next(filter(self._stops_at, earlier), 0)) if earlier else None

    def redone(self) -> "Sitting | None":
        later = range(self.cursor + 1, len(self.line.moves) + 1)
        return self.at(next(filter(self._stops_at, later), later[-1])) if later else None

    def _stops_at(self, cursor: int) -> bool:
        people = self.players.people
        return not people or self.line.positions[cursor].turn in people

    def saved(self) -> SavedGame:
        return SavedGame(
            players=self.players,
            seed=self.seed,
            start=format_fen(self.line.positions[0]),
            moves=tuple(map(str, self.line.moves)),
            cursor=self.cursor,
            resigned=_resigner(self.line),
            flipped=self.flipped,
        )

    @classmethod
    def restored(cls, saved: SavedGame) -> "Sitting":
        """Raises ValueError if the saved moves are not a legal game."""
        line = Game(parse_fen(saved.start))
        for text in saved.moves:
            line = line.played(parse_move(line.position, text))
        if saved.resigned:
            line = line.resigned(saved.resigned)
        if not 0 <= saved.cursor <= len(saved.moves):
            raise ValueError(f"the game has no move {saved.cursor}")
        return cls(saved.players, saved.seed, line, saved.cursor, saved.flipped)


def _resigner(game: Game) -> Side | None:
    outcome = game.outcome
    resigned = outcome and outcome.ending is Ending.RESIGNED
    return outcome.winner.other if outcome and outcome.winner and resigned else None
