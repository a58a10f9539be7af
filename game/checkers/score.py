"""The tally of a series of games."""

from dataclasses import dataclass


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
