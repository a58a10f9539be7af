"""The champion's matches: `python -m tests.benchmarks.champion`. Exits 1 if a target is missed."""

import re
import sys
import time

from game.checkers.champion import shipped_champion
from game.checkers.fen import format_fen
from game.checkers.match import openings, play_match
from game.checkers.players import open_player
from game.checkers.protocol import Limits, Reply
from game.checkers.score import Score
from game.checkers.search import Searcher
from tests.benchmarks import has_peer

SEED = 2027


def py_draughts(game, _, limits):
    """Its engine, with captures made compulsory."""
    from draughts import AmericanBoard, SimpleEngine

    class Board(AmericanBoard):
        @property
        def legal_moves(self):
            moves = super().legal_moves
            return [move for move in moves if move.captured_list] or moves

    if len(game.legal_moves) == 1:
        return Reply(game.legal_moves[0])
    board = Board.from_fen(format_fen(game.position))
    chosen = SimpleEngine(depth_limit=30, time_limit=limits.seconds).get_best_move(board)
    squares = list(map(int, re.findall(r"\d+", str(chosen))))
    ends = squares[0], squares[-1]
    return Reply(next(m for m in game.legal_moves if (m.path[0], m.path[-1]) == ends))


def match(name, opponent, games, seconds, target):
    with open_player("champion") as champion:
        results = list(play_match(champion, opponent, games, SEED, Limits(None, seconds)))
    score = Score.of([result for _, result in results])
    tally = f"+{score.wins} ={score.draws} -{score.losses}"
    print(f"{name} at {seconds} s: {score.points:.1%} ({tally}; target {target:.0%})", flush=True)
    return score.points >= target


def main():
    searcher = Searcher(shipped_champion())
    searcher.analyse(openings(SEED)[0], depth=2)
    began = time.perf_counter()
    nodes = sum(searcher.analyse(game, nodes=2_000_000).nodes for game in openings(SEED)[:10])
    print(f"Search: {nodes / (time.perf_counter() - began) / 1e6:.1f}M nodes/s")
    with open_player("textbook") as textbook:
        met = [match("textbook", textbook, 100, 0.005, 0.8)]
    if has_peer("draughts"):
        met.append(match("py-draughts", py_draughts, 24, 0.02, 0.95))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
