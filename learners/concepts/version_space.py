"""A version space of conjunctions: its exact size, its votes and its layers, without listing it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import combinations, product
from typing import NamedTuple

from learners.concepts.candidate_elimination import eliminate, first_boundaries
from learners.concepts.conjunctions import NOTHING, Conjunction, Conjunctions, Instance
from learners.concepts.counting import Options, count_avoiding
from learners.concepts.language import Example
from learners.concepts.revision import Boundaries
from learners.tables.table import MISSING


class Vote(NamedTuple):
    positive: int
    total: int

    @property
    def verdict(self) -> bool | None:
        """None for a tie, and for an empty version space."""
        return None if 2 * self.positive == self.total else 2 * self.positive > self.total

    @property
    def unanimous(self) -> bool:
        return self.total > 0 and self.positive in (0, self.total)

    @property
    def confidence(self) -> float:
        return max(self.positive, self.total - self.positive) / max(1, self.total)


class VersionSpace:
    def __init__(
        self,
        language: Conjunctions,
        boundaries: Boundaries[Conjunction],
        negatives: Iterable[Instance],
    ) -> None:
        self.language, self.boundaries = language, boundaries
        self.specific = boundaries.specific[0] if boundaries.specific else None  # never several
        # Members take their constraints from S, so only what a negative shares with S matters.
        if self.specific is not None and self.specific is not NOTHING:
            negatives = (instance & self.specific for instance in negatives)
        self._negatives = list(dict.fromkeys(negatives))
        self._votes: dict[Conjunction, int] = {}

    @classmethod
    def of(cls, language: Conjunctions, examples: Sequence[Example[Instance]]) -> "VersionSpace":
        boundaries = first_boundaries(language)
        # The result is the same in any order, and with S settled first, G stays smallest.
        for revision in eliminate(language, sorted(examples, key=lambda e: not e.positive)):
            boundaries = revision.after
        return cls(language, boundaries, (e.instance for e in examples if not e.positive))

    @cached_property
    def size(self) -> int:
        return (
            0 if self.specific is None else self._count(self.specific) + (self.specific is NOTHING)
        )

    @cached_property
    def layers(self) -> list[int]:
        """How many members there are with 0, 1, 2, … constraints."""
        if self.specific is None:
            return []
        # With a constraint weighing more than the whole count, each layer gets its own digit.
        base = self.size + 1
        total = self._count(self.specific, base)
        return [total // base**layer % base for layer in range(len(self.language.sizes) + 1)]

    def vote(self, instance: Instance) -> Vote:
        """A value that is unknown leaves no vote, unless no member looks at that attribute."""
        if self.specific is None or self._hinges_on_unknown(instance):
            return Vote(0, 0)
        usable = instance if self.specific is NOTHING else instance & self.specific
        if usable not in self._votes:
            known = frozenset((a, v) for a, v in usable if 0 <= v < self.language.sizes[a])
            self._votes[usable] = self._count(known)
        return Vote(self._votes[usable], self.size)

    def members(self, constraints: int) -> Iterator[Conjunction]:
        """The members with this many constraints, one by one."""
        if self.specific is None:
            return
        pool = self._allowed(self.specific)
        seen = set()
        for general in self.boundaries.general:
            if general is not NOTHING:
                for member in _extensions(general, pool, constraints - len(general)):
                    if member not in seen:
                        seen.add(member)
                        yield member

    def count_undecided(self) -> int:
        """How many instances some members cover and others do not."""
        if self.specific is None:
            return 0
        general = [dict(g) for g in self.boundaries.general if g is not NOTHING]
        options = []
        for attribute, size in enumerate(self.language.sizes):
            named = _holders([g.get(attribute) for g in general])
            free = named.pop(None, 0)
            options.append(
                [*((free | bits, 1) for bits in named.values()), (free, size - len(named))]
            )
        uncovered = count_avoiding(options, len(general))
        return self.language.instances - uncovered - self.language.count_covered(self.specific)

    def _hinges_on_unknown(self, instance: Instance) -> bool:
        unknown = {attribute for attribute, value in instance if value == MISSING}
        return bool(
            unknown if self.specific is NOTHING else unknown & dict(self.specific or ()).keys()
        )

    def _allowed(self, bound: Conjunction) -> list[Sequence[int]]:
        """For each attribute, the values that may be named by `bound` or anything above it."""
        if bound is NOTHING:
            return [range(size) for size in self.language.sizes]
        named = dict(bound)
        return [[named[a]] if a in named else [] for a in range(len(self.language.sizes))]

    @cached_property
    def _matching(self) -> list[dict[int | None, int]]:
        """For each attribute and value, the negatives that have it, as bits."""
        rows = [dict(negative) for negative in self._negatives]
        return [_holders([row.get(a) for row in rows]) for a in range(len(self.language.sizes))]

    def _count(self, bound: Conjunction, weight: int = 1) -> int:
        """The hypotheses at least as general as `bound` that cover no negative."""
        options: list[Options] = []
        for matching, values in zip(self._matching, self._allowed(bound), strict=True):
            alike = Counter(matching.get(value, 0) for value in values)
            options.append([(-1, 1), *((bits, count * weight) for bits, count in alike.items())])
        return count_avoiding(options, len(self._negatives))


def _holders(values: Sequence[int | None]) -> dict[int | None, int]:
    holders: dict[int | None, int] = defaultdict(int)
    for place, value in enumerate(values):
        holders[value] |= 1 << place
    return holders


def _extensions(base: Conjunction, pool: list[Sequence[int]], more: int) -> Iterator[Conjunction]:
    fixed = dict(base)
    free = [attribute for attribute, values in enumerate(pool) if values and attribute not in fixed]
    for attributes in combinations(free, more) if more >= 0 else ():
        for values in product(*(pool[attribute] for attribute in attributes)):
            yield base.union(zip(attributes, values, strict=True))
