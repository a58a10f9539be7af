"""Training runs with their learning curves, as they are saved. This does not import numba."""

import msgspec
from msgspec.structs import replace

from game.checkers.evaluator import Evaluator
from game.checkers.score import Score
from game.checkers.settings import TrainingSettings
from game.checkers.training.state import MAX_GAMES, TrainerState
from game.checkers.yardsticks import Yardstick
from game.storage import Saved

MAX_SEEDS = 20


class Checkpoint(msgspec.Struct, frozen=True):
    games: int
    weights: tuple[float, ...]
    error: float | None = None  # root mean square of V_train − V̂ since the checkpoint before
    scores: dict[Yardstick, Score] = {}

    def __post_init__(self) -> None:
        Evaluator(weights=self.weights, games=self.games)  # which checks them


class Run(Saved, frozen=True, kw_only=True):
    state: TrainerState
    checkpoints: tuple[Checkpoint, ...]
    squared_error: float = 0.0  # of the examples since the last checkpoint
    examples: int = 0

    def __post_init__(self) -> None:
        if (
            not self.checkpoints
            or self.checkpoints[0].games
            or self.squared_error < 0
            or self.examples < 0
        ):
            raise ValueError("the learning curve is incomplete")

    @classmethod
    def begin(cls, settings: TrainingSettings) -> "Run":
        weights = settings.first_weights
        return cls(state=TrainerState(settings, weights), checkpoints=(Checkpoint(0, weights),))

    def evaluator_at(self, checkpoint: Checkpoint) -> Evaluator:
        return TrainerState(self.state.settings, checkpoint.weights, checkpoint.games).evaluator()

    def measured(self, yardstick: Yardstick) -> list[tuple[int, Score]]:
        """The learning curve against one yardstick, as far as it is known."""
        return [(c.games, c.scores[yardstick]) for c in self.checkpoints if yardstick in c.scores]


class Trial(Saved, frozen=True, kw_only=True):
    """Runs with the same settings and consecutive seeds, and how long each is to go on."""

    runs: tuple[Run, ...]
    games: int

    def __post_init__(self) -> None:
        if not 1 <= len(self.runs) <= MAX_SEEDS:
            raise ValueError(f"seeds must be from 1 to {MAX_SEEDS}, not {len(self.runs)}")
        if not 0 <= self.games <= MAX_GAMES:
            raise ValueError(f"games must be from 0 to {MAX_GAMES:,}, not {self.games}")

    @classmethod
    def begin(cls, settings: TrainingSettings, games: int, seeds: int = 1) -> "Trial":
        each = (replace(settings, seed=settings.seed + offset) for offset in range(seeds))
        return cls(runs=tuple(map(Run.begin, each)), games=games)

    @property
    def settings(self) -> TrainingSettings:
        return self.runs[0].state.settings
