"""The presenter's pen and spotlight, which lie over everything else."""

from functools import partial
from itertools import pairwise

import pygame

from game.ui.controls import ARROWS, NOWHERE, Region
from game.ui.frame import Ui
from game.ui.geometry import Box, Point, clamp

_INK, _PEN = "#D0122F", 7
_SPOT = 190
_SHADE = 95  # of 255


class Pointers:
    def __init__(self) -> None:
        self.tool: str | None = None
        self._strokes: list[list[Point]] = []
        self._about = ""

    def toggle(self, tool: str) -> None:
        self.tool, self._strokes = None if self.tool == tool else tool, []

    def draw(self, ui: Ui) -> None:
        if self.tool is None:
            return
        if self.tool == "pen":
            self._draw_pen(ui)
        else:
            self._draw_spotlight(ui)
        ui.shortcut("esc", "", lambda: self.toggle(self.tool or ""))

    def _draw_pen(self, ui: Ui) -> None:
        if ui.script.said != self._about:  # the marks were about the step before
            self._about, self._strokes = ui.script.said, []

        def press(point: Point) -> None:
            self._strokes.append([point])

        def drag(point: Point) -> None:
            if self._strokes:
                self._strokes[-1].append(point)

        ui.region(Region("pen", ui.page, press=press, drag=drag, tab_stop=False))
        for stroke in self._strokes:
            for start, end in pairwise([stroke[0], *stroke]):
                ui.line(start, end, _INK, _PEN)
                ui.circle(end, _PEN / 2, _INK)
        ui.circle(ui.controls.pointer, 9, _INK, "#FFFFFF", 2)

    def _draw_spotlight(self, ui: Ui) -> None:
        if ui.controls.pointer == NOWHERE:
            ui.controls.pointer = ui.page.centre
        centre = ui.controls.pointer

        def nudge(across: int, down: int) -> None:
            x, y = centre[0] + 80 * across, centre[1] + 80 * down
            ui.controls.pointer = clamp(x, 0, ui.page.w), clamp(y, 0, ui.page.h)

        for key, step in ARROWS.items():
            ui.shortcut(f"ctrl+{key}", "", partial(nudge, *step))
        spot = ui.pixels(Box.around(centre, 2 * _SPOT, 2 * _SPOT))

        def make_shade() -> pygame.Surface:
            shade = pygame.Surface(ui.surface.size, 0, ui.surface)
            shade.fill((_SHADE,) * 3)
            return shade

        shade = ui.motion.remember(("shade", ui.surface.size), make_shade)
        disc = ui.sprites.get('<circle r="1" fill="#FFF"/>', Box(-1, -1, 2, 2), spot.w, spot.w)
        shade.blit(disc, spot)
        ui.surface.blit(shade, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        shade.fill((_SHADE,) * 3, spot.inflate(4, 4).clip(shade.get_rect()))
