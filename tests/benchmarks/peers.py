"""The champion against another engine, with the CPU time that each really spent.

`python -m tests.benchmarks.peers "cmd:COMMAND"`; the engine is not part of this project. Its CPU
time is that of its process, less start-up, which needs a Unix system to tell.
"""

import argparse
import os
import time
from dataclasses import dataclass
from math import copysign, inf
from random import Random
from statistics import fmean, stdev

from game.checkers.ballots import ballots
from game.checkers.champion import shipped_champion
from game.checkers.match import play_match
from game.checkers.players import Player, open_player
from game.checkers.protocol import Limits
from game.checkers.record import Game
from game.checkers.score import Score, elo
from game.checkers.search import Searcher

FRESH_PLIES, FRESH_LEAD = 6, 40


@dataclass
class Meter:
    """A player, and what it has spent. Moves are counted only where there was a choice."""

    player: Player
    moves: int = 0
    nodes: int = 0
    cpu: float = 0.0

    def __call__(self, game, seed, limits):
        began = time.process_time()
        reply = self.player(game, seed, limits)
        self.cpu += time.process_time() - began
        self.moves += len(game.legal_moves) > 1
        self.nodes += reply.nodes
        return reply

    def __str__(self):
        speed = self.nodes / self.cpu / 1e6
        return f"{1000 * self.cpu / self.moves:.1f} ms a move, {speed:.1f}M nodes/s"


def fresh_openings(count, seed):
    """Random beginnings that are not yet lost."""
    dice, judge, found = Random(seed), Searcher(shipped_champion()), {}
    while len(found) < count:
        game = Game()
        for _ in range(FRESH_PLIES):
            game = game.played(dice.choice(game.legal_moves))
        if abs(judge.analyse(game, nodes=100_000).candidates[0].score) < FRESH_LEAD:
            found[game.position] = game
    return list(found.values())


def rating(points):
    lead = elo(points)
    return copysign(inf, points - 0.5) if lead is None else lead


def children_cpu():
    return sum(os.times()[2:4])


def start_up_cost(peer):
    before = children_cpu()
    with open_player(peer) as player:
        player(Game(), 0, Limits(None, 0.001))
    return children_cpu() - before


def verdict(results):
    """The two games of an opening are one sample, as a lopsided opening decides both."""
    score = Score.of(results)
    pairs = [(one + other + 2) / 4 for one, other in zip(results[::2], results[1::2], strict=True)]
    reach = 1.96 * stdev(pairs) / len(pairs) ** 0.5
    lead, low, high = (rating(fmean(pairs) + side * reach) for side in (0, -1, 1))
    tally = f"+{score.wins} ={score.draws} -{score.losses}"
    return f"{tally}, {score.points:.1%}, Elo {lead:+.0f} ({low:+.0f} to {high:+.0f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", nargs="?")
    parser.add_argument("--player", default="champion")
    parser.add_argument("--games", type=int, default=2 * len(ballots()))
    parser.add_argument("--seconds", type=float, default=0.02)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--fresh", action="store_true", help="random openings, not the ballots")
    parser.add_argument("--no-endings", dest="endings", action="store_false")
    asked = parser.parse_args()
    if not asked.peer:
        print('Skipped: name an engine, as in python -m tests.benchmarks.peers "cmd:./engine"')
        return
    if asked.games < 4 or asked.games % 2:
        parser.error("--games must be even, and 4 or more")
    start_up = start_up_cost(asked.peer)
    starts = fresh_openings(asked.games // 2, asked.seed) if asked.fresh else ()
    limits = Limits(None, asked.seconds)
    with open_player(asked.player, asked.endings) as player:
        before = children_cpu()
        with open_player(asked.peer) as peer:
            ours, theirs = Meter(player), Meter(peer)
            played = play_match(ours, theirs, asked.games, asked.seed, limits, starts)
            results = [result for _, result in played]
    if asked.peer.startswith("cmd:"):
        theirs.cpu = children_cpu() - before - start_up
    print(f"{verdict(results)}\n  {asked.player}: {ours}\n  {asked.peer}: {theirs}")


if __name__ == "__main__":
    main()
