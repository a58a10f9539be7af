"""The best example to ask for next: the instance that splits the vote most evenly."""

from collections.abc import Sequence
from itertools import product
from math import prod

from learners.concepts.conjunctions import NOTHING, Instance, instance_of
from learners.concepts.version_space import VersionSpace

EXACT_UP_TO = 4096  # instances that the members can tell apart


def best_query(space: VersionSpace) -> Instance | None:
    """None if no instance divides the members. Past EXACT_UP_TO, the best that a climb finds."""
    if space.specific is None:
        return None
    # Against S, all that matters of a value is whether it is the one that S names.
    named, sizes = dict(space.specific), space.language.sizes
    choices: list[Sequence[int]] = [
        range(min(size, 50))
        if space.specific is NOTHING
        else list(dict.fromkeys([named[a], (named[a] + 1) % size] if a in named else [0]))
        for a, size in enumerate(sizes)
    ]

    def imbalance(values: Sequence[int]) -> int:
        positive, total = space.vote(instance_of(values))
        return abs(2 * positive - total)

    if prod(map(len, choices)) <= EXACT_UP_TO:
        best = min(product(*choices), key=imbalance)
    else:
        fixed = dict(space.boundaries.general[0]) if space.specific is NOTHING else {}
        best = tuple(fixed.get(a, values[0]) for a, values in enumerate(choices))
        for _ in sizes:
            near = ((*best[:a], v, *best[a + 1 :]) for a, each in enumerate(choices) for v in each)
            if imbalance(better := min(near, key=imbalance)) >= imbalance(best):
                break
            best = better
    return instance_of(best) if imbalance(best) < space.size else None
