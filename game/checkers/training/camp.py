"""Training the champion on all cores, with a result that does not depend on how many there are.

The games of a round are played side by side with the weights held still, and then learned in order.
"""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

from game.checkers.champion import Champion
from game.checkers.feature_sets import PATTERNS
from game.checkers.kernels.arena import Arena
from game.checkers.kernels.value import Hypothesis
from game.checkers.training.sparring import Sheet, spar, study
from learners.lms.forms import UpdateForm
from learners.lms.updates import Examples, Rule

_BOUT, _BOUTS = 25, 16  # a bout is the games that a core plays at a stretch
ROUND = _BOUT * _BOUTS


def schedule(games: int) -> tuple[int, float]:
    """The look-ahead and η after so many games: quick and bold at first, then careful."""
    return 2 if games < 200_000 else 4, 0.1 / (1 + games / 50_000)


def train_champion(champion: Champion, games: int, cores: int | None = None) -> Iterator[Champion]:
    """Go on to `games` in all, and yield after each round. The next round changes the weights."""
    champion = replace(champion, weights=champion.weights.copy())
    benches = [
        (Arena.new(), Hypothesis.of(champion), Sheet.for_games(_BOUT)) for _ in range(_BOUTS)
    ]
    example = Examples.empty(1, PATTERNS.width)

    def play_bout(first: int, end: int, depth: int, bout: int) -> int:
        start = first + bout * _BOUT
        return spar(*benches[bout], champion.seed, (start, min(end, start + _BOUT)), depth)

    with ThreadPoolExecutor(cores or os.cpu_count()) as pool:
        while champion.games < games:
            depth, eta = schedule(champion.games)
            end = min(games, champion.games + ROUND)
            filled = list(pool.map(partial(play_bout, champion.games, end, depth), range(_BOUTS)))
            for (_, hypothesis, sheet), rows in zip(benches, filled, strict=True):
                study(hypothesis, sheet, rows, example, Rule.of(UpdateForm.NORMALISED, eta))
            champion = replace(champion, games=end)
            yield champion
