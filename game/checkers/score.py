"""The tally of a series of games."""

import math
from dataclasses import dataclass

_Z = 1.959964  # 95% of a normal distribution lies within this many deviations


def elo(points: float) -> float | None:
    """The lead in rating that such a share of the points implies. A clean sweep implies none."""
    return 400 * math.log10(points / (1 - points)) if 0 < points < 1 else None


@dataclass(frozen=True)
class Score:
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @classmethod
    def of(cls, results: list[int]) -> "Score":
        """From each game's +1, 0 or −1."""
        return cls(results.count(1), results.count(0), results.count(-1))

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def win_rate(self) -> float:
        return self.wins / max(self.games, 1)

    @property
    def points(self) -> float:
        """The share of the points, with a draw worth half a win."""
        return (self.wins + self.draws / 2) / max(self.games, 1)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for `points`. Draws only lessen the spread, so it errs wide."""
        games, share = max(self.games, 1), self.points
        pull = _Z**2 / games
        half = _Z * math.sqrt(share * (1 - share) / games + pull / (4 * games))
        low, high = ((share + pull / 2 + sign * half) / (1 + pull) for sign in (-1, 1))
        return max(0.0, min(low, share)), min(1.0, max(high, share))
