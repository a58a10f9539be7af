"""The six features and the patterns, each learning from zero, and measured after equal games."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple, Self

from game.checkers.champion import Champion
from game.checkers.evaluator import Evaluator
from game.checkers.score import Score
from game.checkers.settings import TrainingSettings
from game.checkers.training.camp import train_champion
from game.checkers.training.state import TrainerState
from game.checkers.training.trainer import Trainer
from game.checkers.yardsticks import Yardstick, measure

# All three players look two plies ahead and then play captures out, as the patterns are only ever
# trained on boards with no capture to make.
YARDSTICK, DEPTH = Yardstick.TWO_PLY, 2
GAMES_PER_SCORE = 400
CHECKPOINTS = (0, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000)
_STRETCH = 1000  # games of the textbook learner between looks at `stop`


class Standing(NamedTuple):
    games: int
    textbook: Score
    patterns: Score

    @property
    def gap(self) -> float:
        """How far the patterns are ahead."""
        return self.patterns.points - self.textbook.points

    @property
    def is_clear(self) -> bool:
        """Whether the two intervals are apart."""
        lower, higher = sorted((self.textbook.interval, self.patterns.interval))
        return lower[1] < higher[0]


@dataclass(frozen=True)
class Race:
    textbook: TrainerState
    standings: tuple[Standing, ...] = ()

    @classmethod
    def begin(cls, seed: int) -> Self:
        settings = TrainingSettings(seed=seed)
        return cls(TrainerState(settings, settings.first_weights))

    @property
    def seed(self) -> int:
        return self.textbook.settings.seed

    @property
    def is_over(self) -> bool:
        return len(self.standings) == len(CHECKPOINTS)


def run_race(race: Race, stop: Callable[[], bool] = bool) -> Iterator[Race]:
    """Yield the race at each further checkpoint. Each can be carried on, to the same end.

    The patterns' weights are too many to keep for that, so their games are played again.
    """
    trainer, champion = Trainer.resume(race.textbook), Champion.untrained(race.seed)
    rounds = train_champion(champion, CHECKPOINTS[-1], stops=CHECKPOINTS)

    def score(learner: Evaluator | Champion) -> Score:
        return measure(
            learner, YARDSTICK, GAMES_PER_SCORE, race.seed, depth=DEPTH, extend=True, stop=stop
        )

    def textbook_score(games: int) -> Score:
        for reached in range(trainer.games, games, _STRETCH):
            if not stop():
                trainer.train(min(_STRETCH, games - reached))
        return score(trainer.evaluator())

    with ThreadPoolExecutor(1) as beside:
        for games in CHECKPOINTS[len(race.standings) :]:
            textbook = beside.submit(textbook_score, games)
            while champion.games < games:
                champion = next(rounds)
                if stop():
                    return
            patterns = score(champion)
            standing = Standing(games, textbook.result(), patterns)
            if stop():
                return
            race = Race(trainer.state(), (*race.standings, standing))
            yield race


def head_start(standings: Sequence[Standing]) -> Standing | None:
    """Where the six features are furthest ahead, if they ever clearly are."""
    leads = [each for each in standings if each.gap < 0 and each.is_clear]
    return min(leads, key=lambda each: each.gap, default=None)


def overtaking(standings: Sequence[Standing]) -> Standing | None:
    """The first standing from which the patterns stay clearly ahead."""
    found = None
    for each in reversed(standings):
        if each.gap <= 0 or not each.is_clear:
            break
        found = each
    return found


def levelling(standings: Sequence[Standing]) -> Standing:
    """The first standing at which the six features' interval reaches their final score."""
    final = standings[-1].textbook.points
    return next(each for each in standings if each.textbook.interval[1] >= final)
