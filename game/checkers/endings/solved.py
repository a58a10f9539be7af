"""What the table says of a position: who wins, how soon, and by which move."""

from dataclasses import dataclass
from typing import NamedTuple

from game.checkers.endings.index import DRAWN, UNKNOWN, Entries, probe
from game.checkers.evaluator import final_value
from game.checkers.kernels.board import board_of
from game.checkers.position import Move, Position, Side
from game.checkers.rules import after, legal_moves


class Verdict(NamedTuple):
    winner: Side | None
    plies: int | None  # until the loser cannot move; None in a draw

    def value_for(self, side: Side) -> float:
        """The book's V."""
        return final_value(self.winner, side)


@dataclass(frozen=True, eq=False)
class Endings:
    entries: Entries

    def verdict(self, position: Position) -> Verdict | None:
        """None for a position that the table does not hold."""
        plies = probe(self.entries, board_of(position))
        if plies == UNKNOWN:
            return None
        if plies == DRAWN:
            return Verdict(None, None)
        return Verdict(position.turn if plies % 2 else position.turn.other, plies)

    def best_move(self, position: Position) -> Move | None:
        """The quickest win, a move that holds the draw, or the slowest loss.

        None if the game is over, or the table does not hold the position.
        """
        now = self.verdict(position)
        if now is None:
            return None
        wanted = now if now.plies is None else Verdict(now.winner, now.plies - 1)
        moves = legal_moves(position)
        return next((m for m in moves if self.verdict(after(position, m)) == wanted), None)
