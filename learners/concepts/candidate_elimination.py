"""Candidate-Elimination (Mitchell, table 2.5). S is `specific`, and G is `general`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import compress, islice, repeat

from learners.concepts.language import Example, H, Language, X
from learners.concepts.revision import Boundaries, Candidate, Revision, Verdict
from learners.remarks import fault

MAX_BOUNDARY = 5_000  # hypotheses in G, which can double with every example
_MAX_COMPARISONS = 60_000_000  # in a whole run; about three seconds
_COST_OF_A_CANDIDATE = 50  # in comparisons
_MAX_OFFSPRING = 20 * MAX_BOUNDARY


def first_boundaries(language: Language[H, X]) -> Boundaries[H]:
    """S holds the most specific hypothesis, and G the most general."""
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
        compared = sum(each.verdict is not Verdict.BEYOND for each in revision.candidates)
        comparisons += (compared + 1) * len(boundaries.general)
        comparisons += _COST_OF_A_CANDIDATE * len(revision.candidates)
        if comparisons > _MAX_COMPARISONS:
            raise fault("too_many_hypotheses", limit=MAX_BOUNDARY)


def revise(language: Language[H, X], before: Boundaries[H], example: Example[X]) -> Revision[H, X]:
    """What the book does for each training example d."""
    specific, general = before
    d, positive = example
    more_general = language.at_least_as_general

    def more_specific(one: H, other: H) -> bool:
        return more_general(other, one)

    def inconsistent(hypothesis: H) -> bool:
        return language.covers(hypothesis, d) != positive

    if positive:
        # Remove from G any hypothesis that is inconsistent with d.
        dropped, general = _remove(general, inconsistent)
        # Remove from S each s that is inconsistent with d,
        failed, specific = _remove(specific, inconsistent)
        # and add its minimal generalisations h that are consistent with d,
        offspring = _offspring(failed, language.generalisations, d)
        # where some member of G is more general than h.
        added = [h for _, h in offspring if any(more_general(g, h) for g in general)]
        # Remove from S any hypothesis that is more general than another in S.
        specific, rivals = _without_redundant(specific, added, more_specific)
    else:
        # Remove from S any hypothesis that is inconsistent with d.
        dropped, specific = _remove(specific, inconsistent)
        # Remove from G each g that is inconsistent with d,
        failed, general = _remove(general, inconsistent)
        # and add its minimal specialisations h that are consistent with d,
        offspring = _offspring(failed, language.specialisations, d)
        # where some member of S is more specific than h.
        added = [h for _, h in offspring if any(more_specific(s, h) for s in specific)]
        # Remove from G any hypothesis that is less general than another in G.
        general, rivals = _without_redundant(general, added, more_general)

    # The book leaves this unsaid: a member with nothing left opposite it bounds no hypothesis.
    general = tuple(g for g in general if any(more_general(g, s) for s in specific))
    specific = tuple(s for s in specific if any(more_general(g, s) for g in general))
    candidates = tuple(_judged(parent, h, rivals) for parent, h in offspring)
    return Revision(example, before, dropped, failed, candidates, Boundaries(specific, general))


def lies_between(language: Language[H, X], boundaries: Boundaries[H], hypothesis: H) -> bool:
    """Whether it is in the version space."""
    above = language.at_least_as_general
    specific, general = boundaries
    return any(above(hypothesis, s) for s in specific) and any(
        above(g, hypothesis) for g in general
    )


def _remove(members: Sequence[H], test: Callable[[H], bool]) -> tuple[tuple[H, ...], tuple[H, ...]]:
    """Those that go, and those that stay."""
    return tuple(filter(test, members)), tuple(h for h in members if not test(h))


def _offspring(
    parents: Sequence[H], changes: Callable[[H, X], Iterable[H]], instance: X
) -> list[tuple[H, H]]:
    """Each changed hypothesis, after its parent."""
    pairs = ((parent, child) for parent in parents for child in changes(parent, instance))
    offspring = list(islice(pairs, _MAX_OFFSPRING + 1))
    if len(offspring) > _MAX_OFFSPRING:
        raise fault("too_many_hypotheses", limit=MAX_BOUNDARY)
    return offspring


def _without_redundant(
    old: Sequence[H], added: Sequence[H], displaces: Callable[[H, H], bool]
) -> tuple[tuple[H, ...], dict[H, H | None]]:
    """The new boundary; and for each added hypothesis, the member that displaces it, or None."""
    members = list(dict.fromkeys([*old, *added]))
    if len(members) > MAX_BOUNDARY:
        raise fault("too_many_hypotheses", limit=MAX_BOUNDARY)
    rivals: dict[H, H | None] = dict.fromkeys(added)
    for h in members[len(old) :]:  # nothing new can displace an old member
        displacing = compress(members, map(displaces, members, repeat(h)))
        rivals[h] = next((other for other in displacing if other != h), None)
    return tuple(h for h in members if rivals.get(h) is None), rivals


def _judged(parent: H, h: H, rivals: dict[H, H | None]) -> Candidate[H]:
    if h not in rivals:
        return Candidate(parent, h, Verdict.BEYOND)
    verdict = Verdict.KEPT if rivals[h] is None else Verdict.REDUNDANT
    return Candidate(parent, h, verdict, rivals[h])
