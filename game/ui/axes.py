"""Scales that map numbers to a share of a plot's side, and choose round ticks."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from game.ui.numerals import compact


def round_up(value: float) -> float:
    """The smallest of 1, 2 or 5 times a power of ten that is at least `value`."""
    power = 10.0 ** math.floor(math.log10(value))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= value)


@dataclass(frozen=True)
class Linear:
    low: float
    high: float
    label: Callable[[float], str] = compact

    @classmethod
    def around(cls, low: float, high: float) -> "Linear":
        """With a margin at each end."""
        margin = (
            max(0.05 * (high - low), 1e-9 * abs(high), 1e-12) if high > low else max(1, abs(high))
        )
        return cls(low - margin, high + margin)

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)

    def value(self, share: float) -> float:
        return self.low + share * (self.high - self.low)

    def ticks(self, most: int) -> list[float]:
        step = round_up((self.high - self.low) / most)
        first, last = math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9)
        return [index * step for index in range(first, last + 1)]


@dataclass(frozen=True)
class Counting:
    """A logarithmic scale for counts, with a place for zero just before 1."""

    high: float
    label: Callable[[float], str] = compact

    @classmethod
    def up_to(cls, count: float) -> "Counting":
        return cls(10.0 ** max(1, math.ceil(math.log10(max(1, count)))))

    def share(self, value: float) -> float:
        decades = math.log10(self.high)
        zero_gap = max(0.3, decades / 9)
        place = zero_gap * value if value < 1 else zero_gap + math.log10(value)
        return place / (zero_gap + decades)

    def ticks(self, most: int) -> list[float]:
        decades = math.floor(math.log10(self.high) + 1e-9)
        stride = math.ceil(decades / most)
        powers = [10.0**exponent for exponent in range(0, decades + 1, stride)]
        return [0, *powers] if stride == 1 else powers


Axis = Linear | Counting
