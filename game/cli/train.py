"""`crownhead train`"""

import errno
import os
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from game import storage
from game.checkers.settings import DEFAULT_ETA, TrainingSettings
from game.checkers.training.state import TrainerState
from game.cli.output import AsJson, Seed, blaming, load_kernels, note, report, working
from learners.lms.forms import UpdateForm

_DEFAULTS = TrainingSettings()
_ETAS = ", ".join(f"{eta} for {form}" for form, eta in DEFAULT_ETA.items())
_GAMES_AT_A_TIME = 1000  # between looks at the progress bar and at Ctrl-C
_TEXTBOOK_TERMS = (
    "constant",
    "own pieces",
    "opposing pieces",
    "own kings",
    "opposing kings",
    "own pieces threatened",
    "opposing pieces threatened",
)


class Features(StrEnum):
    TEXTBOOK = "textbook"


def train(
    games: Annotated[int, typer.Option(min=0, metavar="N", help="How many games to play.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to save the evaluator.")],
    seed: Seed = _DEFAULTS.seed,
    eta: Annotated[
        float | None, typer.Option(help="The learning rate.", show_default=_ETAS)
    ] = None,
    update: Annotated[UpdateForm, typer.Option(help="The form of LMS.")] = _DEFAULTS.update,
    exploration: Annotated[
        float, typer.Option(help="The share of moves picked at random.")
    ] = _DEFAULTS.exploration,
    opening: Annotated[
        int, typer.Option(help="Random plies before each game.")
    ] = _DEFAULTS.opening,
    features: Annotated[Features, typer.Option(help="How boards are seen.")] = Features.TEXTBOOK,
    as_json: AsJson = False,
) -> None:
    """Learn an evaluator from zero weights, by self-play."""
    with blaming(ValueError):
        settings = TrainingSettings(
            seed=seed,
            eta=eta,
            update=update,
            exploration=exploration,
            opening=opening,
            features=features.value,
        )
    with blaming(OSError, place=f"--out {out}"):
        _check_writable(out)
    load_kernels()
    from game.checkers.training.trainer import Trainer

    trainer = Trainer(settings)
    with working("Training", total=games) as work:
        while trainer.games < games and not trainer.diverged:
            work.advance(trainer.train(min(_GAMES_AT_A_TIME, games - trainer.games)).games)

    state = trainer.state()
    if state.diverged:
        note("The weights ran away, so nothing was saved. Try a smaller --eta, or normalised.")
    else:
        with blaming(OSError, place=f"--out {out}"):
            storage.save(out, state.evaluator())
    fields = {"games": state.games, "seconds": work.seconds, "diverged": state.diverged}
    report(as_json, {**fields, "weights": state.weights}, _describe(state, work.seconds, out))


def _check_writable(out: Path) -> None:
    """Find out before the work whether its result can be kept, leaving nothing behind."""
    if out.is_dir():
        raise OSError(errno.EISDIR, "is a folder; name a file")
    if out.exists() and not out.is_file():
        raise OSError(errno.EINVAL, "is not an ordinary file")
    folder = next(parent for parent in out.absolute().parents if parent.exists())
    probe = folder / f".{os.urandom(6).hex()}.partial"
    probe.touch()
    probe.unlink()


def _describe(state: TrainerState, seconds: float, out: Path) -> list[str]:
    if state.diverged:
        return [f"Diverged in game {state.games:,}."]
    terms = enumerate(zip(state.weights, _TEXTBOOK_TERMS, strict=True))
    return [
        f"Learned from {state.games:,} games in {seconds:.3f} s, and saved to {out}",
        *(f"  w{index} {weight:+9.3f}  {term}" for index, (weight, term) in terms),
    ]
