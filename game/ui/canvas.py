"""Drawing in logical units at the window's own resolution.

At the standard zoom the page is 1080 units high and at least 1440 wide, whatever the window's size.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

import pygame

from game.ui import fonts, icons, wrapping
from game.ui.geometry import Box, Point
from game.ui.sprites import Sprites
from game.ui.theme import CONTENT, LIGHT, RADIUS, STROKE, ink_on

Align = Literal["left", "centre", "right"]
LINE_HEIGHT = 1.3
_SLACK_BEFORE = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Printed(NamedTuple):
    """A line of text as it landed on the page, so that layouts can be checked."""

    text: str
    box: Box
    size: float
    cut: bool


class Canvas:
    def __init__(self) -> None:
        self.theme = LIGHT
        self.sprites = Sprites()
        self.surface = pygame.Surface((1, 1))
        self.zoom = self.scale = 1.0
        self.page = self.visible = Box(0, 0, 1, 1)
        self.printed: list[Printed] = []

    def clear(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self.sprites.fit(surface)
        self.scale = min(
            surface.height / 1080 * self.zoom, surface.width / 1440 * min(1, self.zoom)
        )
        self.page = Box(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.visible = self.page
        self.printed = []
        surface.fill(self.theme.paper)

    def pixels(self, box: Box) -> pygame.Rect:
        x, y, w, h = box
        left, top = round(x * self.scale), round(y * self.scale)
        right, bottom = round((x + w) * self.scale), round((y + h) * self.scale)
        return pygame.Rect(left, top, right - left, bottom - top)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = self.visible
        self.visible = box.overlap(before)
        self.surface.set_clip(self.pixels(self.visible))
        try:
            yield
        finally:
            self.visible = before
            self.surface.set_clip(self.pixels(before))

    def fill(self, box: Box, colour: str) -> None:
        self._fill(self.pixels(box), colour)

    def panel(
        self,
        box: Box,
        colour: str | None,
        outline: str | None = None,
        radius: float = RADIUS,
        stroke: float = 2,
    ) -> None:
        """A rounded rectangle of any size: four cached corners, and flat fills between them."""
        area = self.pixels(box)
        if area.w < 1 or area.h < 1:
            return
        r = min(round(radius * self.scale), area.w // 2, area.h // 2)
        pen = self._whole(stroke) if outline else 0
        if colour:
            self._fill(area.inflate(-2 * r, 0), colour)
            self._fill(pygame.Rect(area.x, area.y + r, r, area.h - 2 * r), colour)
            self._fill(pygame.Rect(area.right - r, area.y + r, r, area.h - 2 * r), colour)
        if outline:
            for y in area.y, area.bottom - pen:
                self._fill(pygame.Rect(area.x + r, y, area.w - 2 * r, pen), outline)
            for x in area.x, area.right - pen:
                self._fill(pygame.Rect(x, area.y + r, pen, area.h - 2 * r), outline)
        if r:
            disc = self._disc(2 * r, colour, outline, pen)
            for x, left in (area.x, 0), (area.right - r, r):
                for y, top in (area.y, 0), (area.bottom - r, r):
                    self.surface.blit(disc, (x, y), (left, top, r, r))

    def circle(
        self,
        centre: Point,
        radius: float,
        colour: str | None,
        outline: str | None = None,
        stroke: float = STROKE,
    ) -> None:
        pen = self._whole(stroke) if outline else 0
        self._blit_centred(self._disc(self._whole(2 * radius), colour, outline, pen), centre)

    def token(self, centre: Point, radius: float, colour: str, sign: str) -> None:
        """A disc with a sign on it, so that its colour is never all that tells it apart."""
        self.circle(centre, radius, colour)
        if sign in ("+", "−"):
            strokes = "M-5 0H5" + "M0-5V5" * (sign == "+")
            svg = f'<path d="{strokes}" stroke="#FFF" stroke-width="2.4" stroke-linecap="round"/>'
            self.shapes(svg, Box.around(centre, 2 * radius, 2 * radius), Box(-10, -10, 20, 20))
        else:
            self.label(sign, centre, 1.3 * radius, ink_on(colour), bold=True)
            self.printed.pop()  # part of a symbol, and not text to be read at any size

    def line(self, start: Point, end: Point, colour: str, width: float = STROKE) -> None:
        scale, pen = self.scale, self._whole(width)
        a, b = (start[0] * scale, start[1] * scale), (end[0] * scale, end[1] * scale)
        left, right = sorted((round(a[0]), round(b[0])))
        top, bottom = sorted((round(a[1]), round(b[1])))
        reach = pygame.Rect(left, top, right - left, bottom - top).inflate(2 * pen, 2 * pen)
        if not reach.colliderect(self.surface.get_clip()):
            return  # a line that is out of sight costs as much as one that shows
        if left == right:
            self._fill(pygame.Rect(left - pen // 2, top, pen, bottom - top), colour)
        elif top == bottom:
            self._fill(pygame.Rect(left, top - pen // 2, right - left, pen), colour)
        else:
            pygame.draw.aaline(self.surface, colour, a, b, pen)

    def polygon(self, points: Sequence[Point], colour: str, outline: str, within: Box) -> None:
        """For a shape too large to rasterise in a frame. A smooth outline hides the rough fill."""
        corners = [(x * self.scale, y * self.scale) for x, y in points]
        with self.clipped(within):
            pygame.draw.polygon(self.surface, colour, corners)
            pygame.draw.aalines(self.surface, outline, True, corners)

    def shapes(self, svg: str, box: Box, view: Box | None = None, opacity: float = 1) -> None:
        """Draw SVG shapes in `box`. Their coordinates are the page's, unless `view` is given."""
        if svg and box.w > 0 and box.h > 0:
            sprite = self.sprites.get(svg, view or box, self._whole(box.w), self._whole(box.h))
            self._blit_centred(sprite, box.centre, opacity)

    def icon(self, name: str, centre: Point, colour: str, size: float = 30) -> None:
        self.shapes(icons.icon(name, colour), Box.around(centre, size, size), icons.VIEW)

    def dim(self) -> None:
        """Darken all that is drawn so far, to set a dialog off from it."""
        self.surface.fill((150, 148, 144), special_flags=pygame.BLEND_RGB_MULT)
        self.printed = []

    def uncount(self, cover: Box) -> None:
        """Forget the text that a popup has been drawn over on purpose."""
        self.printed = [line for line in self.printed if 0 in line.box.overlap(cover)[2:]]

    def width_of(self, text: str, size: float = CONTENT, bold: bool = False) -> float:
        return (fonts.shape(text, self._whole(size), bold).width + 1) / self.scale

    def text(
        self,
        text: str,
        box: Box,
        size: float = CONTENT,
        colour: str | None = None,
        align: Align = "left",
        bold: bool = False,
        may_cut: bool = False,
    ) -> Box:
        """One line, centred vertically. `may_cut` marks text that is free to end in an ellipsis."""
        pixel_size = self._whole(size)
        shown = wrapping.shorten(text, pixel_size, bold, int(box.w * self.scale))
        line = fonts.shape(shown, pixel_size, bold)
        width = line.width / self.scale
        x, middle = box.x + (box.w - width) * _SLACK_BEFORE[align], box.y + box.h / 2
        left, baseline = round(x * self.scale), round((middle + 0.36 * size) * self.scale)
        for run in line.runs:
            picture = self.sprites.text(run, colour or self.theme.ink)
            self.surface.blit(picture, (left + run.x, baseline + run.top))
        taken = Box(x, middle - size / 2, width, size)
        seen = taken if self.visible is self.page else taken.overlap(self.visible)
        self.printed.append(Printed(shown, seen, size, shown != text and not may_cut))
        return taken

    def label(
        self,
        text: str,
        centre: Point,
        size: float = CONTENT,
        colour: str | None = None,
        bold: bool = False,
    ) -> Box:
        box = Box.around(centre, self.width_of(text, size, bold), size)
        return self.text(text, box, size, colour, "centre", bold)

    def wrap(self, text: str, width: float, size: float, bold: bool = False) -> tuple[str, ...]:
        return wrapping.wrap(text, self._whole(size), bold, int(width * self.scale))

    def height_of(self, text: str, width: float, size: float = CONTENT) -> float:
        return len(self.wrap(text, width, size)) * size * LINE_HEIGHT

    def paragraph(
        self,
        text: str,
        box: Box,
        size: float = CONTENT,
        colour: str | None = None,
        align: Align = "left",
        bold: bool = False,
        middle: bool = False,
        may_cut: bool = False,
    ) -> None:
        """Wrapped text, from the top of the box or in its middle."""
        step = size * LINE_HEIGHT
        lines, room = self.wrap(text, box.w, size, bold), max(1, int(box.h / step + 0.05))
        if len(lines) > room:
            lines = (*lines[: room - 1], " ".join(lines[room - 1 :]))
        top = box.y + ((box.h - len(lines) * step) / 2 if middle else 0)
        for index, line in enumerate(lines):
            self.text(
                line,
                Box(box.x, top + index * step, box.w, step),
                size,
                colour,
                align,
                bold,
                may_cut,
            )

    def _whole(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def _fill(self, area: pygame.Rect, colour: str) -> None:
        # Surface.fill shifts a rectangle that starts off the surface instead of cropping it.
        self.surface.fill(colour, area.clip(self.surface.get_rect()))

    def _disc(self, size: int, colour: str | None, outline: str | None, pen: int) -> pygame.Surface:
        svg = (
            f'<circle cx="{size / 2}" cy="{size / 2}" r="{(size - pen) / 2}" '
            f'fill="{colour or "none"}" stroke="{outline or "none"}" stroke-width="{pen}"/>'
        )
        return self.sprites.get(svg, Box(0, 0, size, size), size, size)

    def _blit_centred(self, sprite: pygame.Surface, centre: Point, opacity: float = 1) -> None:
        sprite.set_alpha(round(255 * opacity))
        x, y = centre[0] * self.scale - sprite.width / 2, centre[1] * self.scale - sprite.height / 2
        self.surface.blit(sprite, (round(x), round(y)))
