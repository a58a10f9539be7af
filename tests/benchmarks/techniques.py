"""What each technique of the selective search is worth: `python -m tests.benchmarks.techniques N`.

The champion plays itself N times, at equal time. The pairs of games go through every way to share
the techniques out between the two sides, so each game tells of all of them. The openings are
lopsided, as level ones are nearly all drawn, and a game stops once both sides agree on its result.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle

from game.checkers.champion import shipped_champion
from game.checkers.evaluator import WON, final_value
from game.checkers.kernels import techniques
from game.checkers.kernels.techniques import SELECTIVE
from game.checkers.position import Side
from game.checkers.search import Searcher
from tests.benchmarks.pairs import random_openings, rating

SECONDS = 0.003
BITS = {name: bit for name, bit in vars(techniques).items() if name.isupper() and bit != SELECTIVE}
SURE, LEVEL, LONGEST = 93, 8, 150


def result_for_black(searchers, game):
    views = []
    while not game.outcome:
        turn = game.position.turn
        if len(game.legal_moves) == 1:
            game = game.played(game.legal_moves[0])
            continue
        best = searchers[turn].analyse(game, seconds=SECONDS).candidates[0]
        views.append(best.expected if turn is Side.BLACK else -best.expected)
        if len(views) >= 4 and (min(views[-4:]) > SURE or max(views[-4:]) < -SURE):
            return 1 if views[-1] > 0 else -1
        if len(views) > LONGEST or (len(views) >= 16 and max(map(abs, views[-8:])) < LEVEL):
            return 0
        game = game.played(best.move)
    return int(final_value(game.outcome.winner, Side.BLACK) / WON)


def play_pair(opening, chosen):
    """The two results of the side that has the `chosen` techniques."""
    one, other = (
        Searcher(shipped_champion(), techniques=bits) for bits in (chosen, SELECTIVE ^ chosen)
    )
    as_black = result_for_black({Side.BLACK: one, Side.RED: other}, opening)
    return as_black, -result_for_black({Side.BLACK: other, Side.RED: one}, opening)


def main(games=2560):
    openings = random_openings(min(301, games // 2), 0, 35, 90, 10_000)
    choices = [pair % (SELECTIVE + 1) for pair in range(games // 2)]
    with ProcessPoolExecutor() as pool:
        pairs = list(pool.map(play_pair, cycle(openings), choices))
    for name, bit in BITS.items():
        signs = [1 if chosen & bit else -1 for chosen in choices]
        results = [sign * each for sign, pair in zip(signs, pairs, strict=True) for each in pair]
        print(f"{name.lower().replace('_', ' '):14}{rating(results)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
