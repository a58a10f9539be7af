"""All that is needed to carry on a training run. Importing this does not import numba."""

import msgspec

from game.checkers.evaluator import Evaluator
from game.checkers.settings import TrainingSettings

MAX_GAMES = 10**12


class TrainerState(msgspec.Struct, frozen=True):
    settings: TrainingSettings
    weights: tuple[float, ...]
    games: int = 0
    diverged: bool = False

    def __post_init__(self) -> None:
        if self.games > MAX_GAMES:
            raise ValueError(f"games must be at most {MAX_GAMES}, not {self.games}")
        self.evaluator()  # which checks the rest

    def evaluator(self) -> Evaluator:
        return Evaluator(
            features=self.settings.features,
            weights=self.weights,
            games=self.games,
            command=self.settings.command(self.games),
        )
