"""`crownhead train` for the textbook's six features."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec.structs import asdict, replace

from game import storage
from game.checkers.training.run import Trial
from game.checkers.training.spreadsheet import write_curves
from game.checkers.yardsticks import Yardstick
from game.cli.output import blaming, check_writable, load_kernels, note
from game.cli.train_keeping import Keeping, check_resumable
from game.cli.train_report import summary

if TYPE_CHECKING:
    from game.checkers.training.casebook import Casebook


class Files(NamedTuple):
    out: Path
    curve: Path | None
    run: Path | None

    def check(self, *inputs: str) -> None:
        check_writable({f"--{name}": path for name, path in self._asdict().items() if path}, inputs)


def resumed(given: set[str], path: Path, asked: Trial) -> Trial:
    def options(trial: Trial) -> dict[str, object]:
        settings = trial.settings
        return asdict(settings) | {"eta": settings.learning_rate, "seeds": len(trial.runs)}

    saved = storage.load(path, Trial)
    typed = {name: value for name, value in options(asked).items() if name in given}
    played = max(run.state.games for run in saved.runs)
    check_resumable(path, options(saved), typed, played, asked.games)
    return replace(saved, games=asked.games)


def train_textbook(
    trial: Trial,
    yardsticks: list[Yardstick],
    files: Files,
    casebook: "Casebook | None" = None,
    command: str = "",
) -> tuple[dict[str, Any], list[str]]:
    """Train and save, and return what to report. `command` replaces the evaluator's own."""
    load_kernels()
    from game.checkers.training.trials import work_on

    progress = (further for (further,) in work_on([trial], yardsticks, casebook=casebook))
    keeping = Keeping(_played, storage.save, every=2, when_interrupted=True)
    trial, seconds = keeping.follow(trial, progress, trial.games * len(trial.runs), files.run)
    state = trial.runs[0].state
    if state.diverged:
        note("The weights ran away, so no evaluator was saved. Try a smaller --eta, or normalised.")
    else:
        evaluator = state.evaluator()
        with blaming(OSError, place=f"--out {files.out}"):
            storage.save(files.out, replace(evaluator, command=command or evaluator.command))
    if files.curve:
        with blaming(OSError, place=f"--curve {files.curve}"):
            write_curves(files.curve, [trial])
    return summary(trial, yardsticks, seconds, files.out)


def _played(trial: Trial) -> int:
    return sum(run.state.games for run in trial.runs)
