"""Smooth shapes: SVG drawn once at the size needed, then kept."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from io import BytesIO

import pygame

from game.ui import fonts
from game.ui.geometry import Box, Point

_WINDOWS_KEPT = 2  # times the window's own pixels: what is in view, and as much again


class Sprites:
    """The most recently used pictures of shapes and of text, in memory that fits the window."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._pixels = self._room = 0

    def fit(self, window: pygame.Surface) -> None:
        self._room = _WINDOWS_KEPT * window.width * window.height

    def get(self, shapes: str, view: Box, width: int, height: int) -> pygame.Surface:
        return self._made(rasterise, shapes, view, width, height)

    def text(self, run: fonts.Run, colour: str) -> pygame.Surface:
        return self._made(fonts.render, run.text, run.font, colour)

    def _made(self, make: Callable[..., pygame.Surface], *recipe: Hashable) -> pygame.Surface:
        if (sprite := self._kept.get(recipe)) is not None:
            self._kept.move_to_end(recipe)
            return sprite
        sprite = self._kept[recipe] = make(*recipe)
        self._pixels += sprite.width * sprite.height
        while self._pixels > self._room:
            _, oldest = self._kept.popitem(last=False)
            self._pixels -= oldest.width * oldest.height
        return sprite


def rasterise(shapes: str, view: Box, width: int, height: int) -> pygame.Surface:
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{view.x} {view.y} {view.w} {view.h}" preserveAspectRatio="none">{shapes}</svg>'
    )
    picture = pygame.image.load(BytesIO(document.encode()), "shapes.svg")
    # Blits are several times faster in the window's own channel order.
    return picture.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def polyline(points: Iterable[Point], colour: str, width: float, dashes: str = "") -> str:
    pattern = f' stroke-dasharray="{dashes}"' if dashes else ""
    return (
        f'<polyline points="{_listed(points)}" fill="none" stroke="{colour}" '
        f'stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"{pattern}/>'
    )


def polygon(points: Iterable[Point], colour: str, opacity: float = 1) -> str:
    return f'<polygon points="{_listed(points)}" fill="{colour}" fill-opacity="{opacity}"/>'


def arrow(points: list[Point], colour: str, width: float) -> str:
    """A line through the points, with a head whose tip is the last of them."""
    tip = pygame.Vector2(points[-1])
    ahead = (tip - points[-2]).normalize() * width
    neck, wing = tip - ahead * 2.6, ahead.rotate(90) * 1.6
    head = [(corner.x, corner.y) for corner in (tip, neck + wing, neck - wing)]
    return polyline([*points[:-1], (neck.x, neck.y)], colour, width) + polygon(head, colour)


def _listed(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
