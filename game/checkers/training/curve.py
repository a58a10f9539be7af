"""Trains a run onwards, and measures it at checkpoints that are evenly spaced on a log scale.

There are ten checkpoints to each tenfold of games, so a curve stays small however long the run.
"""

import math
import time
from collections.abc import Callable, Sequence
from itertools import count

from msgspec.structs import replace

from game.checkers.training.casebook import Casebook
from game.checkers.training.run import Checkpoint, Run
from game.checkers.training.trainer import Episode, Progress, Trainer
from game.checkers.yardsticks import Yardstick, measure

GAMES_PER_SCORE = 200
_ROUND_TENTHS = (10, 12, 16, 20, 25, 30, 40, 50, 60, 80)


def next_checkpoint(games: int) -> int:
    if games < 10:
        return games + 1
    marks = (tenths * 10**power for power in count() for tenths in _ROUND_TENTHS)
    return int(next(mark for mark in marks if mark > games))


def advance(
    run: Run, games: int, seconds: float = math.inf, casebook: Casebook | None = None
) -> Run:
    """Train for that many more games, or for about that long if it comes first."""
    trainer, goal = Trainer.resume(run.state), run.state.games + games
    began, stretch = time.perf_counter(), 1
    while trainer.games < goal and not trainer.diverged:
        to_mark = min(goal, next_checkpoint(trainer.games)) - trainer.games
        run = _noted(run, trainer, trainer.train(min(stretch, to_mark), casebook))
        spent = time.perf_counter() - began
        if spent >= seconds:
            break
        stretch *= 2 if spent < seconds / 8 else 1
    return run


def advance_recorded(run: Run) -> tuple[Run, Episode]:
    """`advance(run, 1)`, with the game that was played and its updates."""
    trainer = Trainer.resume(run.state)
    episode = trainer.train_recorded()
    return _noted(run, trainer, episode.progress), episode


def closed(run: Run) -> Run:
    """The run with a checkpoint at the game that it has reached."""
    if run.checkpoints[-1].games == run.state.games or run.state.diverged:
        return run
    error = math.sqrt(run.squared_error / max(1, run.examples))
    reached = Checkpoint(run.state.games, run.state.weights, error)
    return Run(state=run.state, checkpoints=(*run.checkpoints, reached))


def unjudged(run: Run, yardsticks: Sequence[Yardstick]) -> list[tuple[int, Yardstick]]:
    """The scores that are still missing, as the place of a checkpoint and a yardstick."""
    return [(i, y) for i, c in enumerate(run.checkpoints) for y in yardsticks if y not in c.scores]


def judged(
    run: Run, missing: Sequence[tuple[int, Yardstick]], stop: Callable[[], bool] = bool
) -> Run:
    checkpoints = list(run.checkpoints)
    for index, yardstick in missing:
        checkpoint = checkpoints[index]
        earlier = [each for each in checkpoints if each.games * 10 <= checkpoint.games][-1]
        score = measure(
            run.evaluator_at(checkpoint),
            yardstick,
            GAMES_PER_SCORE,
            run.state.settings.seed,
            depth=run.state.settings.lookahead,
            earlier=run.evaluator_at(earlier),
            stop=stop,
        )
        if score.games == GAMES_PER_SCORE:
            checkpoints[index] = replace(checkpoint, scores=checkpoint.scores | {yardstick: score})
    return replace(run, checkpoints=tuple(checkpoints))


def _noted(run: Run, trainer: Trainer, progress: Progress) -> Run:
    run = replace(
        run,
        state=trainer.state(),
        squared_error=run.squared_error + progress.mean_squared_error * progress.examples,
        examples=run.examples + progress.examples,
    )
    return closed(run) if trainer.games >= next_checkpoint(run.checkpoints[-1].games) else run
