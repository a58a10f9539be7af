"""Counts choices, one option for each attribute, that avoid every one of some obstacles.

An option carries the set of obstacles, as bits, that it is compatible with. Choices that leave the
same obstacles standing have the same future, so they are counted together and never listed.
"""

from collections import Counter
from collections.abc import Sequence

from learners.remarks import fault

MAX_STATES = 2_000_000  # in one count

Options = Sequence[tuple[int, int]]  # for each: the obstacles that it leaves, and its weight


def count_avoiding(attributes: Sequence[Options], obstacles: int) -> int:
    """The sum, over choices that leave no obstacle standing, of the product of their weights."""
    everything = (1 << obstacles) - 1
    unavoidable = [everything]  # for each place, what no later option can remove
    for options in reversed(attributes):
        unavoidable.append(unavoidable[-1])
        for leaves, _ in options:
            unavoidable[-1] &= leaves
    ways, states = {everything: 1}, 0
    for options, lasting in zip(attributes, unavoidable[-2::-1], strict=True):
        following: Counter[int] = Counter()
        states += len(ways) * len(options)
        if states > MAX_STATES:
            raise fault("too_hard_to_count")
        for standing, count in ways.items():
            for leaves, weight in options:
                if not standing & leaves & lasting:
                    following[standing & leaves] += count * weight
        ways = following
    return ways.get(0, 0)
