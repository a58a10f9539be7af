"""Rectangles in logical units, and the cuts that lay a page out."""

from collections.abc import Sequence
from typing import NamedTuple

Point = tuple[float, float]


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlap(self, other: "Box") -> "Box":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(x, y, max(0.0, right - x), max(0.0, bottom - y))

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.w, self.h)

    def centred(self, width: float, height: float) -> "Box":
        return Box.around(self.centre, width, height)

    # Each cut returns the piece taken, then the rest.

    def cut_top(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(h=size), self._replace(y=self.y + size + gap, h=self.h - size - gap)

    def cut_bottom(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(y=self.bottom - size, h=size), self._replace(h=self.h - size - gap)

    def cut_left(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(w=size), self._replace(x=self.x + size + gap, w=self.w - size - gap)

    def cut_right(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(x=self.right - size, w=size), self._replace(w=self.w - size - gap)

    def columns(self, shares: int | Sequence[float], gap: float = 0) -> list["Box"]:
        return [self._replace(x=x, w=w) for x, w in _spans(self.x, self.w, shares, gap)]

    def rows(self, shares: int | Sequence[float], gap: float = 0) -> list["Box"]:
        return [self._replace(y=y, h=h) for y, h in _spans(self.y, self.h, shares, gap)]


def _spans(start: float, length: float, shares: int | Sequence[float], gap: float) -> list[Point]:
    parts = [1.0] * shares if isinstance(shares, int) else shares
    spans = []
    for part in parts:
        size = (length - gap * (len(parts) - 1)) * part / sum(parts)
        spans.append((start, size))
        start += size + gap
    return spans
