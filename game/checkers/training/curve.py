"""Trains a run onwards, measuring it at checkpoints that are evenly spaced on a log scale.

There are ten checkpoints to each tenfold of games, so a curve stays small however long the run.
"""

import math
from itertools import count

from msgspec.structs import replace

from game.checkers.settings import TrainingSettings
from game.checkers.training.run import Checkpoint, Run
from game.checkers.training.trainer import Episode, Progress, Trainer
from game.checkers.yardsticks import Yardstick, measure

YARDSTICKS = (Yardstick.RANDOM, Yardstick.PIECE_COUNTER, Yardstick.TWO_PLY)
GAMES_PER_YARDSTICK = 200
_ROUND_TENTHS = (10, 12, 16, 20, 25, 30, 40, 50, 60, 80)


def next_checkpoint(games: int) -> int:
    if games < 10:
        return games + 1
    marks = (tenths * 10**power for power in count() for tenths in _ROUND_TENTHS)
    return int(next(mark for mark in marks if mark > games))


def begin(settings: TrainingSettings) -> Run:
    trainer = Trainer(settings)
    return Run(state=trainer.state(), checkpoints=(_checkpoint(trainer, None),))


def advance(run: Run, games: int) -> Run:
    trainer, goal = Trainer.resume(run.state), run.state.games + games
    while trainer.games < goal and not trainer.diverged:
        stretch = min(goal, next_checkpoint(trainer.games)) - trainer.games
        run = _noted(run, trainer, trainer.train(stretch))
    return run


def advance_recorded(run: Run) -> tuple[Run, Episode]:
    """`advance(run, 1)`, with the game that was played and its updates."""
    trainer = Trainer.resume(run.state)
    episode = trainer.train_recorded()
    return _noted(run, trainer, episode.progress), episode


def _noted(run: Run, trainer: Trainer, progress: Progress) -> Run:
    examples = run.examples + progress.examples
    squared = run.squared_error + progress.mean_squared_error * progress.examples
    if trainer.games < next_checkpoint(run.checkpoints[-1].games):
        return replace(run, state=trainer.state(), squared_error=squared, examples=examples)
    reached = _checkpoint(trainer, math.sqrt(squared / max(1, examples)))
    return Run(state=trainer.state(), checkpoints=(*run.checkpoints, reached))


def _checkpoint(trainer: Trainer, error: float | None) -> Checkpoint:
    evaluator = trainer.evaluator()
    scores = {y.name.lower(): measure(evaluator, y, GAMES_PER_YARDSTICK) for y in YARDSTICKS}
    return Checkpoint(trainer.games, evaluator.weights, error, scores)
