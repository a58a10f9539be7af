"""Conjunctions of attribute values.

A hypothesis is its set of constraints, each an (attribute, value) pair, and an instance is the set
of its own pairs. So `?` is the absence of a constraint, h covers x when h ⊆ x, and a hypothesis is
more general than another when it is a subset of it.
"""

import operator
from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from math import prod

Constraint = tuple[int, int]
Conjunction = frozenset[Constraint]
Instance = frozenset[Constraint]


class _Nothing(frozenset[Constraint]):
    """⟨∅, …⟩ behaves as if it held every constraint, so that no instance satisfies it."""

    def __le__(self, other: AbstractSet[object]) -> bool:
        return other is self

    def __ge__(self, other: AbstractSet[object]) -> bool:
        return True


NOTHING: Conjunction = _Nothing({(-1, -1)})
EVERYTHING: Conjunction = frozenset()


def instance_of(values: Sequence[int]) -> Instance:
    return frozenset(enumerate(values))


class Conjunctions:
    nothing, everything = NOTHING, EVERYTHING
    covers = at_least_as_general = staticmethod(operator.le)

    def __init__(self, sizes: Sequence[int]) -> None:
        self.sizes = tuple(sizes)  # how many values each attribute has

    def generalisations(self, hypothesis: Conjunction, instance: Instance) -> Iterator[Conjunction]:
        yield instance if hypothesis is NOTHING else hypothesis & instance

    def specialisations(self, hypothesis: Conjunction, instance: Instance) -> Iterator[Conjunction]:
        free = [(a, own) for a, own in sorted(instance - hypothesis) if self.sizes[a] > 1]
        for attribute, own in free:
            for value in range(self.sizes[attribute]):
                if value != own:
                    yield hypothesis | {(attribute, value)}
        if not free:
            yield NOTHING

    @property
    def instances(self) -> int:
        return prod(self.sizes)

    @property
    def hypotheses_as_written(self) -> int:
        return prod(size + 2 for size in self.sizes)

    @property
    def hypotheses(self) -> int:
        """All that contain ∅ are one and the same."""
        return 1 + prod(size + 1 for size in self.sizes)

    def count_covered(self, hypothesis: Conjunction) -> int:
        fixed = dict(hypothesis)
        free = (size for attribute, size in enumerate(self.sizes) if attribute not in fixed)
        return 0 if hypothesis is NOTHING else prod(free)
