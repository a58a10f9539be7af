"""The learning curves of the six features and of the patterns, on one plot as they are trained."""

from collections.abc import Sequence
from functools import partial

from game.checkers.feature_sets import PATTERNS, TEXTBOOK
from game.checkers.score import Score
from game.checkers.training import race as racing
from game.checkers.training.race import Race, Standing
from game.screens.train.curves import SHARE_AXIS
from game.ui.axes import Counting
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.jobs import Job, Workers
from game.ui.numerals import percent
from game.ui.page import Page, card, narrate
from game.ui.plot import Plot, Series, marker, series_colour
from game.ui.theme import CONTENT, CONTROL, GAP
from game.ui.timeline import Timeline
from game.ui.widgets import Button, buttons
from game.ui.wording import Phrase

_LEARNERS = {"textbook": TEXTBOOK, "patterns": PATTERNS}
_STEPS = 4  # the race; the head start; the overtaking; the finish
_SCORE_SIZE = 72


class RepresentationsView:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._job: Job[Race] | None = None
        self.race = Race.begin(0)
        self.timeline = Timeline(_STEPS, seconds_per_step=6)

    def leave(self) -> None:
        if self._job:
            self._job.cancel()
            self._job = None

    def restart(self, seed: int) -> None:
        self.leave()
        self.race = Race.begin(seed)
        self.timeline.go(0)

    def draw(self, ui: Ui, page: Page) -> None:
        if self._job is None and not self.race.is_over:
            self._job = self._workers.start(
                partial(_run, self.race), partial(setattr, self, "race")
            )
        standings, step = self.race.standings, self.timeline.advance(ui)
        sentence, marked = Phrase("lab.race.wait" if step else "lab.race.running"), None
        if self.race.is_over:
            sentence, marked = commentary(standings)[step]
        side, box = page.stage.cut_left(440 if page.wide else 360, GAP)
        title = ui.say("lab.race.title", count=racing.DEPTH)
        inside = card(ui, box, title)
        note, inside = inside.cut_top(32, 4)
        method = ui.say("lab.race.method", games=racing.GAMES_PER_SCORE, seed=self.race.seed)
        ui.text(method, note, CONTROL, ui.theme.muted)
        games = Counting(racing.CHECKPOINTS[-1])
        plot = Plot(ui, inside, games, SHARE_AXIS, ui.say("train.games_axis"))
        series = [_series(standings, name, style) for style, name in enumerate(_LEARNERS)]
        plot.draw(series, markers=marked is None)
        if marked:
            _mark(ui, plot, marked)
        shown = marked or (standings[-1] if standings else None)
        for style, (name, place) in enumerate(zip(_LEARNERS, side.rows(2, 16), strict=True)):
            _draw_learner(ui, place, name, style, shown)
        narrate(ui, page, ui.say(sentence))
        again = partial(self.restart, self.race.seed + 1)
        row = [Button(ui.say("lab.race.again"), again, "reset", "r")]
        self.timeline.draw(ui, buttons(ui, page.controls, row, from_right=True))


def _run(race: Race, job: Job[Race]) -> None:
    for further in racing.run_race(race, job.is_cancelled):
        job.report(further)


def commentary(standings: Sequence[Standing]) -> list[tuple[Phrase, Standing | None]]:
    """What to say at each step of a finished race, and the standing that it is about."""

    def about(key: str, standing: Standing, **more: object) -> tuple[Phrase, Standing]:
        scores = {name: percent(getattr(standing, name).points) for name in _LEARNERS}
        return Phrase(f"lab.race.{key}", count=standing.games, **scores, **more), standing

    early, crossing, last = (
        racing.head_start(standings),
        racing.overtaking(standings),
        standings[-1],
    )
    return [
        (Phrase("lab.race.over", count=last.games), None),
        about("head_start", early) if early else (Phrase("lab.race.no_head_start"), None),
        about("overtaken", crossing) if crossing else (Phrase("lab.race.not_overtaken"), None),
        about("finish", last, level=racing.levelling(standings).games),
    ]


def _series(standings: Sequence[Standing], name: str, style: int) -> Series:
    scores: list[tuple[int, Score]] = [(each.games, getattr(each, name)) for each in standings]
    points = [(games, score.points) for games, score in scores]
    return Series("", points, style, [(games, *score.interval) for games, score in scores])


def _mark(ui: Ui, plot: Plot, standing: Standing) -> None:
    x = plot.area.x + plot.area.w * ui.motion.ease("race mark", plot.x.share(standing.games))
    ui.line((x, plot.area.y), (x, plot.area.bottom), ui.theme.ink)
    for style, name in enumerate(_LEARNERS):
        point = plot.at(standing.games, getattr(standing, name).points)
        ui.circle(point, 15, ui.theme.card, series_colour(ui, style), 3)
        marker(ui, point, style)


def _draw_learner(ui: Ui, box: Box, name: str, style: int, standing: Standing | None) -> None:
    heading, size, figure, spread, when = (
        card(ui, box).centred(box.w - 44, 290).rows([5, 4, 12, 4, 4])
    )
    mark, heading = heading.cut_left(26, 12)
    marker(ui, mark.centre, style)
    colour, muted = series_colour(ui, style), ui.theme.muted
    ui.text(ui.say(f"lab.race.name.{name}"), heading, CONTENT + 4, colour, bold=True)
    ui.text(ui.say("lab.race.weights", count=_LEARNERS[name].size), size, CONTENT, muted)
    if standing:
        score = getattr(standing, name)
        low, high = map(percent, score.interval)
        ui.text(percent(score.points), figure, _SCORE_SIZE, colour, bold=True)
        ui.text(ui.say("lab.race.after", count=standing.games), spread, CONTENT)
        ui.text(ui.say("lab.race.interval", low=low, high=high), when, CONTROL, muted)
