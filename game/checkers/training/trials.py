"""Works on several trials at once, on all cores, so that their curves grow side by side."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from msgspec.structs import replace

from game.checkers.training import curve
from game.checkers.training.casebook import Casebook
from game.checkers.training.run import Run, Trial
from game.checkers.yardsticks import Yardstick

_SLICE = 0.04  # seconds that one run gets before it is the next one's turn


def work_on(
    trials: Sequence[Trial],
    yardsticks: Sequence[Yardstick],
    stop: Callable[[], bool] = bool,
    casebook: Casebook | None = None,
) -> Iterator[tuple[Trial, ...]]:
    """Yield the trials each time that a run has come further, until all are finished."""
    runs, abandoned = [list(trial.runs) for trial in trials], Event()

    def stopped() -> bool:
        return abandoned.is_set() or stop()

    def take_turn(place: tuple[int, int]) -> Run:
        return _slice(
            runs[place[0]][place[1]], trials[place[0]].games, yardsticks, stopped, casebook
        )

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        try:
            while not stop() and (
                places := [
                    (t, r)
                    for t, trial in enumerate(trials)
                    for r, run in enumerate(runs[t])
                    if _has_work(run, trial.games, yardsticks)
                ]
            ):
                for (t, r), run in zip(places, pool.map(take_turn, places), strict=True):
                    runs[t][r] = run
                    yield tuple(replace(each, runs=tuple(runs[i])) for i, each in enumerate(trials))
        finally:
            abandoned.set()


def _has_work(run: Run, games: int, yardsticks: Sequence[Yardstick]) -> bool:
    return (run.state.games < games and not run.state.diverged) or bool(
        curve.unjudged(run, yardsticks)
    )


def _slice(
    run: Run,
    games: int,
    yardsticks: Sequence[Yardstick],
    stop: Callable[[], bool],
    casebook: Casebook | None,
) -> Run:
    until = time.perf_counter() + _SLICE
    while _has_work(run, games, yardsticks) and time.perf_counter() < until and not stop():
        if missing := curve.unjudged(run, yardsticks):
            run = curve.judged(run, missing[:1], stop)
        else:
            goal = min(games, curve.next_checkpoint(run.state.games)) if yardsticks else games
            run = curve.advance(run, goal - run.state.games, _SLICE, casebook)
            run = curve.closed(run) if run.state.games == games else run
    return run
