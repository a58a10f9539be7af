"""Times the solved endings: `python -m tests.benchmarks.endings`."""

import os
import tempfile
import time
from functools import partial
from itertools import product

from game.checkers.champion import shipped_champion
from game.checkers.endings import store
from game.checkers.endings.audit import audit
from game.checkers.endings.retrograde import solve
from game.checkers.endings.solved import Endings
from game.checkers.evaluator import shipped_evaluator


def timed(name, work):
    began = time.perf_counter()
    result = work()
    print(f"{name}: {time.perf_counter() - began:.2f} s")
    return result


def main():
    evaluator = shipped_evaluator()
    timed("kernels ready", lambda: audit(Endings(solve(2)), evaluator))
    with tempfile.TemporaryDirectory() as os.environ["CROWNHEAD_SAVES"]:
        timed("solve and save", store.load_or_solve)
        endings = timed("load", store.load)
        print(f"{store.cache_path().stat().st_size:,} bytes; {endings.entries.nbytes:,} in memory")
    print(f"longest: {endings.entries.max() - 1} plies")
    for judged, even in product([evaluator, shipped_champion()], [False, True]):
        name = f"audit of the {type(judged).__name__}, even={even}"
        found = timed(name, partial(audit, endings, judged, even))
        print(f"{found.counts.sum():,} boards, RMS error {found.rms_error:.1f}")


if __name__ == "__main__":
    main()
