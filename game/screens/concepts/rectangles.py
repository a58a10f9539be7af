"""Candidate-Elimination with rectangles for hypotheses, on points that the user places."""

from functools import lru_cache, partial

from game.screens.concepts.writing import draw_sign
from game.ui.axes import Linear
from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Box, Point, clamp
from game.ui.numerals import indexed
from game.ui.page import Page, card, narrate
from game.ui.plot import Plot, series_colour
from game.ui.scrolling import scrolled_rows
from game.ui.theme import CONTENT, CONTROL, GAP, NARRATION, TITLE, mix
from game.ui.timeline import Timeline
from game.ui.widgets import Button, buttons, choices
from learners.concepts.candidate_elimination import eliminate, first_boundaries, lies_between
from learners.concepts.language import Example
from learners.concepts.rectangles import Rectangle, Rectangles
from learners.concepts.revision import Boundaries
from learners.tables.table import Table

Points = tuple[Example[tuple[int, int]], ...]
_LANGUAGE = Rectangles()
_EVERY_RECTANGLE = _LANGUAGE.all()
EXERCISE: Points = tuple(
    Example((x, y), positive)
    for x, y, positive in (
        (4, 4, True), (1, 3, False), (5, 3, True), (5, 8, False),
        (9, 4, False), (6, 5, True), (5, 1, False), (2, 6, False),
    )
)  # fmt: skip


@lru_cache(maxsize=256)
def _learned(points: Points) -> tuple[Boundaries[Rectangle], int]:
    boundaries = first_boundaries(_LANGUAGE)
    for revision in eliminate(_LANGUAGE, points):
        boundaries = revision.after
    return boundaries, sum(lies_between(_LANGUAGE, boundaries, h) for h in _EVERY_RECTANGLE)


class RectanglesView:
    def __init__(self) -> None:
        self.timeline = Timeline(seconds_per_step=1.5)
        self.placing, self.cursor = True, (5, 5)
        self._use(EXERCISE)

    def draw(self, ui: Ui, page: Page, table: Table) -> None:
        points = self.points[: self.timeline.advance(ui)]
        boundaries, size = _learned(points)
        stage, panel = page.stage.cut_left(min(page.stage.h + 30, page.stage.w - 520), GAP)
        axis = Linear(-0.6, _LANGUAGE.highest + 0.6)
        plot = Plot(ui, card(ui, stage), axis, axis, grid=False)
        self._draw_grid(ui, plot, boundaries, points)
        tools, listing = panel.cut_top(56 * 2 + 14, 16)
        signs, actions = tools.rows(2, 14)
        options = {
            True: ui.say("concepts.boxes.place_positive"),
            False: ui.say("concepts.boxes.place_negative"),
        }
        choices(ui, "placing", signs, options, self.placing, partial(setattr, self, "placing"))
        ui.shortcut(
            "s",
            ui.say("concepts.boxes.other_sign"),
            partial(setattr, self, "placing", not self.placing),
        )
        row = [
            Button(ui.say("concepts.boxes.clear"), partial(self._use, ()), "bin", "c"),
            Button(ui.say("concepts.boxes.exercise"), partial(self._use, EXERCISE), "reset", "r"),
        ]
        buttons(ui, actions, row)
        _draw_listing(ui, card(ui, listing), boundaries, size)
        last = "positive" if points and points[-1].positive else "negative"
        key = (
            "start"
            if not points
            else "empty"
            if not size
            else "end"
            if points == self.points
            else last
        )
        narrate(ui, page, ui.say(f"concepts.boxes.{key}", count=len(boundaries.general)))
        self.timeline.draw(ui, page.controls)

    def _use(self, points: Points) -> None:
        self.points = points
        self.timeline.resize(len(points) + 1)
        self.timeline.go(len(points))

    def _place(self, place: tuple[int, int]) -> None:
        """Add a point, or take away the one that is there."""
        shown = self.points[: self.timeline.position]
        others = tuple(point for point in shown if point.instance != place)
        self._use(others if others != shown else (*shown, Example(place, self.placing)))

    def _draw_grid(
        self, ui: Ui, plot: Plot, boundaries: Boundaries[Rectangle], points: Points
    ) -> None:
        theme, highest = ui.theme, _LANGUAGE.highest

        def outline(key: object, h: Rectangle, margin: float) -> Box:
            corners = plot.at(h.a - margin, h.d + margin), plot.at(h.b + margin, h.c - margin)
            start = plot.area[:2], (plot.area.right, plot.area.bottom)
            (x, y), (right, bottom) = (
                ui.motion.travel((key, n), c, start[n] if key != "s" else None)
                for n, c in enumerate(corners)
            )
            return Box(x, y, right - x, bottom - y)

        real = [g for g in boundaries.general if g != _LANGUAGE.nothing]
        general = [outline(index, g, 0.5 - 0.07 * (index % 3)) for index, g in enumerate(real)]
        for box in general:
            ui.panel(box, mix(theme.card, theme.edge, 0.1), radius=12)
        for s in set(boundaries.specific) - {_LANGUAGE.nothing}:
            ui.panel(
                outline("s", s, 0.28), mix(theme.card, theme.positive, 0.22), theme.positive, 12, 5
            )
        for index, box in enumerate(general):
            ui.panel(box, None, series_colour(ui, index), 12, 4)
            if len(general) <= 5:
                tag = Box.around((box.x + 36 + 44 * index, box.y), 40, 34)
                ui.panel(tag, series_colour(ui, index), radius=8)
                ui.uncount(tag)
                ui.text(
                    indexed("g", index + 1), tag.moved(0, -4), CONTROL, theme.card, "centre", True
                )
        for x in range(highest + 1):
            for y in range(highest + 1):
                ui.circle(plot.at(x, y), 3.5, theme.edge)
        for place, positive in points:
            draw_sign(ui, plot.at(*place), positive, 19)

        def press(point: Point) -> None:
            shares = (
                (point[0] - plot.area.x) / plot.area.w,
                (plot.area.bottom - point[1]) / plot.area.h,
            )
            x, y = (
                int(clamp(round(share * (highest + 1.2) - 0.6), 0, highest)) for share in shares
            )
            self._place((x, y))

        def move(across: int, down: int) -> None:
            x, y = self.cursor
            self.cursor = int(clamp(x + across, 0, highest)), int(clamp(y - down, 0, highest))

        ui.region(Region("grid", plot.area, partial(self._place, self.cursor), press, arrows=move))
        if ui.controls.focus == "grid":
            ui.circle(plot.at(*self.cursor), 26, None, theme.ink)


def _draw_listing(ui: Ui, box: Box, boundaries: Boundaries[Rectangle], size: int) -> None:
    counter, rows = box.cut_top(72, 8)
    ui.text(f"{size:,} {ui.say('concepts.hypotheses', count=size)}", counter, TITLE, bold=True)
    members = [("S", ui.theme.positive_text, s) for s in boundaries.specific]
    members += [
        (indexed("g", n + 1), series_colour(ui, n), g) for n, g in enumerate(boundaries.general)
    ]

    def draw_member(index: int, row: Box) -> None:
        name, colour, h = members[index]
        label, words = row.cut_left(72)
        ui.text(name, label, NARRATION, colour, bold=True)
        text = "∅" if h == _LANGUAGE.nothing else f"{h.a} ≤ x ≤ {h.b},  {h.c} ≤ y ≤ {h.d}"
        ui.text(text, words, NARRATION if words.w > 480 else CONTENT)

    scrolled_rows(ui, "members", rows, len(members), 64, draw_member)
