"""Training the champion on all cores, with a result that does not depend on how many there are.

The games of a round are played side by side with the weights held still, and then learned together.
"""

import os
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from math import sqrt
from typing import NamedTuple

import numpy as np

from game.checkers.champion import Champion
from game.checkers.feature_sets import PATTERNS
from game.checkers.kernels.dice import new_dice
from game.checkers.training.sparring import Ring, Sheet, spar
from game.checkers.training.study import study
from learners.lms.updates import Examples

COURSE = 1_500_000  # the games by which the search is at its deepest, and η at its least
_BOUT = 50  # the games that a core plays at a stretch


class Round(NamedTuple):
    games: int
    nodes: int  # of search for each move
    eta: float


def round_after(games: int) -> Round:
    """Short, shallow and bold at first, and then long, deep and careful."""
    bouts = min(200, 2 + games // (50 * _BOUT))
    done = min(1.0, games / COURSE)
    left = 1 - done
    return Round(bouts * _BOUT, 20 + int(760 * done), max(0.01, 0.8 * left * sqrt(left)))


def warm_up_camp() -> None:
    """By playing no game, which needs none of the millions of weights."""
    weights, sheet = np.zeros(0), Sheet.for_games(0)
    spar(Ring.new(), weights, sheet, 0, (0, 0), 0)
    study(weights, sheet, Examples.empty(1, PATTERNS.width), new_dice(), 0.0)


def train_champion(
    champion: Champion, games: int, cores: int | None = None, stops: Sequence[int] = ()
) -> Iterator[Champion]:
    """Go on to `games` in all, and yield after each round. The next round changes the weights.

    A round also ends at each number of games in `stops`.
    """
    champion = replace(champion, weights=champion.weights.copy())
    weights, seed = champion.weights, champion.seed
    example, dice, own = Examples.empty(1, PATTERNS.width), new_dice(), threading.local()

    def play_bout(end: int, nodes: int, start: int) -> Sheet:
        if not hasattr(own, "ring"):
            own.ring, own.sheet = Ring.new(), Sheet.for_games(_BOUT)
        rows = spar(own.ring, weights, own.sheet, seed, (start, min(end, start + _BOUT)), nodes)
        return Sheet(*(column[:rows].copy() for column in own.sheet))

    with ThreadPoolExecutor(cores or os.cpu_count()) as pool:
        while champion.games < games:
            length, nodes, eta = round_after(champion.games)
            end = min(games, champion.games + length, *(n for n in stops if n > champion.games))
            bouts = pool.map(partial(play_bout, end, nodes), range(champion.games, end, _BOUT))
            sheet = Sheet(*map(np.concatenate, zip(*bouts, strict=True)))
            dice[0] = end
            study(weights, sheet, example, dice, eta)
            champion = replace(champion, games=end)
            yield champion
