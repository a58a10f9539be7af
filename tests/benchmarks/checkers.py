"""The checkers figures: `python -m tests.benchmarks.checkers [PART ...]`.

The parts are in PARTS. `ladder` takes a quarter of an hour, and runs only when named. Each ratio is
taken in one run on one core, by CPU time. Exits 1 if a target is missed.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from statistics import median

from game.checkers.evaluator import shipped_evaluator
from game.checkers.levels import LEVELS
from game.checkers.match import openings, play_match
from game.checkers.pdn.model import Record
from game.checkers.pdn.reading import parse_pdn
from game.checkers.pdn.writing import format_pdn
from game.checkers.players import choose, open_player
from game.checkers.position import START
from game.checkers.rules import perft
from game.checkers.score import Score
from game.checkers.search import Searcher
from game.checkers.settings import TrainingSettings
from game.checkers.training.casebook import Casebook
from game.checkers.training.run import Trial
from game.checkers.training.trainer import Trainer
from game.checkers.training.trials import work_on
from game.checkers.warmup import warm_up
from game.checkers.yardsticks import Yardstick
from tests.benchmarks import has_peer

ROOT = Path(__file__).resolve().parents[2]
LADDER_SEED = 2024  # not one that the levels were tuned on


def rate(work: Callable[[], int]) -> float:
    """Units of work a second of CPU time: the median of three runs."""
    rates = []
    for _ in range(3):
        began = time.process_time()
        rates.append(work() / (time.process_time() - began))
    return median(rates)


def command(*arguments: object) -> dict:
    line = [sys.executable, ROOT / "main.py", *map(str, arguments), "--json"]
    return json.loads(subprocess.run(line, check=True, stdout=subprocess.PIPE).stdout)


def learning() -> bool:
    """Through the commands, as a user would check it."""
    games, scores = 500, []
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "learner.json")
        for seed in range(20):
            command("train", "--games", 200, "--seed", seed, "--out", file)
            scores.append(
                command("match", file, "random", "--games", games, "--depth", 1, "--seed", seed)
            )
    rates = [score["wins"] / games for score in scores]
    black, red = (
        sum(score[colour]["wins"] for score in scores) / (len(scores) * games / 2)
        for colour in ("as_black", "as_red")
    )
    print(f"20 seeds after 200 games, {games} games each against random at depth 1:")
    print(f"  worst {min(rates):.1%}, median {median(rates):.1%} (target 98%)")
    print(f"  as Black {black:.2%}, as Red {red:.2%}")
    return min(rates) >= 0.98 and abs(black - red) < 0.01


def training() -> bool:
    if not has_peer("pyspiel"):
        return True
    import pyspiel

    def random_games() -> int:
        checkers, dice = pyspiel.load_game("checkers"), random.Random(0)
        for _ in range(5000):
            state = checkers.new_initial_state()
            while not state.is_terminal():
                state.apply_action(dice.choice(state.legal_actions()))
        return 5000

    ours, theirs = rate(lambda: Trainer(TrainingSettings()).train(30_000).games), rate(random_games)
    print(f"Training: {ours:,.0f} games/s; OpenSpiel's random games: {theirs:,.0f}/s")
    print(f"  {ours / theirs:.1f} times (target 5)")
    return ours >= 5 * theirs


def perft_speed() -> bool:
    if not has_peer("draughts"):
        return True
    from draughts import AmericanBoard

    def count(board: AmericanBoard, depth: int) -> int:
        """Like ours, this counts the last ply without playing it, and must capture if it can."""
        moves = board.legal_moves
        moves = [move for move in moves if move.captured_list] or moves
        if depth == 1:
            return len(moves)
        total = 0
        for move in moves:
            board.push(move)
            total += count(board, depth - 1)
            board.pop()
        return total

    assert count(AmericanBoard(), 6) == perft(START, 6)
    ours, theirs = rate(lambda: perft(START, 11)), rate(lambda: count(AmericanBoard(), 7))
    print(f"Perft: {ours / 1e6:.0f}M leaves/s; py-draughts: {theirs / 1e6:.2f}M/s")
    print(f"  {ours / theirs:.0f} times (target 100)")
    return ours >= 100 * theirs


def search() -> bool:
    searcher, games = Searcher(shipped_evaluator()), openings(seed=0)[:10]
    speed = rate(lambda: sum(searcher.analyse(game, depth=13).nodes for game in games))
    waits = []
    for game in games:
        began = time.perf_counter()
        choose(LEVELS[-1], searcher, game, seed=0)
        waits.append(time.perf_counter() - began)
    print(f"Search: {speed / 1e6:.1f}M nodes/s; {LEVELS[-1].name} answers in {max(waits):.2f} s")
    return max(waits) < 1


def records() -> bool:
    trainer = Trainer(TrainingSettings(exploration=0.7))
    games = [Record.of(trainer.train_recorded().game, {}) for _ in range(2000)]
    text, plies = "".join(map(format_pdn, games)), sum(len(game.line.plies) for game in games)
    print(f"PDN, {len(games):,} different games of {plies / len(games):.0f} plies on average:")
    for name, work in {
        "read": lambda: len(parse_pdn(text)),
        "written": lambda: len(list(map(format_pdn, games))),
        "learned from, on a first pass": lambda: trainer.train(len(games), Casebook(games)).games,
    }.items():
        print(f"  {rate(work):,.0f} games/s {name}")
    return parse_pdn(text) == games


def ladder() -> bool:
    print("Levels (target 65%):")
    shares = []
    for lower, upper in pairwise(["random", *(level.name for level in LEVELS)]):
        games = 40 if upper == LEVELS[-1].name else 200  # its games take seconds each
        with open_player(upper) as a, open_player(lower) as b:
            score = Score.of([result for _, result in play_match(a, b, games, LADDER_SEED)])
        tally = f"+{score.wins} ={score.draws} -{score.losses}"
        print(f"  {upper} against {lower}: {score.points:.1%} ({tally})", flush=True)
        shares.append(score.points)
    return min(shares[1:]) >= 0.65


def memory() -> bool:
    """The process's peak size in a run of ten million games, with a curve."""
    import resource

    peaks = {}
    for (trial,) in work_on([Trial.begin(TrainingSettings(), 10**7)], [Yardstick.RANDOM]):
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        peaks[len(str(trial.runs[0].state.games)) - 1] = peak
    print(f"Peak memory: {peaks[4]:.0f} MB by 100,000 games, {peaks[7]:.0f} MB at 10,000,000")
    return peaks[7] < 1.1 * peaks[4]


def compiling() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        for launch in ("First", "Second"):
            began = time.perf_counter()
            line = [sys.executable, "-m", "game.checkers.warmup"]
            subprocess.run(
                line, cwd=ROOT, env={**os.environ, "NUMBA_CACHE_DIR": folder}, check=True
            )
            seconds = time.perf_counter() - began
            print(f"{launch} launch: kernels ready in {seconds:.2f} s")
    return seconds < 1


PARTS = {
    "learning": learning,
    "training": training,
    "perft": perft_speed,
    "search": search,
    "records": records,
    "ladder": ladder,
    "memory": memory,
    "compiling": compiling,
}


def main(names: list[str]) -> None:
    if not set(names) <= set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}")
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    warm_up()
    names = names or [name for name in PARTS if name != "ladder"]
    if missed := [name for name in names if not PARTS[name]()]:
        sys.exit(f"Missed: {', '.join(missed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
