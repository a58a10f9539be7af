"""Openings for matches in which each is played with both colours, and the verdict on such pairs."""

from math import copysign, inf
from random import Random
from statistics import fmean, stdev

from game.checkers.champion import shipped_champion
from game.checkers.record import Game
from game.checkers.score import elo
from game.checkers.search import Searcher

PLIES = 6


def random_openings(count, seed, least_lead, most_lead, nodes):
    """Different random beginnings, in which a search of `nodes` gives either side such a lead."""
    dice, judge, found = Random(seed), Searcher(shipped_champion()), {}
    while len(found) < count:
        game = Game()
        for _ in range(PLIES):
            game = game.played(dice.choice(game.legal_moves))
        if least_lead <= abs(judge.analyse(game, nodes=nodes).candidates[0].score) < most_lead:
            found[game.position] = game
    return list(found.values())


def rating(results):
    """Elo and its 95% interval. A pair is one sample, as a lopsided opening decides both games."""
    pairs = [(one + other + 2) / 4 for one, other in zip(results[::2], results[1::2], strict=True)]
    reach = 1.96 * stdev(pairs) / len(pairs) ** 0.5
    lead, low, high = (_elo(fmean(pairs) + side * reach) for side in (0, -1, 1))
    return f"Elo {lead:+.0f} ({low:+.0f} to {high:+.0f})"


def _elo(points):
    lead = elo(points)
    return copysign(inf, points - 0.5) if lead is None else lead
