"""Smooth shapes: SVG drawn once at the size needed, then kept."""

from collections import OrderedDict
from collections.abc import Iterable
from io import BytesIO

import pygame

from game.ui.geometry import Box, Point

_PIXELS_KEPT = 16_000_000


class Sprites:
    """The most recently used pictures, up to a fixed amount of memory."""

    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[str, Box, int, int], pygame.Surface] = OrderedDict()
        self._pixels = 0

    def get(self, shapes: str, view: Box, width: int, height: int) -> pygame.Surface:
        key = shapes, view, width, height
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        while self._kept and self._pixels + width * height > _PIXELS_KEPT:
            _, oldest = self._kept.popitem(last=False)
            self._pixels -= oldest.width * oldest.height
        sprite = self._kept[key] = rasterise(shapes, view, width, height)
        self._pixels += sprite.width * sprite.height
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
