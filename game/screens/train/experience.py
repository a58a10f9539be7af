"""Kinds of training experience: compared, taught by hand, mismatched, and read from a file."""

from functools import partial

from game.checkers.settings import Experience, TrainingSettings
from game.checkers.training.run import Trial
from game.checkers.yardsticks import Yardstick
from game.screens.shell.app import App
from game.screens.train.asking import Asking
from game.screens.train.bench import (
    Bench,
    SavedTrials,
    clearly_above,
    draw_curves,
    draw_entry,
    labelled,
    series_of,
    yardstick_menu,
)
from game.screens.train.from_file import FromFile
from game.screens.train.parted import Parted
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.numerals import percent
from game.ui.page import Page, card, narrate
from game.ui.plot import Series, legend
from game.ui.theme import CONTROL, GAP
from game.ui.timeline import step_through

KINDS = (
    Experience.TEACHER,
    Experience.GAMES,
    Experience.QUESTIONS,
    Experience.NEW_BOARDS,
    Experience.VARIATIONS,
)
_GAMES, _SEEDS = 100, 3
_MISMATCHED = (Experience.GAMES, Experience.WEAK_GAMES)
_JUDGES = (Yardstick.RANDOM, Yardstick.FOUR_PLY)
_MISMATCH_GAMES, _MISMATCH_LOOKAHEAD = 300, 3
_MISMATCH_POINTS = (0, 1, 3, 10, 30, 100)  # few, as the test games are searched deeply


def _trials(kinds: tuple[Experience, ...], games: int, lookahead: int = 1) -> tuple[Trial, ...]:
    each = (TrainingSettings(experience=kind, lookahead=lookahead) for kind in kinds)
    return tuple(Trial.begin(settings, games, _SEEDS) for settings in each)


def _kept_bench(
    app: App, name: str, trials: tuple[Trial, ...], points: tuple[int, ...] = ()
) -> Bench:
    """These runs are the same every time, so a lecture need wait for them only once."""
    file = f"results/{name}.json"
    saved = app.keeper.restore(file, SavedTrials)
    if saved and [(t.settings, t.games) for t in saved.trials] == [
        (t.settings, t.games) for t in trials
    ]:
        trials = saved.trials
    return Bench(app, file, trials, points=points)


class ExperienceView(Parted):
    def __init__(self, app: App) -> None:
        self.kinds = _kept_bench(app, "kinds", _trials(KINDS, _GAMES))
        self.mismatch = _kept_bench(
            app,
            "mismatch",
            _trials(_MISMATCHED, _MISMATCH_GAMES, _MISMATCH_LOOKAHEAD),
            _MISMATCH_POINTS,
        )
        self.asking = Asking(app)
        self.yardstick = Yardstick.TWO_PLY
        self.focus: int | None = None
        self.from_file = FromFile(app, self.kinds)
        views = {
            "compare": self._compare,
            "ask": self.asking.draw,
            "mismatch": self._mismatch,
            "file": self.from_file.draw,
        }
        super().__init__("lab.experience", views)

    def leave(self) -> None:
        self.kinds.stop()
        self.mismatch.stop()
        self.from_file.leave()

    def _compare(self, ui: Ui, page: Page) -> None:
        self.kinds.work([self.yardstick])
        trials, focus = self.kinds.trials, self.focus
        series = [
            series_of(trial, self.yardstick, style, faint=focus not in (None, style))
            for style, trial in enumerate(trials)
        ]
        names = [ui.say(f"train.experience_name.{kind}") for kind in KINDS]
        entries, plot = page.stage.cut_left(480 if page.wide else 450, GAP)
        for index, box in enumerate(entries.rows(len(KINDS), 12)):
            detail = ui.say(f"lab.experience.feedback.{KINDS[index]}")
            choose = partial(setattr, self, "focus", None if focus == index else index)
            draw_entry(ui, box, names[index], detail, series[index], focus == index, choose)
        inside = yardstick_menu(
            ui, card(ui, plot), self.yardstick, partial(setattr, self, "yardstick")
        )
        # Five bands at once hide the curves, so only the one in focus has its band.
        draw_curves(
            ui, inside, trials, [s._replace(band=()) if focus is None else s for s in series]
        )
        if focus is not None:
            sentence = ui.say(f"lab.experience.about.{KINDS[focus]}")
        elif self.kinds.working:
            sentence = ui.say("lab.experience.working")
        else:
            sentence = _ranking(ui, names, series)
        narrate(ui, page, sentence)
        if focus is not None:
            _footnote(ui, page.controls)
        step_through(ui, [None, *range(len(KINDS))], focus, partial(setattr, self, "focus"))

    def _mismatch(self, ui: Ui, page: Page) -> None:
        self.mismatch.work(_JUDGES)
        trials, finals = self.mismatch.trials, []
        for judge, box in zip(_JUDGES, page.stage.columns(2, GAP), strict=True):
            series = [
                labelled(series_of(trial, judge, style), ui.say(f"lab.experience.studied.{kind}"))
                for style, (kind, trial) in enumerate(zip(_MISMATCHED, trials, strict=True))
            ]
            inside = card(ui, box, ui.say(f"lab.experience.judged.{judge}"))
            draw_curves(ui, legend(ui, inside, series), trials, series)
            finals.append(series)
        if self.mismatch.working:
            narrate(ui, page, ui.say("lab.experience.mismatch_working"))
        else:
            narrate(ui, page, _cost(ui, *finals))
        _footnote(ui, page.controls)


def _footnote(ui: Ui, box: Box) -> None:
    ui.text(ui.say("lab.band_seeds", count=_SEEDS), box, CONTROL, ui.theme.muted, "right")


def _ranking(ui: Ui, names: list[str], series: list[Series]) -> str:
    worst, *_, best = sorted(series, key=lambda line: line.points[-1][1])
    return ui.say(
        "lab.experience.ranking" if clearly_above(best, worst) else "lab.experience.ranking_close",
        games=_GAMES,
        best=names[best.style],
        high=percent(best.points[-1][1]),
        worst=names[worst.style],
        low=percent(worst.points[-1][1]),
    )


def _cost(ui: Ui, against_weak: list[Series], against_strong: list[Series]) -> str:
    matched, mismatched = against_strong
    verdict = "close"
    if clearly_above(matched, mismatched) or clearly_above(mismatched, matched):
        verdict = "costs" if clearly_above(matched, mismatched) else "pays"
    shares = [percent(line.points[-1][1]) for line in (*against_weak, *against_strong)]
    return ui.say(
        f"lab.experience.mismatch_{verdict}",
        **dict(zip(("strong_easy", "weak_easy", "strong", "weak"), shares, strict=True)),
    )
