"""Motion between two pictures, matched by key.

A screen says where each thing belongs now; what is drawn travels there from where it was.
"""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from game.ui.geometry import Point

DURATION = 0.35
Memory = TypeVar("Memory")


def eased(share: float) -> float:
    return 4 * share**3 if share < 0.5 else 1 - 4 * (1 - share) ** 3


@dataclass
class _Journey:
    start: float
    end: float
    began: float


class Motion:
    def __init__(self) -> None:
        self.now = 0.0
        self.reduced = False
        self.next_frame = 0.0  # when the picture will next change by itself
        self._last: dict[Hashable, Any] = {}
        self._current: dict[Hashable, Any] = {}

    def begin(self, now: float) -> None:
        self.now, self.next_frame = now, math.inf
        self._last, self._current = self._current, {}

    def redraw_in(self, seconds: float = 0) -> None:
        self.next_frame = min(self.next_frame, self.now + seconds)

    def remember(self, key: Hashable, make: Callable[[], Memory]) -> Memory:
        """State that lasts for as long as every frame asks for it."""
        if key not in self._current:
            self._current[key] = self._last[key] if key in self._last else make()
        return cast(Memory, self._current[key])

    def progress(self, began: float, duration: float = DURATION) -> float:
        """The share of an animation that is done; frames keep coming until it is 1."""
        if self.reduced or self.now >= began + duration:
            return 1.0
        self.redraw_in()
        return max(0.0, (self.now - began) / duration)

    def ease(self, key: Hashable, target: float, start: float | None = None) -> float:
        """A value on its way to `target`. A new key sets out from `start`, if there is one."""
        origin = target if start is None else start
        journey = self.remember(("ease", key), lambda: _Journey(origin, target, self.now))
        if journey.start == journey.end == target:
            return target
        # Easing out alone keeps up with a target that moves on every frame.
        share = 1 - (1 - self.progress(journey.began)) ** 3
        value = journey.end if share == 1 else journey.start + (journey.end - journey.start) * share
        if journey.end != target:
            journey.start, journey.end, journey.began = value, target, self.now
            self.redraw_in()
        return target if self.reduced else value

    def travel(self, key: Hashable, target: Point, start: Point | None = None) -> Point:
        x, y = start or target
        return self.ease((key, "x"), target[0], x), self.ease((key, "y"), target[1], y)
