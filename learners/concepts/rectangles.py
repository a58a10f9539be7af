"""Rectangles a ≤ x ≤ b, c ≤ y ≤ d on a grid of integers (exercise 2.4)."""

from collections.abc import Iterator
from itertools import combinations_with_replacement, product
from typing import NamedTuple

Point = tuple[int, int]


class Rectangle(NamedTuple):
    a: int
    b: int
    c: int
    d: int


class Rectangles:
    def __init__(self, highest: int = 10) -> None:
        self.highest = highest
        self.everything = Rectangle(0, highest, 0, highest)
        self.nothing = Rectangle(highest + 1, -1, highest + 1, -1)  # inside out, so within all

    def covers(self, h: Rectangle, point: Point) -> bool:
        return h.a <= point[0] <= h.b and h.c <= point[1] <= h.d

    def at_least_as_general(self, one: Rectangle, other: Rectangle) -> bool:
        return one.a <= other.a and other.b <= one.b and one.c <= other.c and other.d <= one.d

    def generalisations(self, h: Rectangle, point: Point) -> Iterator[Rectangle]:
        x, y = point
        yield Rectangle(min(h.a, x), max(h.b, x), min(h.c, y), max(h.d, y))

    def specialisations(self, h: Rectangle, point: Point) -> Iterator[Rectangle]:
        x, y = point
        for cut in (
            h._replace(a=x + 1),
            h._replace(b=x - 1),
            h._replace(c=y + 1),
            h._replace(d=y - 1),
        ):
            yield cut if cut.a <= cut.b and cut.c <= cut.d else self.nothing

    def all(self) -> list[Rectangle]:
        spans = list(combinations_with_replacement(range(self.highest + 1), 2))
        return [self.nothing, *(Rectangle(*across, *up) for across, up in product(spans, spans))]
