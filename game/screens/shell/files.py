"""Files named on the command line. They are read before the window opens, so as to fail early."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from game import storage
from game.checkers.evaluator import Evaluator


def opener(screen: str, file: Path) -> Callable[[Any], object]:
    """Read the file, and return the call that hands it to its screen."""
    if screen == "train":
        from game.checkers.training.run import Trial

        trial = storage.load(file, Trial)
        return lambda train: train.open_trial(trial)
    evaluator = storage.load(file, Evaluator)
    return lambda play: play.challenge(file.stem, evaluator)
