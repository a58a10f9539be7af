"""A training run, which can be paused, watched, saved and resumed."""

from dataclasses import dataclass, replace
from itertools import cycle
from typing import Self

import numpy as np

from game.checkers.evaluator import Evaluator
from game.checkers.feature_sets import feature_set
from game.checkers.kernels.arena import Arena
from game.checkers.kernels.trace import LONGEST_GAME, MOVE
from game.checkers.kernels.value import Hypothesis
from game.checkers.position import Ending, Side
from game.checkers.record import Game
from game.checkers.rules import unpacked
from game.checkers.settings import TrainingSettings
from game.checkers.training import loop
from game.checkers.training.casebook import Case, Casebook
from game.checkers.training.loop import Totals, Workbench
from game.checkers.training.plan import Plan
from game.checkers.training.state import TrainerState
from game.checkers.training.teacher import Desk
from learners.arrays import Floats
from learners.lms.updates import Examples


@dataclass(frozen=True)
class Progress:
    """What one call did. The error is V_train − V̂ of each example, as it was met."""

    games: int
    mean_squared_error: float
    examples: int


@dataclass(frozen=True)
class Update:
    """One LMS step, about `game.positions[ply]`."""

    ply: int
    features: tuple[float, ...]
    estimate: float
    training_value: float
    weights_before: tuple[float, ...]
    weights_after: tuple[float, ...]

    @property
    def error(self) -> float:
        return self.training_value - self.estimate


@dataclass(frozen=True)
class Episode:
    game: Game
    updates: tuple[Update, ...]  # in order; they stop short if the run diverged in this game
    progress: Progress
    explored: frozenset[int] = frozenset()  # the places in `game.moves` of the random ones


class Trainer:
    """The weights depend on the settings, the number of games and any casebook, and no more."""

    def __init__(self, settings: TrainingSettings) -> None:
        self.settings = settings
        self.games = 0
        self.diverged = False  # once so, the weights stay at the last that were in bounds
        self._hypothesis = Hypothesis.of(TrainerState(settings, settings.first_weights).evaluator())
        self._plan = Plan.of(settings)
        width = feature_set(settings.features).width
        examples = Examples.empty(LONGEST_GAME, width)
        plies, explored = np.zeros((2, LONGEST_GAME), np.int64)
        self._bench = Workbench(Arena.new(), Desk.new(width), examples, plies, explored)

    @classmethod
    def resume(cls, state: TrainerState) -> Self:
        trainer = cls(state.settings)
        trainer.games, trainer.diverged = state.games, state.diverged
        trainer._hypothesis.weights[:] = state.weights
        return trainer

    @property
    def weights(self) -> Floats:
        return self._hypothesis.weights.copy()

    def state(self) -> TrainerState:
        return TrainerState(self.settings, _floats(self.weights), self.games, self.diverged)

    def evaluator(self) -> Evaluator:
        return self.state().evaluator()

    def train(self, games: int, casebook: Casebook | None = None) -> Progress:
        """Learn from that many more games: its own, or the next ones of a casebook."""
        return self._read(casebook, games) if casebook else _progress(self._run(games))

    def train_recorded(self) -> Episode:
        """`train(1)`, with the game and its updates read back from the loop's own memory."""
        totals = self._run(1)
        moves = self._bench.arena.trace[1 : totals.last + 1, MOVE].tolist()
        game = Game().followed_by(map(unpacked, moves, cycle(Side)))
        explored = frozenset(np.flatnonzero(self._bench.explored[: totals.last]).tolist())
        return replace(self._episode(game, totals), explored=explored)

    def learn_from(self, game: Game) -> Episode:
        """Learn from a game that was played to its end by anyone."""
        if game.outcome is None or game.outcome.ending is Ending.RESIGNED:
            raise ValueError("only a game that was played to its end has a result to learn from")
        return self._episode(game, self._study(Case.of(game, game.outcome.winner)))

    def _episode(self, game: Game, totals: Totals) -> Episode:
        examples, plies = self._bench.examples, self._bench.plies
        updates = tuple(_update(examples, row, plies[row]) for row in range(totals.examples))
        return Episode(game, updates, _progress(totals))

    def _run(self, games: int) -> Totals:
        games = 0 if self.diverged else games
        return self._counted(
            loop.train(self._hypothesis, self._plan, self._bench, self.games, games)
        )

    def _read(self, casebook: Casebook, games: int) -> Progress:
        first, examples, squared_error = self.games, 0, 0.0
        while self.games < first + games and not self.diverged:
            totals = self._study(casebook.case(self.settings.seed, self.games))
            examples += totals.examples
            squared_error += totals.squared_error
        return Progress(self.games - first, squared_error / max(examples, 1), examples)

    def _study(self, case: Case) -> Totals:
        trace, last = self._bench.arena.trace, len(case.trace) - 1
        start = trace[0].copy()
        trace[: last + 1] = case.trace
        totals = loop.learn_from(self._hypothesis, self._plan, self._bench, 0, last, case.result)
        trace[0] = start
        return self._counted(totals)

    def _counted(self, plain: loop.PlainTotals) -> Totals:
        totals = Totals(*plain)
        self.games += totals.games
        self.diverged |= totals.diverged
        return totals


def _update(examples: Examples, row: int, ply: int) -> Update:
    return Update(
        ply=int(ply),
        features=_floats(examples.values[row]),
        estimate=float(examples.estimates[row]),
        training_value=float(examples.targets[row]),
        weights_before=_floats(examples.before[row]),
        weights_after=_floats(examples.after[row]),
    )


def _progress(totals: Totals) -> Progress:
    return Progress(totals.games, totals.squared_error / max(totals.examples, 1), totals.examples)


def _floats(array: Floats) -> tuple[float, ...]:
    return tuple(array.tolist())
