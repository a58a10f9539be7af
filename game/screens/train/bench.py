"""Trials that are worked on while their view shows, and drawn as curves with bands."""

import time
from collections.abc import Callable, Collection, Sequence
from functools import partial
from statistics import fmean

from msgspec.structs import replace

from game.checkers.training import trials as work
from game.checkers.training.casebook import Casebook
from game.checkers.training.run import Run, Trial
from game.checkers.yardsticks import Yardstick
from game.screens.shell.app import App
from game.screens.train.curves import SHARE_AXIS
from game.storage import Saved
from game.ui.axes import Counting
from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.jobs import Job
from game.ui.menu import menu
from game.ui.numerals import percent
from game.ui.plot import Plot, Series, marker
from game.ui.theme import CONTENT, CONTROL

Trials = tuple[Trial, ...]
_REPORT_EVERY = 0.25  # seconds
_LINE = 36


class SavedTrials(Saved, frozen=True, kw_only=True):
    trials: Trials


class Bench:
    def __init__(
        self,
        app: App,
        file: str | None,
        trials: Trials,
        casebook: Casebook | None = None,
        points: Collection[int] = (),
    ) -> None:
        """The trials are kept in `file`, and learn from the casebook if there is one.

        Where measuring is slow, `points` are the only numbers of games after which it is done.
        """
        self._app, self._file, self.trials = app, file, trials
        self._casebook, self._points = casebook, points
        self._job: Job[tuple[Trials, bool]] | None = None
        self._task: tuple[Sequence[Yardstick], int | None] | None = None
        self.working = False

    def work(self, yardsticks: Sequence[Yardstick], only: int | None = None) -> None:
        """Call on every frame; work starts only if it is not already going on, or done."""
        if self._job is None or (yardsticks, only) != self._task:
            self.stop()
            self._task, self.working = (yardsticks, only), True
            chosen = slice(None) if only is None else slice(only, only + 1)
            run = partial(_run, self.trials[chosen], yardsticks, self._casebook, self._points)
            self._job = self._app.workers.start(run, partial(self._merge, chosen))

    def replace(self, trials: Trials) -> None:
        self.stop()
        self._take((trials, False))

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
            self._job = None
            if self.working:
                self._take((self.trials, False))

    def _merge(self, chosen: slice, news: tuple[Trials, bool]) -> None:
        trials = list(self.trials)
        trials[chosen], working = news
        self._take((tuple(trials), working))

    def _take(self, news: tuple[Trials, bool]) -> None:
        self.trials, self.working = news
        if self._file:
            self._app.keeper.keep(
                self._file, SavedTrials(trials=self.trials), hurry=not self.working
            )


def _run(
    trials: Trials,
    yardsticks: Sequence[Yardstick],
    casebook: Casebook | None,
    points: Collection[int],
    job: Job[tuple[Trials, bool]],
) -> tuple[Trials, bool]:
    if points:
        *_, trained = trials, *work.work_on(trials, (), job.is_cancelled, casebook)
        trials = tuple(_thinned(trial, points) for trial in trained)
    reported = time.perf_counter()
    for trials in work.work_on(trials, yardsticks, job.is_cancelled, casebook):  # noqa: B020
        if time.perf_counter() >= reported + _REPORT_EVERY:
            reported = time.perf_counter()
            job.report((trials, True))
    return trials, False


def _thinned(trial: Trial, points: Collection[int]) -> Trial:
    def thinned(run: Run) -> Run:
        *earlier, last = run.checkpoints
        return replace(run, checkpoints=(*(c for c in earlier if c.games in points), last))

    return replace(trial, runs=tuple(map(thinned, trial.runs)))


def series_of(trial: Trial, yardstick: Yardstick, style: int, faint: bool = False) -> Series:
    """The mean over seeds. Its band is their range, or for a single seed the 95% interval."""
    points, band = [], []
    for marks in zip(*(run.measured(yardstick) for run in trial.runs), strict=False):
        games, shares = marks[0][0], [score.points for _, score in marks]
        low, high = (min(shares), max(shares)) if len(shares) > 1 else marks[0][1].interval
        points.append((games, fmean(shares)))
        band.append((games, low, high))
    return Series("", points, style, band, faint)


def labelled(series: Series, name: str) -> Series:
    score = percent(series.points[-1][1]) if series.points else ""
    return series._replace(label=f"{name} {score}")


def clearly_above(one: Series, other: Series) -> bool:
    return one.band[-1][1] > other.band[-1][2]


def draw_curves(ui: Ui, box: Box, trials: Trials, series: Sequence[Series]) -> Plot:
    games = Counting(max([10, *(trial.games for trial in trials)]))
    plot = Plot(ui, box, games, SHARE_AXIS, ui.say("train.games_axis"))
    plot.draw(series)
    return plot


def draw_entry(
    ui: Ui,
    box: Box,
    name: str,
    detail: str,
    series: Series,
    chosen: bool,
    choose: Callable[[], object],
) -> None:
    """A curve's entry in the list beside its plot, with the score at which it stands."""
    theme = ui.theme
    pointed = ui.region(Region(("entry", series.style), box, click=choose))
    fill = theme.tint if chosen else theme.well if pointed else theme.card
    ui.panel(box, fill, theme.accent if chosen else theme.rule, 16, 3 if chosen else 2)
    mark, words = box.inset(16, 6).cut_left(26, 12)
    marker(ui, mark.centre, series.style)
    lines = ui.wrap(name, words.w, CONTENT, bold=True)
    room = max(1, int(words.h / _LINE) - 1)
    lines = (*lines[: room - 1], " ".join(lines[room - 1 :]))[: len(lines)]
    *rows, below = words.centred(words.w, _LINE * (len(lines) + 1)).rows(len(lines) + 1)
    for line, row in zip(lines, rows, strict=True):
        ui.text(line, row, CONTENT, bold=True, may_cut=True)
    if series.points:
        score = ui.text(percent(series.points[-1][1]), below, CONTENT, align="right", bold=True)
        below = below.cut_right(score.w, 8)[1]
    ui.text(detail, below, CONTROL, theme.muted, may_cut=True)


def yardstick_menu(
    ui: Ui, box: Box, chosen: Yardstick, choose: Callable[[Yardstick], object]
) -> Box:
    """Head a plot with what it is measured against, and return the room below."""
    heading, rest = box.cut_top(56, 8)
    title = ui.text(ui.say("lab.score_against"), heading, CONTENT, bold=True)
    place, note = heading.cut_left(title.w, 14)[1].cut_left(270, 14)
    names = {each: ui.say(f"train.yardstick.{each}") for each in Yardstick}
    menu(ui, "yardstick", place, names, chosen, choose)
    ui.text(ui.say("lab.draws_count"), note, CONTROL, ui.theme.muted, "right")
    return rest
