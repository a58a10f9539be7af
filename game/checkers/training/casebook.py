"""Recorded games as indirect experience: which of them can teach, and the order they come in."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from random import Random
from typing import NamedTuple, Self

from game.checkers import rules
from game.checkers.pdn.model import RESULT_OF_WINNER, UNFINISHED, Record
from game.checkers.position import Side
from game.checkers.record import Game
from game.checkers.shuffling import shuffled
from game.checkers.training.run import MAX_SEEDS
from learners.arrays import Ints

_WINNERS = {result: winner for winner, result in RESULT_OF_WINNER.items()}


class Unusable(StrEnum):
    FAULTY = "faulty"
    NO_MOVES = "no_moves"
    NO_RESULT = "no_result"
    WRONG_RESULT = "wrong_result"  # the side left without a move is said not to have lost


class Case(NamedTuple):
    """A game as the Critic reads it."""

    trace: Ints
    result: int  # +1, 0 or −1, for the side that made the last move

    @classmethod
    def of(cls, game: Game, winner: Side | None) -> Self:
        waiting = game.position.turn
        return cls(game.trace, {waiting.other: 1, None: 0, waiting: -1}[winner])


class Casebook:
    def __init__(self, records: Iterable[Record]) -> None:
        self.left_out: Counter[Unusable] = Counter()
        self._games: list[tuple[Record, Side | None]] = []
        self._cases: dict[int, Case] = {}  # replaying is the slow part, so it waits until needed
        for record in records:
            if isinstance(verdict := _winner(record), Unusable):
                self.left_out[verdict] += 1
            else:
                self._games.append((record, verdict))

    @property
    def usable(self) -> int:
        return len(self._games)

    @property
    def total(self) -> int:
        return self.usable + self.left_out.total()

    def case(self, seed: int, number: int) -> Case:
        """The game that comes after `number` others. Each pass has every game once, shuffled."""
        passes, place = divmod(number, self.usable)
        index = _order(self.usable, seed, passes)[place]
        if index not in self._cases:
            record, winner = self._games[index]
            self._cases[index] = Case.of(record.game(), winner)
        return self._cases[index]


def _winner(record: Record) -> Side | Unusable | None:
    """People resign or agree a draw, so it is the recorded result that counts. None is a draw."""
    if record.fault:
        return Unusable.FAULTY
    if not record.line.plies:
        return Unusable.NO_MOVES
    if rules.legal_moves(record.end):
        return _WINNERS.get(record.result, Unusable.NO_RESULT)
    winner = record.end.turn.other
    agrees = record.result in (UNFINISHED, RESULT_OF_WINNER[winner])
    return winner if agrees else Unusable.WRONG_RESULT


@lru_cache(MAX_SEEDS)
def _order(count: int, seed: int, passes: int) -> list[int]:
    return shuffled(range(count), Random(f"{seed} {passes}"))
