"""A learner that studies the games of a PDN file, beside one with another kind of experience."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.checkers.pdn.model import Record
from game.checkers.settings import Experience, TrainingSettings
from game.checkers.training.casebook import Casebook, Unusable
from game.checkers.training.run import Trial
from game.checkers.yardsticks import Yardstick
from game.screens.play.shelf import Shelf
from game.screens.shell.app import App
from game.screens.train.bench import (
    Bench,
    clearly_above,
    draw_curves,
    labelled,
    series_of,
    yardstick_menu,
)
from game.screens.train.offers import save_and_play
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.jobs import Memo
from game.ui.menu import menu
from game.ui.numerals import percent, whole
from game.ui.page import Page, card, narrate, spinner
from game.ui.plot import Plot, Series, legend
from game.ui.theme import CONTENT, CONTROL, CONTROL_HEIGHT, GAP, NARRATION
from game.ui.timeline import step_through
from game.ui.widgets import Button, buttons
from game.ui.wording import Phrase


@dataclass(frozen=True, eq=False)
class Source:
    name: str
    records: Sequence[Record]


class FromFile:
    def __init__(self, app: App, kinds: Bench) -> None:
        """`kinds` has a trial for each other kind of experience."""
        self.app, self._kinds = app, kinds
        self.shelf = Shelf(app, bool)
        self.source: Source | None = None
        self.bench: Bench | None = None
        self.yardstick = Yardstick.TWO_PLY
        self._rivals = [trial.settings.experience for trial in kinds.trials]
        self.rival = Experience.GAMES
        self._read = self.shelf.records
        self._casebooks: Memo[Source, Casebook] = Memo(app.workers, lambda s: Casebook(s.records))

    def leave(self) -> None:
        self.shelf.cancel()
        if self.bench:
            self.bench.stop()

    def study(self, source: Source) -> None:
        self.leave()
        self.source, self.bench = source, None

    def draw(self, ui: Ui, page: Page) -> None:
        if self.shelf.records is not self._read:
            self._read = self.shelf.records
            self.study(Source(self.shelf.name, self._read))
        if self.shelf.loading:
            name, share = self.shelf.loading
            spinner(ui, page.stage, ui.say("games.reading", name=name, share=share))
        elif self.source is None:
            self._invite(ui, page)
        elif (casebook := self._casebooks.get(self.source)) and self._casebooks.is_current(
            self.source
        ):
            self._draw_study(ui, page, self.source.name, casebook)
        else:
            spinner(ui, page.stage, ui.say("common.loading"))

    def _invite(self, ui: Ui, page: Page) -> None:
        words, openers = card(ui, page.stage).centred(900, 270).cut_top(100, GAP)
        ui.paragraph(ui.say("lab.file.empty"), words, NARRATION, ui.theme.muted, "centre")
        self._draw_openers(ui, openers.centred(440, openers.h))
        narrate(ui, page, ui.say("lab.file.invite"))

    def _draw_openers(self, ui: Ui, box: Box) -> None:
        play: Any = self.app.screen("play")
        shelf = play.shelf

        def borrow() -> None:
            name = f"{shelf.name}: {shelf.query}" if shelf.query else shelf.name
            self.study(Source(name, [shelf.records[index] for index in shelf.found]))

        row = [
            Button(
                ui.say("games.menu.open"),
                self.shelf.browse,
                "folder",
                "o ctrl+o",
                "plain" if self.source else "primary",
            ),
            Button(ui.say("lab.file.borrow"), borrow if shelf.found else None, keys="u"),
        ]
        for button in row:
            place, box = box.cut_top(CONTROL_HEIGHT, 12)
            button.draw(ui, place)

    def _draw_study(self, ui: Ui, page: Page, name: str, casebook: Casebook) -> None:
        side, box = page.stage.cut_left(480 if page.wide else 420, GAP)
        openers, side = side.cut_bottom(2 * CONTROL_HEIGHT + 12, 16)
        self._draw_openers(ui, openers)
        rivals = _draw_tally(ui, card(ui, side), name, casebook)
        if not casebook.usable:
            ui.text(ui.say("lab.file.no_curve"), card(ui, box), NARRATION, ui.theme.muted, "centre")
            narrate(ui, page, ui.say("lab.file.useless"), warning=True)
            return
        place = self._rivals.index(self.rival)
        other = self._kinds.trials[place]
        if self.bench is None:
            settings = TrainingSettings(experience=Experience.GAMES)
            trial = Trial.begin(settings, max(other.games, casebook.usable), len(other.runs))
            self.bench = Bench(self.app, None, (trial,), casebook)
        self.bench.work([self.yardstick])
        self._kinds.work([self.yardstick], only=place)
        names = {kind: ui.say(f"train.experience_name.{kind}") for kind in self._rivals}
        trials = self.bench.trials[0], other
        own, rival = (series_of(trial, self.yardstick, style) for style, trial in enumerate(trials))
        series = [labelled(own, ui.say("lab.file.own")), labelled(rival, names[self.rival])]
        inside = yardstick_menu(
            ui, card(ui, box), self.yardstick, partial(setattr, self, "yardstick")
        )
        plot = draw_curves(ui, legend(ui, inside, series), trials, series)
        if casebook.usable < other.games:
            _mark_repeats(ui, plot, casebook.usable)
        self._draw_rivals(ui, rivals, names)
        working = self.bench.working or self._kinds.working
        narrate(
            ui,
            page,
            ui.say(
                Phrase("lab.file.working")
                if working
                else _verdict(own, rival, names[self.rival], len(other.runs))
            ),
        )
        self._draw_buttons(ui, page.controls, name, self.bench)

    def _draw_rivals(self, ui: Ui, box: Box, names: dict[Experience, str]) -> None:
        choose = partial(setattr, self, "rival")
        place, box = box.cut_bottom(56, 4)
        ui.text(ui.say("lab.file.compare"), box.cut_bottom(40)[0], CONTENT, bold=True)
        menu(ui, "rival", place, names, self.rival, choose)
        step_through(ui, self._rivals, self.rival, choose)

    def _draw_buttons(self, ui: Ui, box: Box, name: str, bench: Bench) -> None:
        # The games may be a search's, or pasted, so no command would make these weights again.
        learner = replace(bench.trials[0].runs[0].state.evaluator(), command="")
        name = ui.say("lab.file.evaluator_name", name=name)
        row = save_and_play(ui, self.app, name, None if bench.working else learner)
        buttons(ui, box, row, from_right=True)


def _draw_tally(ui: Ui, box: Box, name: str, casebook: Casebook) -> Box:
    """How many games are used, and why the others are not. Returns the room below."""
    place, box = box.cut_top(44)
    ui.text(name, place, CONTENT, bold=True, may_cut=True)
    place, box = box.cut_top(64)
    count = ui.say("games.count", found=casebook.usable, total=casebook.total)
    ui.text(count, place, NARRATION + 4, ui.theme.accent, bold=True)
    place, box = box.cut_top(36, 20)
    ui.text(ui.say("lab.file.usable"), place, CONTENT)
    if casebook.left_out:
        place, box = box.cut_top(44)
        ui.text(ui.say("lab.file.left_out_title"), place, CONTENT, bold=True)
    for reason in filter(casebook.left_out.get, Unusable):
        place, box = box.cut_top(42)
        ui.text(ui.say(f"lab.file.left_out.{reason}"), place, CONTENT, ui.theme.muted)
        ui.text(whole(casebook.left_out[reason]), place, CONTENT, align="right", bold=True)
    return box


def _mark_repeats(ui: Ui, plot: Plot, games: int) -> None:
    x, area = plot.at(games, 0)[0], plot.area
    ui.line((x, area.y), (x, area.bottom), ui.theme.edge)
    words, line = ui.say("lab.file.repeats"), Box(area.x, area.y + 4, area.w, 34)
    if x > area.centre[0]:
        ui.text(words, line._replace(w=x - area.x - 10), CONTROL, ui.theme.muted, "right")
    else:
        ui.text(words, line.cut_left(x - area.x, 10)[1], CONTROL, ui.theme.muted)


def _verdict(own: Series, rival: Series, name: str, seeds: int) -> Phrase:
    """The two are compared after the same number of games, however long the file."""
    count, (total, final) = len(rival.points), own.points[-1]
    key = "verdict_long" if len(own.points) > count else "verdict"
    own = own._replace(points=own.points[:count], band=own.band[:count])
    verdict = "close"
    if clearly_above(own, rival) or clearly_above(rival, own):
        verdict = "better" if clearly_above(own, rival) else "worse"
    return Phrase(
        f"lab.file.{key}",
        total=int(total),
        final=percent(final),
        games=int(rival.points[-1][0]),
        own=percent(own.points[-1][1]),
        other=percent(rival.points[-1][1]),
        name=name,
        verdict=Phrase(f"lab.file.{verdict}", count=seeds),
    )
