"""Small, fixed pieces of real training for the lab to take apart. Each is the same every time."""

from dataclasses import dataclass
from functools import cache
from itertools import islice
from statistics import fmean

import numpy as np

from game.checkers.evaluator import Evaluator
from game.checkers.record import Game
from game.checkers.score import Score
from game.checkers.settings import Boards, TrainingSettings
from game.checkers.training.trainer import Episode, Trainer
from game.checkers.yardsticks import Yardstick, measure
from learners.lms.bowl import Bowl

TRAINING_GAMES = 200
PASSES = 40
BOWL_EXAMPLES = 40
_LEGIBLE_PLIES = range(40, 66)


@dataclass(frozen=True)
class Rehearsal:
    """One game, learned over and over from zero weights."""

    game: Game
    passes: tuple[Episode, ...]
    trained: Evaluator  # by ordinary self-play, on the same kind of boards
    against_random: Score

    def weights(self, passes: int) -> tuple[float, ...]:
        """As they stand after that many passes."""
        if passes == 0:
            return self.passes[0].updates[0].weights_before
        return self.passes[passes - 1].updates[-1].weights_after

    def values(self, passes: int) -> list[float]:
        """V̂ of each example's board, after that many passes."""
        weights = self.weights(passes)
        return [float(np.dot(weights, update.features)) for update in self.passes[0].updates]


def first_rounds(count: int) -> tuple[Episode, ...]:
    trainer = Trainer(TrainingSettings())
    return tuple(trainer.train_recorded() for _ in range(count))


@cache
def rehearsal(boards: Boards) -> Rehearsal:
    game = _early_win()
    learner, trained = Trainer(TrainingSettings(boards=boards)), _trained(boards).evaluator()
    passes = tuple(learner.learn_from(game) for _ in range(PASSES))
    return Rehearsal(game, passes, trained, measure(trained, Yardstick.RANDOM, 1000))


@cache
def bowl() -> Bowl:
    """One board from each of some games of a trained learner, with the Critic's V_train."""
    trainer, examples = _trained(Boards.AFTER), []
    for number in range(BOWL_EXAMPLES):
        updates = trainer.train_recorded().updates
        # Stepping by a number coprime to the count visits every stage of a game, well mixed.
        stage = number * 17 % BOWL_EXAMPLES / BOWL_EXAMPLES
        examples.append(updates[int(stage * len(updates))])
    features = np.array([example.features for example in examples])
    return Bowl(features, np.array([example.training_value for example in examples]))


def _trained(boards: Boards) -> Trainer:
    trainer = Trainer(TrainingSettings(boards=boards))
    trainer.train(TRAINING_GAMES)
    return trainer


@cache
def _early_win() -> Game:
    """Of some games short enough to plot, the one whose winner was ahead for the most of it."""
    trainer = _trained(Boards.AFTER)
    episodes = iter(trainer.train_recorded, None)
    won = (e for e in episodes if e.game.outcome and e.game.outcome.winner)
    legible = islice((e for e in won if len(e.game.moves) in _LEGIBLE_PLIES), 12)

    def time_ahead(episode: Episode) -> float:
        return fmean(update.features[1] > update.features[2] for update in episode.updates[::-2])

    return max(legible, key=time_ahead).game
