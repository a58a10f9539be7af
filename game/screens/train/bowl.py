"""The error surface over two weights, with stochastic and batch descent walking down it."""

import math
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from game.checkers.settings import DEFAULT_ETA
from game.checkers.training import specimens
from game.screens.board.names import feature_name
from game.screens.train.contours import BATCH, STOCHASTIC, draw_contours, draw_path
from game.screens.train.setup import ETAS, stable_forms
from game.ui.controls import Region
from game.ui.dialog import form
from game.ui.frame import Ui
from game.ui.geometry import Box, Point, clamp
from game.ui.jobs import Memo, Workers
from game.ui.menu import menu
from game.ui.numerals import indexed, number, plain
from game.ui.page import Page, card, narrate, waiting
from game.ui.plot import marker, series_colour
from game.ui.theme import CONTENT, GAP
from game.ui.timeline import Timeline
from game.ui.widgets import Button, buttons, choices, dial
from game.ui.wording import Phrase
from learners.arrays import Floats
from learners.lms.bowl import Bowl
from learners.lms.dense import Fit, fit
from learners.lms.forms import UpdateForm

_PASSES = 30
_ROWS = specimens.BOWL_EXAMPLES
# The examples seen at each step of the timeline: one by one through the first pass, then by passes.
_SEEN = (*range(_ROWS), *range(_ROWS, _ROWS * _PASSES + 1, _ROWS))
_BOOKS_ETA = 0.1
_REACH = 20.0
_NEAR = _REACH / 8  # to the minimum, as the eye judges it on the plot


@dataclass(frozen=True)
class Knobs:
    across: int = 1
    up: int = 2
    offset: Point = (-17.0, 5.0)  # of the start from the minimum
    update: UpdateForm = UpdateForm.RAW
    eta: float = 0.001
    batch_eta: float = 0.0002


@dataclass(frozen=True)
class Descents:
    knobs: Knobs
    bowl: Bowl
    stochastic: Fit
    batch: Fit


class BowlView:
    def __init__(self, workers: Workers) -> None:
        self.knobs = Knobs()
        self.descents = Memo(workers, _descend)
        self.timeline = Timeline(len(_SEEN), seconds_per_step=0.5)
        self.timeline.chapters = (_ROWS,)
        self.timeline.go(self.timeline.last)

    def draw(self, ui: Ui, page: Page) -> None:
        descents, seen = self.descents.get(self.knobs), _SEEN[self.timeline.advance(ui)]
        if descents is None:
            waiting(ui, page)
            return
        panel, stage = page.stage.cut_right(620 if page.wide else 540, GAP)
        walked = descents.stochastic.path[: seen + 1], descents.batch.path[: seen // _ROWS + 1]
        self._draw_stage(ui, card(ui, stage), descents, walked)
        blown = [
            fitted.diverged and len(path) == len(fitted.path)
            for fitted, path in zip((descents.stochastic, descents.batch), walked, strict=True)
        ]
        errors = [
            ui.say("lab.bowl.stopped")
            if stopped
            else f"E = {number(descents.bowl.error(path[-1]), 0)}"
            for path, stopped in zip(walked, blown, strict=True)
        ]
        axes, rest = panel.cut_top(160, 14)
        lowest, rest = rest.cut_bottom(76, 14)
        stochastic, batch = rest.rows([306, 160], 14)
        self._draw_axes(ui, card(ui, axes))
        self._draw_stochastic(
            ui, _method(ui, stochastic, STOCHASTIC, "stochastic", errors[0]), blown[0]
        )
        self._draw_eta(ui, _method(ui, batch, BATCH, "batch", errors[1]), "batch_eta")
        least = f"E = {number(descents.bowl.error(descents.bowl.minimum), 0)}"
        _method(ui, lowest, None, "minimum", least)
        if blown[0]:
            self.timeline.playing = False
        trouble = _trouble(ui, descents, blown[0])
        narrate(ui, page, trouble or _progress(ui, descents, seen), warning=bool(trouble))
        self.timeline.draw(ui, page.controls)

    def _turn(self, name: str, value: object) -> None:
        self.knobs = replace(self.knobs, **{name: value})  # type: ignore[arg-type]

    def _try_the_book(self, ui: Ui) -> None:
        self._use(UpdateForm.RAW, _BOOKS_ETA)
        self.timeline.replay(ui)

    def _use(self, update: UpdateForm, eta: float | None = None) -> None:
        self.timeline.go(self.timeline.last)
        self.knobs = replace(self.knobs, update=update, eta=eta or DEFAULT_ETA[update])

    def _draw_stage(
        self, ui: Ui, box: Box, descents: Descents, walked: tuple[Floats, Floats]
    ) -> None:
        knobs, lowest = descents.knobs, descents.bowl.minimum
        # The view pulls back to follow a path that is running away.
        furthest = max(float(np.abs(path - lowest).max()) for path in walked)
        zoom = math.log(1.1 * furthest / _REACH) if furthest > 2 * _REACH else 0
        reach = _REACH * math.exp(ui.motion.ease("zoom", zoom))
        plot = draw_contours(
            ui, box, descents.bowl, reach, indexed("w", knobs.across), indexed("w", knobs.up)
        )
        for path, style in zip(walked, (STOCHASTIC, BATCH), strict=True):
            draw_path(ui, plot, path, style)
        start, unit = plot.at(*(lowest + self.knobs.offset)), plot.area.h / (2 * reach)

        def put(across: float, up: float) -> None:
            wide = _REACH * plot.area.w / plot.area.h
            self._turn("offset", (clamp(across, -wide, wide), clamp(up, -_REACH, _REACH)))

        def drag(point: Point) -> None:
            x, y = plot.area.centre
            put((point[0] - x) / unit, (y - point[1]) / unit)

        def nudge(across: int, down: int) -> None:
            put(self.knobs.offset[0] + across, self.knobs.offset[1] - down)

        ui.region(Region("start", plot.area, press=drag, drag=drag, arrows=nudge))
        ui.circle(start, 17, ui.theme.card, ui.theme.ink, 5)
        ui.circle(start, 6, ui.theme.ink)

    def _draw_axes(self, ui: Ui, box: Box) -> None:
        names = "across", "up"
        places = form(ui, box, [ui.say(f"lab.bowl.{name}") for name in names])
        for name, other, place in zip(names, reversed(names), places, strict=True):
            free = [index for index in range(7) if index != getattr(self.knobs, other)]
            options = {i: f"{indexed('w', i)}  {ui.say(feature_name(i))}" for i in free}
            menu(ui, name, place, options, getattr(self.knobs, name), partial(self._turn, name))

    def _draw_stochastic(self, ui: Ui, box: Box, blown: bool) -> None:
        forms, eta, offers = box.centred(box.w, min(box.h, 210)).rows(3, 14)
        names = {
            f: ui.say(f"train.update_name.{f}") for f in (UpdateForm.RAW, UpdateForm.NORMALISED)
        }
        choices(ui, "form", forms, names, self.knobs.update, self._use)
        self._draw_eta(ui, eta, "eta")
        try_it = Button(
            ui.say("lab.bowl.try_book", eta=_BOOKS_ETA), partial(self._try_the_book, ui), keys="b"
        )
        buttons(ui, offers, stable_forms(ui, self._use) if blown else [try_it])

    def _draw_eta(self, ui: Ui, box: Box, name: str) -> None:
        options = {eta: f"η = {plain(eta)}" for eta in ETAS}
        dial(ui, name, box, options, getattr(self.knobs, name), partial(self._turn, name), 150)


def _descend(knobs: Knobs) -> Descents:
    bowl = specimens.bowl().section((knobs.across, knobs.up))
    descend = partial(
        fit,
        bowl.features,
        bowl.targets,
        passes=_PASSES,
        start=bowl.minimum + knobs.offset,
        keep_path=True,
    )
    stochastic = descend(eta=knobs.eta, update=knobs.update)
    return Descents(knobs, bowl, stochastic, descend(eta=knobs.batch_eta, update=UpdateForm.BATCH))


def _method(ui: Ui, box: Box, style: int | None, name: str, error: str) -> Box:
    heading, inside = card(ui, box).cut_top(46, 6)
    mark, words = heading.cut_left(28, 10)
    if style is None:
        ui.icon("close", mark.centre, ui.theme.ink, 34)
    else:
        marker(ui, mark.centre, style)
    colour = ui.theme.ink if style is None else series_colour(ui, style)
    ui.text(ui.say(f"lab.bowl.{name}"), words, CONTENT, colour, bold=True)
    ui.text(error, words, CONTENT, align="right")
    return inside


def _trouble(ui: Ui, descents: Descents, blown: bool) -> str:
    knobs, bowl = descents.knobs, descents.bowl
    if blown:
        length = float(np.max(np.sum(bowl.features**2, axis=1)))
        overshoot = number(knobs.eta * length if knobs.update is UpdateForm.RAW else knobs.eta)
        steps = len(descents.stochastic.path) - 1
        return ui.say(f"lab.bowl.blown_{knobs.update}", overshoot=overshoot, count=steps)
    if knobs.batch_eta > bowl.steepest_stable_eta:
        return ui.say("lab.bowl.batch_blown", eta=plain(float(f"{bowl.steepest_stable_eta:.2g}")))
    return ""


def _progress(ui: Ui, descents: Descents, seen: int) -> str:
    if seen == 0:
        return ui.say("lab.bowl.begin", rows=_ROWS)
    if seen < _ROWS:
        return ui.say("lab.bowl.within", count=seen, rows=_ROWS)
    last_pass = descents.stochastic.path[seen - _ROWS : seen + 1]
    distances = np.linalg.norm(last_pass - descents.bowl.minimum, axis=1)
    state = "hovering" if distances.max() < _NEAR else "short"
    if np.ptp(last_pass, axis=0).max() > _REACH:
        state = "bouncing"
    lms = Phrase(f"lab.bowl.{state}")
    return ui.say("lab.bowl.passes", count=seen // _ROWS, steps=seen, lms=lms)
