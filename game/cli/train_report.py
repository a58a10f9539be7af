"""What `crownhead train` says of the textbook learner."""

from pathlib import Path
from typing import Any

from game.checkers.training.run import Trial
from game.checkers.yardsticks import Yardstick

_TEXTBOOK_TERMS = (
    "constant",
    "own pieces",
    "opposing pieces",
    "own kings",
    "opposing kings",
    "own pieces threatened",
    "opposing pieces threatened",
)


def summary(
    trial: Trial, yardsticks: list[Yardstick], seconds: float, out: Path
) -> tuple[dict[str, Any], list[str]]:
    """The fields for programs, and the lines for people."""
    state, runs = trial.runs[0].state, _results(trial, yardsticks)
    fields = {"games": state.games, "seconds": seconds, "diverged": state.diverged}
    lines = _describe(trial, seconds, out) + _describe_runs(runs)
    return {**fields, "weights": state.weights, "runs": runs}, lines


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
