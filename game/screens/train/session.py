"""The run being watched, and the pace at which it goes on."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.checkers.training import curve
from game.checkers.training.run import Run
from game.checkers.training.trainer import Episode
from game.checkers.yardsticks import Yardstick
from game.ui.jobs import Job, Workers
from game.ui.motion import Motion


@dataclass(frozen=True)
class Speed:
    moves: float  # a second, on the board
    games: float = 0  # a second, behind the board; with none, the board sets the pace


FLAT_OUT = float("inf")
SPEEDS = (
    *(Speed(moves) for moves in (1, 3, 8, 25)),
    *(Speed(12, games) for games in (1, 10, 100, 1000, FLAT_OUT)),
)
_REPORT_EVERY = 0.1  # seconds
YARDSTICKS = (Yardstick.RANDOM, Yardstick.PIECE_COUNTER, Yardstick.TWO_PLY)
_PAUSE_IN_MOVES = 20  # how long the result, and then the new weights, are left to be seen


@dataclass(frozen=True)
class Round:
    """One turn of the loop. Its steps are the start, each move, and then the learning."""

    before: Run
    after: Run
    episode: Episode

    @classmethod
    def following(cls, run: Run, stop: Callable[[], bool]) -> "Round":
        run = _judged(run, stop)
        after, episode = curve.advance_recorded(run)
        return cls(run, _judged(after, stop), episode)

    @property
    def plies(self) -> int:
        return len(self.episode.game.moves)


class Session:
    def __init__(self, workers: Workers, learned: Callable[[Run], object]) -> None:
        self._workers, self._learned = workers, learned
        self._job: Job[Round] | None = None
        self._stepped_at = 0.0
        self._latest: Round | None = None
        self._raced_since = (0.0, 0)  # a time, and the games played by then
        self.run: Run | None = None
        self.round: Round | None = None  # the one on the board
        self.step = 0
        self.speed = 2
        self.playing = False
        self.games_per_second = 0.0

    @property
    def racing(self) -> bool:
        return self.playing and SPEEDS[self.speed].games > 0

    def open(self, run: Run) -> None:
        # The old run goes at once: while it showed, a key could carry it on over the new one.
        self.playing, self.run, self.round = False, run, None
        self._fetch(run)

    def set_pace(self, playing: bool, speed: int) -> None:
        if self.run is None or self.round is None:
            return
        was_racing = self.racing
        self.playing = playing and not self.run.state.diverged
        self.speed = max(0, min(len(SPEEDS) - 1, speed))
        if self.racing:
            self._latest, self._raced_since = None, (time.perf_counter(), self.run.state.games)
            self.games_per_second = 0.0
            self._start(partial(_race, self.run, SPEEDS[self.speed].games), self._keep_up)
        elif was_racing:
            self._learned(self.run)
            self._fetch(self.run)

    def tick(self, motion: Motion) -> None:
        if not self.playing or self.round is None:
            return
        moves = _PAUSE_IN_MOVES if self.step >= self.round.plies else 1
        wait = min(moves / SPEEDS[self.speed].moves, 3.0)
        if motion.now >= self._stepped_at + wait:
            self._stepped_at = motion.now
            self._forward()
            motion.redraw_in()
        motion.redraw_in(self._stepped_at + wait - motion.now)

    def weights(self, motion: Motion) -> tuple[float, ...]:
        """The weights to show. Just after a game, they pass through each of its updates."""
        shown = self.round
        if shown and not self.racing and self.step > shown.plies:
            began = motion.remember(("learning", id(shown)), lambda: motion.now)
            share = motion.progress(began, min(1.5, 8 / SPEEDS[self.speed].moves))
            if share < 1 and (updates := shown.episode.updates):
                return updates[int(share * len(updates))].weights_after
        return self.run.state.weights if self.run else ()

    def nudge(self, steps: int) -> None:
        """Pause, and go on or back within the game on the board."""
        was_racing = self.racing
        self.set_pace(False, self.speed)
        if self.round and not was_racing:
            if steps > 0 and self.step > self.round.plies:
                self._forward()
            else:
                self._go(self.round, self.step + steps)

    def _forward(self) -> None:
        if self.round is None or self.run is None:
            return
        if self.racing:
            if self.step < self.round.plies:
                self.step += 1
            elif self._latest:
                self.round, self.step = self._latest, 0
        elif self.step <= self.round.plies:
            self._go(self.round, self.step + 1)
        elif self._job is None and not self.run.state.diverged:
            self._fetch(self.run)

    def _go(self, shown: Round, step: int) -> None:
        if self._job is None:  # otherwise this round is about to be replaced
            self.step = max(0, min(step, shown.plies + 1))
            self._take(shown.after if self.step > shown.plies else shown.before)

    def _fetch(self, run: Run) -> None:
        self._start(lambda job: Round.following(run, job.is_cancelled), self._show)

    def _show(self, fetched: Round) -> None:
        self._job, self.round, self.step = None, fetched, 0
        self._take(fetched.before)

    def _keep_up(self, latest: Round) -> None:
        began, games_then = self._raced_since
        self.games_per_second = (latest.after.state.games - games_then) / (
            time.perf_counter() - began
        )
        self._latest = latest
        self._take(latest.after)
        if latest.after.state.diverged:
            self._job, self.round, self.step = None, latest, latest.plies + 1

    def _take(self, run: Run) -> None:
        if run is not self.run:
            self.run = run
            self.playing = self.playing and not run.state.diverged
            self._learned(run)

    def _start(
        self, work: Callable[[Job[Round]], Round | None], receive: Callable[[Round], object]
    ) -> None:
        if self._job:
            self._job.cancel()
        self._job = self._workers.start(work, receive)


def _judged(run: Run, stop: Callable[[], bool]) -> Run:
    return curve.judged(run, curve.unjudged(run, YARDSTICKS), stop)


def _race(run: Run, rate: float, job: Job[Round]) -> None:
    began, first = time.perf_counter(), run.state.games
    while not job.is_cancelled() and not run.state.diverged:
        report_at = time.perf_counter() + _REPORT_EVERY
        # Measuring costs more than early training, so each point is shown before the next is begun.
        checkpoint = curve.next_checkpoint(run.state.games)
        due = min(checkpoint, first + rate * (report_at - began))
        if run.state.games < due:
            further = curve.advance(run, int(due - run.state.games) - 1, _REPORT_EVERY)
            if further.state.diverged:  # stop just short, so that the fatal game is the one shown
                further = curve.advance(run, further.state.games - run.state.games - 1)
            run = further
            latest = Round.following(run, job.is_cancelled)
            run = latest.after
            job.report(latest)
        if run.state.games < checkpoint:
            time.sleep(max(0.0, report_at - time.perf_counter()))
