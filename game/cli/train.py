"""`crownhead train`"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from game.checkers.settings import DEFAULT_ETA, Boards, Experience, TrainingSettings
from game.checkers.training.run import MAX_SEEDS, Trial
from game.checkers.training.state import MAX_GAMES
from game.checkers.yardsticks import Yardstick
from game.cli.output import AsJson, BadInputError, Seed, blaming, report
from game.cli.train_champion import train_patterns
from game.cli.train_records import train_on_records
from game.cli.train_textbook import Files, resumed, train_textbook
from learners.lms.forms import UpdateForm

_USUAL = TrainingSettings()
_ETAS = ", ".join(f"{eta} for {form}" for form, eta in DEFAULT_ETA.items())


class Features(StrEnum):
    TEXTBOOK = "textbook"
    PATTERNS = "patterns"


def _learner(text: str, **details: Any) -> Any:
    return typer.Option(help=text, rich_help_panel="The learner", **details)


def _file(text: str) -> Any:
    return typer.Option(metavar="FILE", help=text)


def train(
    context: typer.Context,
    out: Annotated[Path, _file("Where to save the evaluator.")],
    games: Annotated[
        int,
        typer.Option(
            min=0,
            max=MAX_GAMES,
            metavar="N",
            help="Games in all; required, except with --from.",
            show_default=False,
        ),
    ] = 0,
    records: Annotated[
        Path | None,
        typer.Option("--from", metavar="FILE.pdn", help="Learn from these recorded games."),
    ] = None,
    seed: Seed = _USUAL.seed,
    eta: Annotated[float | None, _learner("The learning rate.", show_default=_ETAS)] = None,
    update: Annotated[UpdateForm, _learner("The form of LMS.")] = _USUAL.update,
    exploration: Annotated[float, _learner("The share of random moves.")] = _USUAL.exploration,
    opening: Annotated[int, _learner("Random plies before each game.")] = _USUAL.opening,
    features: Annotated[Features, _learner("How boards are seen.")] = Features.TEXTBOOK,
    experience: Annotated[Experience, _learner("What it learns from.")] = _USUAL.experience,
    boards: Annotated[Boards, _learner("Train on boards after a move, or before.")] = _USUAL.boards,
    lookahead: Annotated[int, _learner("Plies that it looks ahead.")] = _USUAL.lookahead,
    teacher_depth: Annotated[int, _learner("Plies for the teacher.")] = _USUAL.teacher_depth,
    without: Annotated[str, _learner("Features to switch off.", metavar="5,6")] = "",
    start: Annotated[str, _learner("Weights to start from.", metavar="W0,...,W6")] = "",
    seeds: Annotated[int, typer.Option(min=1, max=MAX_SEEDS, help="How many seeds to run.")] = 1,
    yardstick: Annotated[
        list[Yardstick] | None, typer.Option(help="Measure against this; may be repeated.")
    ] = None,
    curve: Annotated[Path | None, _file("Write the learning curves as CSV.")] = None,
    run: Annotated[Path | None, _file("Keep the whole run here as it goes.")] = None,
    resume: Annotated[Path | None, _file("Carry on a run that --run kept.")] = None,
    as_json: AsJson = False,
) -> None:
    """Learn an evaluator by LMS: by default from zero weights, by self-play."""
    given = {
        "from" if name == "records" else name
        for name in context.params
        if (source := context.get_parameter_source(name)) and source.name == "COMMANDLINE"
    }
    if not given & {"games", "from"}:
        raise BadInputError("say how many games with --games N, or name a file with --from")
    if features is Features.PATTERNS:
        train_patterns(given, games, out, seed, run, resume, as_json)
        return
    with blaming(ValueError):
        settings = TrainingSettings(
            seed=seed,
            eta=eta,
            update=update,
            exploration=exploration,
            opening=opening,
            experience=experience,
            boards=boards,
            lookahead=lookahead,
            teacher_depth=teacher_depth,
            without=tuple(sorted(set(_listed("--without", without.lower().replace("x", ""), int)))),
            start=_listed("--start", start, float) or None,
        )
        trial = Trial.begin(settings, games, seeds)
    yardsticks = list(dict.fromkeys(yardstick or ([Yardstick.RANDOM] if curve else [])))
    files = Files(out, curve, run or resume)
    if records:
        train_on_records(given, records, trial, yardsticks, files, as_json)
    else:
        trial = resumed(given, resume, trial) if resume else trial
        files.check()
        report(as_json, *train_textbook(trial, yardsticks, files))


def _listed(option: str, text: str, kind: type[int] | type[float]) -> tuple[Any, ...]:
    try:
        return tuple(map(kind, text.replace("−", "-").replace(",", " ").split()))
    except ValueError:
        raise BadInputError(
            f"{option}: expected numbers with commas between, not {text!r}"
        ) from None
