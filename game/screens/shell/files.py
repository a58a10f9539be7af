"""Files named on the command line. They are read before the window opens, so as to fail early."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game import storage
from game.checkers.evaluator import Evaluator

GAMES_SUFFIX, CHAMPION_SUFFIX = ".pdn", ".npz"


def holds_games(file: Path) -> bool:
    return file.suffix.lower() == GAMES_SUFFIX


def holds_champion(file: Path) -> bool:
    return file.suffix.lower() == CHAMPION_SUFFIX


def opener(screen: str, file: Path) -> Callable[[Any], object]:
    """Read the file, and return the call that hands it to its screen."""
    if screen == "train" and not holds_games(file):
        from game.checkers.training.run import Trial

        trial = storage.load(file, Trial)
        return lambda train: train.open_trial(trial)
    if screen == "play" and holds_champion(file):
        from game.checkers.champion import load_champion

        load_champion(file)
        return lambda play: play.challenge(file.name, file.absolute())
    if screen == "play" and not holds_games(file):
        evaluator = storage.load(file, Evaluator)
        return lambda play: play.challenge(file.stem, evaluator)
    if screen == "lessons":
        return lambda lessons: lessons.open(str(file))
    # A table or a file of games may be large, or need questions answered, so the window reads it.
    from learners.tables.built_in import knows

    if not (os.path.isfile(file) or knows(str(file))):  # noqa: PTH113 (this one never raises)
        raise storage.SaveError(file, "unreadable", "there is no such file or built-in table")
    if screen == "train":
        return lambda train: train.open_games(file)
    return lambda shown: shown.picker.open(str(file))
