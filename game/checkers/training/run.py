"""A training run with its learning curve, as it is saved. Importing this does not import numba."""

import msgspec

from game.checkers.evaluator import Evaluator
from game.checkers.score import Score
from game.checkers.training.state import TrainerState
from game.storage import Saved


class Checkpoint(msgspec.Struct, frozen=True):
    games: int
    weights: tuple[float, ...]
    error: float | None  # root mean square of V_train − V̂ since the checkpoint before
    scores: dict[str, Score]  # by yardstick

    def __post_init__(self) -> None:
        Evaluator(weights=self.weights, games=self.games)  # which checks them


class Run(Saved, frozen=True, kw_only=True):
    state: TrainerState
    checkpoints: tuple[Checkpoint, ...]
    squared_error: float = 0.0  # of the examples since the last checkpoint
    examples: int = 0

    def __post_init__(self) -> None:
        if not self.checkpoints or self.squared_error < 0 or self.examples < 0:
            raise ValueError("the learning curve is incomplete")
