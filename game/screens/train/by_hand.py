"""Weights set by hand, measured side by side with those that LMS learned."""

from functools import partial

from game.checkers.evaluator import ZERO, Evaluator, shipped_evaluator
from game.checkers.score import Score
from game.checkers.yardsticks import Yardstick, measure
from game.screens.board.names import feature_name
from game.screens.board.weights import sign_colour
from game.screens.shell.app import App
from game.screens.train.offers import save_and_play
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.jobs import Memo
from game.ui.numerals import indexed, percent, signed
from game.ui.page import Page, card, narrate
from game.ui.plot import series_colour
from game.ui.theme import CONTENT, CONTROL, GAP
from game.ui.widgets import Button, buttons, slider

_REACH = 20
_GAMES = 400
_FIXED = (Yardstick.RANDOM, Yardstick.TWO_PLY)


def _contest(mine: Evaluator) -> list[tuple[Score, Score]]:
    """Its score and LMS's against each fixed yardstick, and then against each other."""
    lms = shipped_evaluator()
    direct = measure(mine, Yardstick.EARLIER_SELF, _GAMES, earlier=lms)
    fixed = [(measure(mine, each, _GAMES), measure(lms, each, _GAMES)) for each in _FIXED]
    return [*fixed, (direct, Score(direct.losses, direct.draws, direct.wins))]


class ByHand:
    def __init__(self, app: App) -> None:
        self.app, self.evaluator = app, ZERO
        self.contests = Memo(app.workers, _contest)

    def draw(self, ui: Ui, page: Page) -> None:
        app, mine = self.app, self.evaluator
        sliders, results = page.stage.columns([6, 5], GAP)
        self._draw_sliders(ui, card(ui, sliders, ui.say("lab.hand.title")))
        inside = card(ui, results, ui.say("lab.hand.scores"), ui.say("lab.draws_count"))
        if contest := self.contests.get(mine):
            names = [ui.say(f"train.yardstick.{each}") for each in _FIXED]
            titles = [
                *(ui.say("lab.hand.against", name=n) for n in names),
                ui.say("lab.hand.direct"),
            ]
            for title, scores, box in zip(
                titles, contest, inside.inset(0, 10).rows(3, 28), strict=True
            ):
                _draw_pair(ui, box, title, scores)
            narrate(ui, page, _verdict(ui, mine, contest[-1][0]))
        row = [
            Button(ui.say("train.reset"), partial(setattr, self, "evaluator", ZERO), "reset", "r"),
            Button(ui.say("lab.hand.reveal"), self._copy_lms, keys="l"),
            *save_and_play(ui, app, ui.say("lab.hand.name"), mine),
        ]
        buttons(ui, page.controls, row, from_right=True)

    def _draw_sliders(self, ui: Ui, box: Box) -> None:
        for index, (weight, row) in enumerate(
            zip(self.evaluator.weights, box.rows(7), strict=True)
        ):
            symbol, rest = row.cut_left(48, 6)
            name, rest = rest.cut_left(244, 6)
            figure, track = rest.cut_right(64, 4)
            ui.text(indexed("w", index), symbol, CONTENT, bold=True)
            ui.text(ui.say(feature_name(index)), name, CONTENT, ui.theme.muted)
            slider(
                ui,
                ("hand", index),
                track,
                round(weight) + _REACH,
                2 * _REACH,
                partial(self._set, index),
                origin=0.5,
            )
            ui.text(signed(weight, 0), figure, CONTENT, sign_colour(ui, weight), "right", True)

    def _set(self, index: int, notch: int) -> None:
        weights = list(self.evaluator.weights)
        weights[index] = float(notch - _REACH)
        self.evaluator = Evaluator(weights=tuple(weights))

    def _copy_lms(self) -> None:
        self.evaluator = Evaluator(
            weights=tuple(float(round(w)) for w in shipped_evaluator().weights)
        )


def _draw_pair(ui: Ui, box: Box, title: str, scores: tuple[Score, Score]) -> None:
    heading, *rows = box.rows(3, 6)
    ui.text(title, heading, CONTENT)
    for style, (who, score, row) in enumerate(zip(("you", "lms"), scores, rows, strict=True)):
        name, rest = row.cut_left(84, 8)
        figure, track = rest.cut_right(96, 8)
        track, colour = track.centred(track.w, 36), series_colour(ui, style)
        ui.text(ui.say(f"lab.hand.{who}"), name, CONTROL, colour, bold=True)
        ui.panel(track, ui.theme.well, radius=6)
        ui.panel(
            track._replace(w=track.w * ui.motion.ease((title, who), score.points)), colour, radius=6
        )
        low, high = (track.x + track.w * share for share in score.interval)
        level = track.bottom + 8
        ui.line((low, level), (high, level), ui.theme.ink)
        for x in low, high:
            ui.line((x, level - 6), (x, level + 6), ui.theme.ink)
        ui.text(percent(score.points), figure, CONTENT, align="right", bold=True)


def _verdict(ui: Ui, mine: Evaluator, direct: Score) -> str:
    if not any(mine.weights):
        return ui.say("lab.hand.invite")
    low, high = direct.interval
    key = "ahead" if low > 0.5 else "behind" if high < 0.5 else "level"
    return ui.say(
        f"lab.hand.{key}",
        score=percent(direct.points),
        games=direct.games,
        low=percent(low),
        high=percent(high),
    )
