"""Learning curves as CSV: a row for each checkpoint of each run and each yardstick."""

import csv
from collections.abc import Iterator, Sequence
from pathlib import Path

from game import storage
from game.checkers.training.run import Trial

_SETTINGS = ("experience", "update", "exploration", "lookahead", "boards", "seed")
_SCORE = ("wins", "draws", "losses", "points")


def write_curves(path: Path, trials: Sequence[Trial]) -> None:
    weights = [f"w{index}" for index in range(7)]
    header = ["run", *_SETTINGS, "eta", "without", "games", *weights, "error"]
    with storage.writing(path) as file:
        writer = csv.writer(file)
        writer.writerow([*header, "yardstick", *_SCORE, "points_low", "points_high"])
        for number, trial in enumerate(trials, start=1):
            writer.writerows([number, *row] for row in _rows(trial))


def _rows(trial: Trial) -> Iterator[list[object]]:
    for run in trial.runs:
        settings = run.state.settings
        about = [getattr(settings, name) for name in _SETTINGS]
        about += [settings.learning_rate, " ".join(f"x{feature}" for feature in settings.without)]
        for checkpoint in run.checkpoints:
            learned = [*about, checkpoint.games, *checkpoint.weights, checkpoint.error]
            for yardstick, score in checkpoint.scores.items():
                yield [
                    *learned,
                    yardstick,
                    *(getattr(score, name) for name in _SCORE),
                    *score.interval,
                ]
            if not checkpoint.scores:
                yield [*learned, *[None] * (len(_SCORE) + 3)]
