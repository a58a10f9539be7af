"""Where the Update and Credit tabs are in the game that they share."""

from game.checkers.settings import Boards
from game.checkers.training import specimens
from game.checkers.training.specimens import Rehearsal
from game.screens.board.view import Scene
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.jobs import Memo, Workers
from game.ui.widgets import switch_at_right


class Place:
    def __init__(self, workers: Workers) -> None:
        self._rehearsals = Memo(workers, _both_kinds)
        self.boards = Boards.AFTER
        self.passes = 2  # that came before the one being worked out
        self.example: int | None = None

    def rehearsals(self) -> dict[Boards, Rehearsal] | None:
        return self._rehearsals.get(None)

    def row(self, rehearsal: Rehearsal) -> int:
        """The example in view. At first, one with a large error and many features."""
        if self.example is None:
            updates = rehearsal.passes[self.passes].updates[:-3]
            telling = max(updates, key=lambda u: sum(map(bool, u.features)) * abs(u.error))
            self.example = updates.index(telling)
        return self.example

    def scene(self, rehearsal: Rehearsal, ply: int) -> Scene:
        game = rehearsal.game
        return Scene.after(game.positions, game.moves, ply)

    def draw_switch(self, ui: Ui, box: Box) -> Box:
        """Draw the switch at the right of the box, and return the room left."""
        label, before = ui.say("lab.before"), self.boards is Boards.BEFORE
        return switch_at_right(ui, box, label, before, self._turn, "b")

    def _turn(self, before: bool) -> None:
        self.boards = Boards.BEFORE if before else Boards.AFTER


def _both_kinds(_: None) -> dict[Boards, Rehearsal]:
    return {boards: specimens.rehearsal(boards) for boards in Boards}
