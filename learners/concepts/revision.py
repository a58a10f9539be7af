"""The record of one step of Candidate-Elimination, from which a screen can tell its story."""

from dataclasses import dataclass
from enum import Enum
from typing import Generic, NamedTuple

from learners.concepts.language import Example, H, X


class Boundaries(NamedTuple, Generic[H]):
    specific: tuple[H, ...]
    general: tuple[H, ...]

    @property
    def empty(self) -> bool:
        return not self.specific


class Verdict(Enum):
    KEPT = "kept"
    BEYOND = "beyond"  # it does not lie between the boundaries
    REDUNDANT = "redundant"  # it lies inside another member of its boundary


class Candidate(NamedTuple, Generic[H]):
    parent: H
    hypothesis: H
    verdict: Verdict
    rival: H | None = None  # what makes it redundant


@dataclass(frozen=True)
class Revision(Generic[H, X]):
    """What one example did. A positive one moves S and trims G; a negative one, the reverse."""

    example: Example[X]
    before: Boundaries[H]
    dropped: tuple[H, ...]  # from the boundary that is only trimmed
    failed: tuple[H, ...]  # members of the moving boundary that got the example wrong
    candidates: tuple[Candidate[H], ...]  # to replace them
    after: Boundaries[H]
