"""Zoom and pan over a diagram. Left alone, it fits it, or follows the point of interest."""

import math
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Box, Point, clamp
from game.ui.widgets import Button

_LEAST, _MOST = 0.01, 2.5
_LEAST_FITTED = 0.7  # rather than shrink further, it follows the focus
_SMALLEST_TEXT = 9  # units; below this it is not drawn


@dataclass(frozen=True)
class Lens:
    box: Box
    centre: Point  # of the diagram, at the middle of the box
    scale: float

    def at(self, point: Point) -> Point:
        (x, y), (from_x, from_y) = self.box.centre, self.centre
        return x + (point[0] - from_x) * self.scale, y + (point[1] - from_y) * self.scale

    def around(self, point: Point, width: float, height: float) -> Box:
        return Box.around(self.at(point), width * self.scale, height * self.scale)

    def shows(self, box: Box) -> bool:
        return min(box.overlap(self.box)[2:]) > 0

    def text_size(self, size: float) -> float:
        """In even steps, so that a zoom loads few fonts; 0 where it is too small to draw."""
        scaled = size if abs(self.scale - 1) < 0.01 else size * self.scale // 2 * 2
        return scaled if scaled >= _SMALLEST_TEXT else 0


class Viewport:
    def __init__(self, most_fitted: float = 1.0) -> None:
        self._most_fitted = most_fitted
        self._manual: tuple[Point, float] | None = None
        self._moment: Hashable = None
        self._grabbed: tuple[Point, Point] = (0, 0), (0, 0)

    @contextmanager
    def over(
        self, ui: Ui, box: Box, diagram: Box, focus: Point | None = None, moment: Hashable = None
    ) -> Iterator[Lens]:
        """With no `focus` the whole diagram is fitted. A new `moment` ends any manual view."""
        if moment != self._moment:
            self._moment, self._manual = moment, None
        centre, scale = self._manual or self._fitted(box, diagram, focus)
        lens = Lens(
            box,
            ui.motion.travel((self, "centre"), centre),
            math.exp(ui.motion.ease((self, "zoom"), math.log(scale))),
        )
        aim = Lens(box, centre, scale)

        def grab(point: Point) -> None:
            self._grabbed = point, centre

        def drag(point: Point) -> None:
            (x, y), (from_x, from_y) = self._grabbed
            self._manual = (from_x - (point[0] - x) / scale, from_y - (point[1] - y) / scale), scale

        def pan(across: int, down: int) -> None:
            self._manual = (centre[0] + 160 * across / scale, centre[1] + 120 * down / scale), scale

        def wheel(turn: float) -> None:
            self._zoom(aim, 1.2 ** clamp(turn, -5, 5), ui.controls.pointer)

        ui.region(Region(self, box, press=grab, drag=drag, wheel=wheel, arrows=pan))
        printed = len(ui.printed)
        with ui.clipped(box):
            yield lens
        if scale < 0.99:
            del ui.printed[printed:]  # a zoomed-out view is not held to the smallest text size
        ui.shortcut("i", ui.say("common.zoom_in"), partial(self._zoom, aim, 1.4, box.centre))
        ui.shortcut("o", ui.say("common.zoom_out"), partial(self._zoom, aim, 1 / 1.4, box.centre))
        whole = self._fitted(box, diagram, None)
        if (centre, scale) != whole:
            fit = Button(
                ui.say("common.fit"),
                partial(setattr, self, "_manual", whole),
                "fullscreen",
                "0",
                icon_only=True,
            )
            fit.draw(ui, Box(box.right - 52, box.bottom - 52, 52, 52))

    def _zoom(self, lens: Lens, factor: float, about: Point) -> None:
        scale = clamp(lens.scale * factor, _LEAST, _MOST)
        pull = 1 / lens.scale - 1 / scale
        x, y = (
            c + (p - m) * pull for c, p, m in zip(lens.centre, about, lens.box.centre, strict=True)
        )
        self._manual = (x, y), scale

    def _fitted(self, box: Box, diagram: Box, focus: Point | None) -> tuple[Point, float]:
        fit = min(self._most_fitted, box.w / diagram.w, box.h / diagram.h)
        if focus is None or fit >= _LEAST_FITTED:
            return diagram.centre, fit
        scale = _LEAST_FITTED
        spare = (max(0, diagram.w - box.w / scale) / 2, max(0, diagram.h - box.h / scale) / 2)
        x, y = (
            clamp(f, c - s, c + s) for f, c, s in zip(focus, diagram.centre, spare, strict=True)
        )
        return (x, y), scale
