"""`--run` and `--resume`, for either kind of learner."""

import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from game.cli.output import BadInputError, blaming, working

State = TypeVar("State")


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def check_resumable(
    file: Path, saved: Mapping[str, object], asked: Mapping[str, object], played: int, games: int
) -> None:
    """The options that were typed may repeat a saved run's settings, but not contradict them."""
    for name, value in asked.items():
        if saved[name] != value:
            raise BadInputError(f"{file}: this run has {flag(name)} {saved[name]}")
    if played > games:
        raise BadInputError(f"{file}: this run has played {played:,} games; --games is the total")


@dataclass(frozen=True)
class Keeping(Generic[State]):
    """How one kind of run is counted and saved."""

    played: Callable[[State], int]
    save: Callable[[Path, State], object]
    every: float  # seconds
    when_interrupted: bool  # whether a state is still whole while the next is being made

    def follow(
        self, state: State, progress: Iterable[State], games: int, file: Path | None
    ) -> tuple[State, float]:
        """Train to the end, saving on the way. Returns the last state and the seconds taken."""

        def keep() -> float:
            if file:
                with blaming(OSError, place=file):
                    self.save(file, state)
            return time.monotonic()

        kept_at, first, finished = time.monotonic(), self.played(state), False
        try:
            with working("Training", total=games - first) as work:
                for state in progress:
                    work.reach(self.played(state) - first)
                    if time.monotonic() > kept_at + self.every:
                        kept_at = keep()
            finished = True
        finally:
            if finished or self.when_interrupted:
                keep()
        return state, work.seconds
