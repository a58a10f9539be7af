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

    def whole_game(self) -> tuple[Game, int]:
        """The line in view and the place in it; only this position if our rules had drawn it."""
        game, place = (
            Record({}, self.record.start, Line(self.plies), self.positions[-1]).game(),
            self.timeline.position,
        )
        return (game, place) if place <= len(game.moves) else (Game(self.position), 0)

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
