"""What Candidate-Elimination needs to know about a hypothesis language."""

from collections.abc import Hashable, Iterable
from typing import Generic, NamedTuple, Protocol, TypeVar

H = TypeVar("H", bound=Hashable)  # a hypothesis
X = TypeVar("X")  # an instance
X_in = TypeVar("X_in", contravariant=True)


class Example(NamedTuple, Generic[X]):
    instance: X
    positive: bool


class Language(Protocol[H, X_in]):
    @property
    def nothing(self) -> H: ...
    @property
    def everything(self) -> H: ...
    def covers(self, hypothesis: H, instance: X_in, /) -> bool: ...
    def at_least_as_general(self, one: H, other: H, /) -> bool: ...

    def generalisations(self, hypothesis: H, instance: X_in, /) -> Iterable[H]:
        """The least general hypotheses above this one that cover the instance."""

    def specialisations(self, hypothesis: H, instance: X_in, /) -> Iterable[H]:
        """The most general hypotheses below this one that exclude the instance."""
