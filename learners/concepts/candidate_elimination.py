"""Candidate-Elimination (Mitchell, table 2.5) and Find-S (table 2.3)."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import compress, islice, repeat
from typing import Generic, NamedTuple

from learners.concepts.language import Example, H, Language, X
from learners.remarks import fault

MAX_BOUNDARY = 5_000  # hypotheses in G, which can double with every example
_MAX_COMPARISONS = 60_000_000  # in a whole run; about three seconds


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


def first_boundaries(language: Language[H, X]) -> Boundaries[H]:
    return Boundaries((language.nothing,), (language.everything,))


def eliminate(language: Language[H, X], examples: Iterable[Example[X]]) -> Iterator[Revision[H, X]]:
    """A revision for each example, until the examples or the hypotheses run out."""
    boundaries, comparisons = first_boundaries(language), 0
    for example in examples:
        revision = revise(language, boundaries, example)
        boundaries = revision.after
        yield revision
        if boundaries.empty:
            return
        comparisons += (len(revision.candidates) + 1) * len(boundaries.general)
        if comparisons > _MAX_COMPARISONS:
            raise fault("too_many_hypotheses", limit=MAX_BOUNDARY)


def revise(language: Language[H, X], before: Boundaries[H], example: Example[X]) -> Revision[H, X]:
    """The two halves of the algorithm mirror each other, so they are written once."""
    instance, positive = example
    above = language.at_least_as_general

    def below(one: H, other: H) -> bool:
        return above(other, one)

    def is_wrong(hypothesis: H) -> bool:
        return language.covers(hypothesis, instance) != positive

    moving, trimmed = before if positive else before[::-1]
    replacements = language.generalisations if positive else language.specialisations
    # Whether one hypothesis lies nearer than another to the moving boundary's own end.
    outside = below if positive else above

    # Drop from the other boundary what gets the example wrong.
    dropped, trimmed = _split(trimmed, is_wrong)
    # Replace each member that gets it wrong by the least changed hypotheses that get it right,
    failed, moving = _split(moving, is_wrong)
    pairs = ((parent, child) for parent in failed for child in replacements(parent, instance))
    offspring = list(islice(pairs, 20 * MAX_BOUNDARY + 1))
    # keeping those that are still within the other boundary.
    within = dict.fromkeys(h for _, h in offspring if any(map(outside, repeat(h), trimmed)))
    if len(moving) + len(within) > MAX_BOUNDARY or len(offspring) > 20 * MAX_BOUNDARY:
        raise fault("too_many_hypotheses", limit=MAX_BOUNDARY)
    # Drop each that lies inside another member.
    members = [*moving, *(h for h in within if h not in moving)]
    rivals = {h: _rival(h, members, outside) for h in members[len(moving) :]}
    moving = tuple(h for h in members if rivals.get(h) is None)

    def judged(parent: H, h: H) -> Candidate[H]:
        if h not in within:
            return Candidate(parent, h, Verdict.BEYOND)
        rival = rivals.get(h)
        return Candidate(parent, h, Verdict.KEPT if rival is None else Verdict.REDUNDANT, rival)

    # A member with nothing left opposite it bounds no hypothesis.
    after = _supported(language, *((moving, trimmed) if positive else (trimmed, moving)))
    return Revision(
        example, before, dropped, failed, tuple(judged(*pair) for pair in offspring), after
    )


def find_s(language: Language[H, X], examples: Iterable[Example[X]]) -> H:
    """The most specific hypothesis that covers the positive examples. Negatives are ignored."""
    hypothesis = language.nothing
    for instance, positive in examples:
        if positive and not language.covers(hypothesis, instance):
            (hypothesis,) = language.generalisations(hypothesis, instance)
    return hypothesis


def lies_between(language: Language[H, X], boundaries: Boundaries[H], hypothesis: H) -> bool:
    """Whether it is in the version space."""
    above = language.at_least_as_general
    specific, general = boundaries
    return any(above(hypothesis, s) for s in specific) and any(
        above(g, hypothesis) for g in general
    )


def _split(members: Sequence[H], test: Callable[[H], bool]) -> tuple[tuple[H, ...], tuple[H, ...]]:
    return tuple(filter(test, members)), tuple(h for h in members if not test(h))


def _rival(h: H, members: Sequence[H], outside: Callable[[H, H], bool]) -> H | None:
    return next(
        (other for other in compress(members, map(outside, members, repeat(h))) if other != h), None
    )


def _supported(
    language: Language[H, X], specific: Sequence[H], general: Sequence[H]
) -> Boundaries[H]:
    above = language.at_least_as_general
    general = tuple(g for g in general if any(above(g, s) for s in specific))
    return Boundaries(tuple(s for s in specific if any(above(g, s) for g in general)), general)
