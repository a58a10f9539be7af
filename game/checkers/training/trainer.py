"""A training run from zero weights, which can be paused, watched, saved and resumed."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from game.checkers.evaluator import Evaluator
from game.checkers.feature_sets import feature_set
from game.checkers.kernels.board import board_of
from game.checkers.kernels.dice import new_dice
from game.checkers.kernels.moves import MAX_MOVES, move_of
from game.checkers.kernels.trace import LONGEST_GAME, MOVE, new_trace
from game.checkers.kernels.value import Hypothesis
from game.checkers.position import START
from game.checkers.record import Game
from game.checkers.settings import TrainingSettings
from game.checkers.training.loop import Plan, Totals, Workbench, self_play
from game.checkers.training.state import TrainerState
from learners.arrays import Floats
from learners.lms.updates import Examples, Rule


@dataclass(frozen=True)
class Progress:
    """What one call did. The error is V_train − V̂ of each example, as it was met."""

    games: int
    mean_squared_error: float
    examples: int


@dataclass(frozen=True)
class Update:
    """One LMS step, on `game.positions[ply]`, for the side that had just moved."""

    ply: int
    features: tuple[float, ...]
    estimate: float
    training_value: float
    weights_before: tuple[float, ...]
    weights_after: tuple[float, ...]


@dataclass(frozen=True)
class Episode:
    game: Game
    updates: tuple[Update, ...]  # in order; they stop short if the run diverged in this game
    progress: Progress


class Trainer:
    """The weights depend on the settings and the number of games, and on nothing else."""

    def __init__(self, settings: TrainingSettings) -> None:
        self.settings = settings
        self.games = 0
        self.diverged = False  # once so, the weights stay at the last that were in bounds
        _, size, width = feature_set(settings.features)
        self._hypothesis = Hypothesis.of(TrainerState(settings, (0.0,) * size).evaluator())
        rule = Rule.of(settings.update, settings.learning_rate)
        self._plan = Plan(settings.seed, settings.opening, float(settings.exploration), rule)
        self._bench = Workbench(
            trace=new_trace(board_of(START), LONGEST_GAME),
            examples=Examples.empty(LONGEST_GAME, width),
            moves=np.zeros(MAX_MOVES, np.int64),
            dice=new_dice(),
        )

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

    def train(self, games: int) -> Progress:
        return _progress(self._run(games))

    def train_recorded(self) -> Episode:
        """`train(1)`, with the game and its updates read back from the loop's own memory."""
        totals = self._run(1)
        game = Game()
        for move in self._bench.trace[1 : totals.last + 1, MOVE].tolist():
            game = game.played(move_of(move, game.position.turn))
        examples = self._bench.examples
        updates = tuple(
            Update(
                ply=totals.first + 1 + row,
                features=_floats(examples.values[row]),
                estimate=float(examples.estimates[row]),
                training_value=float(examples.targets[row]),
                weights_before=_floats(examples.before[row]),
                weights_after=_floats(examples.after[row]),
            )
            for row in range(totals.examples)
        )
        return Episode(game, updates, _progress(totals))

    def _run(self, games: int) -> Totals:
        games = 0 if self.diverged else games
        totals = Totals(*self_play(self._hypothesis, self._plan, self._bench, self.games, games))
        self.games += totals.games
        self.diverged |= totals.diverged
        return totals


def _progress(totals: Totals) -> Progress:
    return Progress(totals.games, totals.squared_error / max(totals.examples, 1), totals.examples)


def _floats(array: Floats) -> tuple[float, ...]:
    return tuple(array.tolist())
