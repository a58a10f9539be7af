"""A place in a recorded game, which may be within a variation."""

from game.checkers.pdn.model import Line, Ply, Record
from game.checkers.position import Position
from game.checkers.record import Game
from game.ui.timeline import Timeline


class Reader:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.timeline = Timeline(seconds_per_step=1.6)
        self._left: list[tuple[tuple[Ply, ...], int, Line, int]] = []
        self._follow((), record.line, 0)

    @property
    def in_variation(self) -> bool:
        return bool(self._left)

    @property
    def position(self) -> Position:
        return self.positions[self.timeline.position]

    @property
    def last_ply(self) -> Ply | None:
        return self.plies[self.timeline.position - 1] if self.timeline.position else None

    def game(self) -> Game:
        """The game so far, to play on from; only its position if our rules had drawn it."""
        line = Line(self.plies[: self.timeline.position])
        game = Record({}, self.record.start, line, self.position).game()
        return game if len(game.moves) == len(line.plies) else Game(self.position)

    def enter(self, index: int, variation: Line) -> None:
        """Follow a variation in place of the ply at that index."""
        self._left.append((self.plies, self.branch, self.line, index + 1))
        self._follow(self.plies[:index], variation, index + 1)

    def leave(self) -> None:
        plies, branch, line, place = self._left.pop()
        self._follow(plies[:branch], line, place)

    def _follow(self, stem: tuple[Ply, ...], line: Line, place: int) -> None:
        self.branch, self.line, self.plies = len(stem), line, stem + line.plies
        self.positions = Line(self.plies).positions(self.record.start)
        self.timeline.resize(len(self.positions))
        self.timeline.go(place)
