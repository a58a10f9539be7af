"""Draws steps off screen, one frame at a time, with the controls left out."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import pygame

from game.screens.lessons.director import Director
from game.screens.shell.app import App
from game.ui.frame import Ui
from game.ui.page import Page
from game.ui.script import Place
from game.ui.theme import CONTENT, NARRATION
from game.ui.widgets import progress_bar

MAX_PAGES = 300
FRAME_SECONDS = 0.05
_MOST_MOVING_FRAMES = 14
# These may draw examples of their own, so the name of the table in use would mislead.
_OWN_EXAMPLES = ("collapse", "rectangles", "entropy", "overfitting", "biases")


class Frame(NamedTuple):
    surface: pygame.Surface  # to be copied at once: the next frame is drawn on it
    said: str
    still: bool  # the step's last frame
    done: float  # the share of the whole


Frames = Iterator[Frame | None]  # None while workers have yet to answer


class Camera:
    def __init__(self, like: Ui, size: tuple[int, int], moving: bool) -> None:
        self.ui = Ui()
        self.ui.language, self.ui.theme = like.language, like.theme
        self.ui.motion.reduced, self.ui.hints = not moving, False
        self._surface, self._now = pygame.Surface(size), 0.0

    def shoot(
        self,
        draw: Callable[[Ui, Page], object],
        busy: Callable[[], bool],
        done: Callable[[], float],
    ) -> Frames:
        """The frames of one step: those in which things move, and then the still."""
        ui, calm = self.ui, 0
        while calm < 2:  # a view asks for its results as it draws, and may then ask for more
            self._draw(draw)
            calm = 0 if busy() else calm + 1
            while busy():  # drawing meanwhile would only slow the workers
                yield None
        for _ in range(_MOST_MOVING_FRAMES):
            if ui.motion.reduced or ui.motion.next_frame > self._now:
                break
            self._now += FRAME_SECONDS
            self._draw(draw)
            yield Frame(self._surface, ui.script.said, False, done())
        self._now += 5
        self._draw(draw)
        yield Frame(self._surface, ui.script.said, True, done())

    def _draw(self, draw: Callable[[Ui, Page], object]) -> None:
        self.ui.begin(self._surface, self._now)
        draw(self.ui, Page.of(self.ui))


def film_view(
    camera: Camera,
    app: App,
    busy: Callable[[], bool],
    only: Place | None,
    prepare: Callable[[], object] = bool,
) -> Frames:
    """Every step of the view that the app is showing, or only one."""
    ui, place = camera.ui, only or 0

    def draw(ui: Ui, page: Page) -> None:
        prepare()
        ui.script.place = place
        app.draw(ui, page)
        _draw_caption(ui, page, app)

    def done() -> float:
        steps = ui.script.steps
        return (steps.shown + 1) / min(steps.last + 1, MAX_PAGES) if steps and only is None else 1

    while True:
        yield from camera.shoot(draw, busy, done)
        if done() >= 1 or ui.script.steps is None:
            return
        place = ui.script.steps.shown + 1


def film_lesson(camera: Camera, director: Director, one: bool = False) -> Frames:
    """The director must be the export's own, as its screens are closed afterwards."""
    workers = director.app.workers

    def busy() -> bool:
        if not director.step.values.get("speed"):
            return workers.busy
        # Watch trains for as long as it is let, so wait only for its first game.
        train: Any = director.app.screen("train")
        return train.views["watch"].session.round is None

    def done() -> float:
        return 1 if one else (director.index + 1) / len(director.lesson.steps)

    try:
        while True:
            yield from camera.shoot(director.draw, busy, done)
            if one or not director.next():
                return
    finally:
        director.app.close()


def _draw_caption(ui: Ui, page: Page, app: App) -> None:
    """In place of the header and the controls: what is shown, and which step of it."""
    screen, theme = app.screen(app.showing), ui.theme
    for box in page.bars(ui):
        ui.fill(box, theme.paper)
        ui.uncount(box)
    title = ui.say(f"home.{app.showing}.title")
    if tab := getattr(screen, "tab", None):
        title += " · " + ui.say(f"{app.showing}.tab.{tab}")
    taken = ui.text(title, page.header, NARRATION, bold=True)
    table = getattr(getattr(screen, "desk", None), "table", None)
    if table is not None and tab not in _OWN_EXAMPLES:
        ui.text(
            table.name,
            page.header.cut_left(taken.w, 32)[1],
            CONTENT,
            theme.muted,
            "right",
            may_cut=True,
        )
    if (steps := ui.script.steps) and steps.last:
        count, track = page.controls.cut_right(130, 16)
        progress_bar(ui, track.centred(track.w, 8), steps.shown / steps.last)
        ui.text(f"{steps.shown} / {steps.last}", count, 24, theme.muted, "right")
