"""The game that a tab has in view, as it is handed to Analysis, the editor and the File menu."""

from typing import NamedTuple

from game.checkers.position import Position, Side
from game.checkers.record import Game


class Subject(NamedTuple):
    game: Game
    cursor: int
    bottom: Side

    @property
    def position(self) -> Position:
        return self.game.positions[self.cursor]
