"""The user's own trials, overlaid. Any point on a curve is a learner that can be played."""

import math
from functools import partial

from game.checkers.evaluator import Evaluator
from game.checkers.settings import TrainingSettings
from game.checkers.training.run import Checkpoint, Run, Trial
from game.checkers.training.spreadsheet import write_curves
from game.checkers.yardsticks import Yardstick
from game.screens.shell.app import App
from game.screens.shell.naming import ask_for_name
from game.screens.train.bench import (
    Bench,
    SavedTrials,
    draw_curves,
    draw_entry,
    series_of,
    yardstick_menu,
)
from game.screens.train.by_hand import ByHand
from game.screens.train.offers import save_and_play
from game.screens.train.parted import Parted
from game.screens.train.setup import Setup, SetupDialog, describe
from game.ui.controls import Region
from game.ui.dialog import Message
from game.ui.frame import Ui
from game.ui.geometry import Box, Point
from game.ui.numerals import percent
from game.ui.page import Page, card, narrate
from game.ui.plot import Plot, Series
from game.ui.theme import GAP
from game.ui.widgets import Button, buttons
from game.ui.wording import Phrase

_FILE = "experiments.json"
_MOST = 5  # curves that can be told apart from the back row
_GAMES, _SEEDS = 1000, 3


def _examples() -> tuple[Trial, ...]:
    each = TrainingSettings(), TrainingSettings(lookahead=2), TrainingSettings(without=(5,))
    return tuple(Trial.begin(settings, _GAMES, _SEEDS) for settings in each)


def _diverged_in(trial: Trial) -> int | None:
    return min((run.state.games for run in trial.runs if run.state.diverged), default=None)


class ExperimentsView(Parted):
    def __init__(self, app: App) -> None:
        self.app = app
        saved = app.keeper.restore(_FILE, SavedTrials)
        self.bench = Bench(app, _FILE, saved.trials[:_MOST] if saved else _examples())
        self.by_hand = ByHand(app)
        self.yardstick = Yardstick.TWO_PLY
        self.chosen = 0
        self.picked: int | None = None  # a checkpoint of the chosen trial; None follows the latest
        self.paused = False
        super().__init__("lab.experiments", {"runs": self._draw_runs, "by_hand": self.by_hand.draw})

    def leave(self) -> None:
        self.bench.stop()

    def add(self, trial: Trial) -> None:
        trials = self.bench.trials
        if len(trials) < _MOST:
            self.bench.replace((*trials, trial))
            self.part, self.chosen, self.picked, self.paused = "runs", len(trials), None, False
        else:
            self._say_full()

    def _draw_runs(self, ui: Ui, page: Page) -> None:
        if not self.paused:
            self.bench.work([self.yardstick])
        trials = self.bench.trials
        series = [series_of(trial, self.yardstick, style) for style, trial in enumerate(trials)]
        entries, box = page.stage.cut_left(480 if page.wide else 450, GAP)
        self._draw_entries(ui, entries, series)
        inside = yardstick_menu(ui, card(ui, box), self.yardstick, self._measure_against)
        plot = draw_curves(ui, inside, trials, series)
        pick = partial(self._pick_near, plot, series)
        ui.region(Region("curves", plot.area, press=pick, drag=pick))
        learner = None
        if trials and series[self.chosen].points:
            run, checkpoint = self._draw_pick(ui, plot, series[self.chosen])
            learner = run.evaluator_at(checkpoint)
            narrate(ui, page, self._sentence(ui, run, checkpoint))
        else:
            narrate(
                ui, page, ui.say("lab.experiments.measuring" if trials else "lab.experiments.none")
            )
        self._draw_buttons(ui, page.controls, learner)

    def _draw_entries(self, ui: Ui, box: Box, series: list[Series]) -> None:
        trials, places = self.bench.trials, box.rows(_MOST, 12)
        for index, (trial, place) in enumerate(zip(trials, places, strict=False)):
            blown = _diverged_in(trial)
            done = blown or min(run.state.games for run in trial.runs)
            state = "diverged" if blown else "progress"
            detail = ui.say(f"lab.experiments.{state}", done=done, count=len(trial.runs))
            choose = partial(self._choose, index, None)
            name = describe(ui, trial.settings)
            draw_entry(ui, place, name, detail, series[index], index == self.chosen, choose)
        if len(trials) < _MOST:
            new = Button(ui.say("lab.experiments.new"), self._ask_for_setup, "plus", "n", "primary")
            new.draw(ui, places[len(trials)].cut_top(64)[0])
        for key, name, step in ("up", "previous_run", -1), ("down", "next_run", 1):
            choose = partial(self._choose, (self.chosen + step) % max(1, len(trials)), None)
            ui.shortcut(key, ui.say(f"lab.experiments.{name}"), choose)

    def _draw_pick(self, ui: Ui, plot: Plot, series: Series) -> tuple[Run, Checkpoint]:
        """Mark the picked learner: of the seeds at that point, the middling one."""
        last = len(series.points) - 1
        index = last if self.picked is None else min(self.picked, last)
        runs = self.bench.trials[self.chosen].runs
        run = sorted(runs, key=lambda r: r.measured(self.yardstick)[index][1].points)[
            len(runs) // 2
        ]
        games, score = run.measured(self.yardstick)[index]
        low, high = (plot.at(games, share) for share in score.interval)
        ui.line(low, high, ui.theme.ink)
        for x, y in low, high:
            ui.line((x - 10, y), (x + 10, y), ui.theme.ink)
        ui.circle(plot.at(games, score.points), 11, ui.theme.card, ui.theme.ink, 4)
        for keys, name, to in (
            ("left pageup", "previous", max(0, index - 1)),
            ("right pagedown", "next", index + 1),
        ):
            ui.shortcut(keys, ui.say(f"common.{name}"), partial(self._choose, self.chosen, to))
        return run, next(each for each in run.checkpoints if each.games == games)

    def _sentence(self, ui: Ui, run: Run, checkpoint: Checkpoint) -> str:
        trial = self.bench.trials[self.chosen]
        runs = trial.runs
        if self.picked is None and (blown := _diverged_in(trial)):
            return ui.say("train.watch.diverged", game=blown)
        score = checkpoint.scores[self.yardstick]
        band = "lab.band_seeds" if len(runs) > 1 else "lab.band_interval"
        return ui.say(
            "lab.experiments.picked",
            count=checkpoint.games,
            seed=run.state.settings.seed,
            score=percent(score.points),
            low=percent(score.interval[0]),
            high=percent(score.interval[1]),
            games=score.games,
            band=Phrase(band, count=len(runs)),
        )

    def _draw_buttons(self, ui: Ui, box: Box, learner: Evaluator | None) -> None:
        app, trials = self.app, self.bench.trials
        name = ui.say("train.evaluator_name", count=learner.games if learner else 0)
        export = partial(
            ask_for_name, app, Phrase("lab.experiments.export_title"), "curves",
            ui.say("lab.experiments.file_name"), ".csv", partial(write_curves, trials=trials),
        )  # fmt: skip
        state = "play" if self.paused else "pause"
        toggle = self._toggle if self.paused or self.bench.working else None
        row = [
            Button(
                ui.say("train.resume" if self.paused else "common.pause"), toggle, state, "space"
            ),
            Button(
                ui.say("lab.experiments.remove"),
                self._ask_to_remove if trials else None,
                "close",
                "delete",
            ),
            Button(ui.say("lab.experiments.export"), export if trials else None, keys="e"),
            *save_and_play(ui, app, name, learner),
        ]
        buttons(ui, box, row, from_right=True)

    def _pick_near(self, plot: Plot, series: list[Series], pointer: Point) -> None:
        distances = {
            (line.style, index): math.dist(plot.at(*point), pointer)
            for line in series
            for index, point in enumerate(line.points)
        }
        if distances:
            self._choose(*min(distances, key=distances.__getitem__))

    def _choose(self, trial: int, checkpoint: int | None) -> None:
        self.chosen, self.picked = trial, checkpoint

    def _measure_against(self, yardstick: Yardstick) -> None:
        self.yardstick, self.paused = yardstick, False

    def _toggle(self) -> None:
        self.paused = not self.paused
        self.bench.stop()

    def _ask_for_setup(self) -> None:
        trials = self.bench.trials
        like = trials[self.chosen] if trials else _examples()[0]
        setup = Setup(like.settings, max(10, like.games), len(like.runs))

        def start(setup: Setup) -> None:
            self.add(Trial.begin(setup.settings, setup.games or 0, setup.seeds))

        self.app.ask(SetupDialog("lab.experiments.new", setup, start))

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            trials = self.bench.trials
            self.bench.replace(trials[: self.chosen] + trials[self.chosen + 1 :])
            self._choose(max(0, self.chosen - 1), None)

        name = describe(self.app.ui, self.bench.trials[self.chosen].settings)
        title, body = (
            Phrase("lab.experiments.remove_title"),
            Phrase("lab.experiments.remove_body", name=name),
        )
        self.app.ask(Message(title, body, Phrase("lab.experiments.remove"), remove))

    def _say_full(self) -> None:
        self.app.ask(
            Message(
                Phrase("lab.experiments.full_title"), Phrase("lab.experiments.full", count=_MOST)
            )
        )
