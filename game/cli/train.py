"""`crownhead train`"""

import time
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer
from msgspec.structs import replace

from game import storage
from game.checkers.settings import DEFAULT_ETA, Boards, Experience, TrainingSettings
from game.checkers.training.run import MAX_SEEDS, Trial
from game.checkers.training.spreadsheet import write_curves
from game.checkers.training.state import MAX_GAMES
from game.checkers.yardsticks import Yardstick
from game.cli.output import (
    AsJson,
    BadInputError,
    Seed,
    blaming,
    check_writable,
    load_kernels,
    note,
    report,
    working,
)
from game.cli.train_champion import train_patterns
from learners.lms.forms import UpdateForm

_USUAL = TrainingSettings()
_ETAS = ", ".join(f"{eta} for {form}" for form, eta in DEFAULT_ETA.items())
_SAVE_EVERY = 2.0  # seconds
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
    PATTERNS = "patterns"


def _learner(text: str, **details: Any) -> Any:
    return typer.Option(help=text, rich_help_panel="The learner", **details)


def _file(text: str) -> Any:
    return typer.Option(metavar="FILE", help=text)


def train(
    context: typer.Context,
    games: Annotated[int, typer.Option(min=0, max=MAX_GAMES, metavar="N", help="Games in all.")],
    out: Annotated[Path, _file("Where to save the evaluator.")],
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
        name
        for name in context.params
        if (source := context.get_parameter_source(name)) and source.name == "COMMANDLINE"
    }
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
    if resume:
        trial = _resumed(given, resume, trial)
    run = run or resume
    files = {"--out": out, "--curve": curve, "--run": run}
    check_writable({option: path for option, path in files.items() if path})
    yardsticks = list(dict.fromkeys(yardstick or ([Yardstick.RANDOM] if curve else [])))

    trial, seconds = _work(trial, yardsticks, run)
    state = trial.runs[0].state
    if state.diverged:
        note("The weights ran away, so no evaluator was saved. Try a smaller --eta, or normalised.")
    else:
        with blaming(OSError, place=f"--out {out}"):
            storage.save(out, state.evaluator())
    if curve:
        with blaming(OSError, place=f"--curve {curve}"):
            write_curves(curve, [trial])
    fields = {"games": state.games, "seconds": seconds, "diverged": state.diverged}
    runs = _results(trial, yardsticks)
    lines = _describe(trial, seconds, out) + _describe_runs(runs)
    report(as_json, {**fields, "weights": state.weights, "runs": runs}, lines)


def _listed(option: str, text: str, kind: type[int] | type[float]) -> tuple[Any, ...]:
    try:
        return tuple(map(kind, text.replace("−", "-").replace(",", " ").split()))
    except ValueError:
        raise BadInputError(
            f"{option}: expected numbers with commas between, not {text!r}"
        ) from None


def _resumed(given: set[str], path: Path, asked: Trial) -> Trial:
    """The saved run. Options may repeat its settings, but not contradict them."""
    saved = storage.load(path, Trial)

    def options(trial: Trial) -> dict[str, object]:
        fields = {
            name: getattr(trial.settings, name) for name in TrainingSettings.__struct_fields__
        }
        return fields | {"eta": trial.settings.learning_rate, "seeds": len(trial.runs)}

    for name, value in options(saved).items():
        if name in given and options(asked)[name] != value:
            raise BadInputError(f"{path}: this run has --{name.replace('_', '-')} {value}")
    if (played := max(run.state.games for run in saved.runs)) > asked.games:
        raise BadInputError(f"{path}: this run has played {played:,} games; --games is the total")
    return replace(saved, games=asked.games)


def _work(trial: Trial, yardsticks: list[Yardstick], file: Path | None) -> tuple[Trial, float]:
    load_kernels()
    from game.checkers.training.trials import work_on

    def keep() -> float:
        if file:
            with blaming(OSError, place=file):
                storage.save(file, trial)
        return time.monotonic()

    def played(trial: Trial) -> int:
        return sum(run.state.games for run in trial.runs)

    kept_at = time.monotonic()
    try:
        with working("Training", total=trial.games * len(trial.runs) - played(trial)) as work:
            for (further,) in work_on([trial], yardsticks):
                work.advance(played(further) - played(trial))
                trial = further
                if time.monotonic() > kept_at + _SAVE_EVERY:
                    kept_at = keep()
    finally:  # Ctrl-C too
        keep()
    return trial, work.seconds


def _results(trial: Trial, yardsticks: list[Yardstick]) -> list[dict[str, Any]]:
    return [
        {
            "seed": run.state.settings.seed,
            "games": run.state.games,
            "diverged": run.state.diverged,
            "weights": run.state.weights,
            "scores": {
                yardstick: {**vars(score), "points": score.points, "interval": score.interval}
                for yardstick, score in run.checkpoints[-1].scores.items()
                if yardstick in yardsticks and not run.state.diverged
            },
        }
        for run in trial.runs
    ]


def _describe(trial: Trial, seconds: float, out: Path) -> list[str]:
    state = trial.runs[0].state
    if state.diverged:
        return [f"Diverged in game {state.games:,}."]
    terms = enumerate(zip(state.weights, _TEXTBOOK_TERMS, strict=True))
    return [
        f"Learned from {state.games:,} games in {seconds:.3f} s, and saved to {out}",
        *(f"  w{index} {weight:+9.3f}  {term}" for index, (weight, term) in terms),
    ]


def _describe_runs(runs: list[dict[str, Any]]) -> list[str]:
    lines = []
    for run in runs:
        if len(runs) > 1:
            weights = " ".join(f"{weight:+.2f}" for weight in run["weights"])
            lines.append(f"Seed {run['seed']}: {'diverged' if run['diverged'] else weights}")
        for yardstick, score in run["scores"].items():
            low, high = score["interval"]
            lines.append(
                f"  scores {score['points']:.1%} against {yardstick} (95%: {low:.1%} to {high:.1%})"
            )
    return lines
