"""The champion against another engine, with the CPU time that each really spent.

`python -m tests.benchmarks.peers "cmd:COMMAND"`; the engine is not part of this project. COMMAND
must be the engine's own process, whose CPU clock only Linux lets us read.
"""

import argparse
import time
from contextlib import closing
from dataclasses import dataclass

from game.checkers.ballots import ballots
from game.checkers.endings.index import MAX_PIECES
from game.checkers.match import play_match
from game.checkers.players import Player, open_player
from game.checkers.program import Program
from game.checkers.protocol import Limits
from game.checkers.score import Score
from tests.benchmarks.pairs import random_openings, rating


@dataclass
class Meter:
    """A player, and what it spends where there is a choice and too many pieces for a database."""

    player: Player
    clock: int
    moves: int = 0
    nodes: int = 0
    cpu: float = 0.0

    def __call__(self, game, seed, limits):
        began = time.clock_gettime(self.clock)
        reply = self.player(game, seed, limits)
        if len(game.legal_moves) > 1 and len(game.position.pieces()) > MAX_PIECES:
            self.cpu += time.clock_gettime(self.clock) - began
            self.moves += 1
            self.nodes += reply.nodes
        return reply

    def __str__(self):
        speed = self.nodes / self.cpu / 1e6
        return f"{1000 * self.cpu / self.moves:.1f} ms a move, {speed:.1f}M nodes/s"


def cpu_clock(program):
    """As `clock_getcpuclockid`, which Python lacks."""
    return ~program._process.pid << 3 | 2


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
    starts = random_openings(asked.games // 2, asked.seed, 0, 40, 100_000) if asked.fresh else ()
    limits, command = Limits(None, asked.seconds), asked.peer.removeprefix("cmd:")
    with open_player(asked.player, asked.endings) as player, closing(Program(command)) as peer:
        ours = Meter(player, time.CLOCK_PROCESS_CPUTIME_ID)
        theirs = Meter(lambda game, _, limits: peer.reply(game, limits), cpu_clock(peer))
        played = play_match(ours, theirs, asked.games, asked.seed, limits, starts)
        results = [result for _, result in played]
    score = Score.of(results)
    print(f"+{score.wins} ={score.draws} -{score.losses}, {score.points:.1%}, {rating(results)}")
    print(f"  {asked.player}: {ours}\n  {asked.peer}: {theirs}")


if __name__ == "__main__":
    main()
