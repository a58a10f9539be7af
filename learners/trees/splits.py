"""Weighs each attribute as the test for one node, and picks the best."""

import math
from typing import NamedTuple, Self

import numpy as np

from learners.arrays import Floats, Ints
from learners.trees.data import Data, Rows
from learners.trees.jit import helper, kernel, large_helper
from learners.trees.measures import TIE, add, clear, commonest, gain, split_information, total
from learners.trees.settings import Criterion, Pruning, Settings

UNUSABLE = -1.0  # the gain of an attribute that cannot divide these rows
_BLOCK = 128  # rows
_ALL_SUBSETS_UP_TO = 10  # values; past that they are ordered by a class's share


class Policy(NamedTuple):
    """`Settings` for compiled code."""

    gini: bool
    ratio: bool
    charged: bool  # gain ratio with pessimistic pruning is C4.5, which charges for thresholds
    least: float
    max_depth: int

    @classmethod
    def of(cls, settings: Settings) -> Self:
        gini, ratio = (settings.criterion is c for c in (Criterion.GINI, Criterion.GAIN_RATIO))
        depth = 2**62 if settings.max_depth is None else settings.max_depth
        return cls(
            gini,
            ratio,
            ratio and settings.prune is Pruning.PESSIMISTIC,
            float(settings.least_rows),
            depth,
        )


class Scales(NamedTuple):
    """What weighing works in. Afterwards it holds a result for each attribute."""

    gains: Floats
    penalties: Floats  # C4.5's charge on a numeric attribute for its choice of thresholds
    split_informations: Floats
    thresholds: Floats
    starts: Ints  # of each nominal attribute's values in `counts` and `sides`; before each, missing
    counts: Floats  # [value, class]
    flat_counts: Floats  # the same memory
    sides: Ints  # for a binary split, each value's branch; −1 if no row here has it
    present: Ints  # the values that some row here has
    shares: Floats  # by value, of the commonest class
    touched: Ints  # written only so that memory is read
    known: Floats  # by class, of the rows that have the value
    pair: Floats  # [branch, class] of a binary split
    weight_of: Floats  # by row
    cuts: Floats  # [threshold or gain, cut] of the latest numeric attribute, up to a NaN
    open_slots: Ints  # [slot or start, nominal attribute still to be used]

    @classmethod
    def of(cls, data: Data) -> Self:
        attributes, rows = len(data.sizes), len(data.labels)
        ends = np.cumsum(np.maximum(data.sizes, 0) + 1)
        values = int(ends[-1]) if attributes else 0
        counts = np.zeros((values, data.classes))
        return cls(
            gains=np.zeros(attributes),
            penalties=np.zeros(attributes),
            split_informations=np.zeros(attributes),
            thresholds=np.zeros(attributes),
            starts=ends - np.maximum(data.sizes, 0),
            counts=counts,
            flat_counts=counts.reshape(-1),
            sides=np.zeros(values, np.int64),
            present=np.zeros(values, np.int64),
            shares=np.zeros(values),
            touched=np.zeros(_BLOCK, np.int64),
            known=np.zeros(data.classes),
            pair=np.zeros((2, data.classes)),
            weight_of=np.empty(rows if len(data.numbers) else 0),
            cuts=np.empty((2, rows + 1 if len(data.numbers) else 1)),
            open_slots=np.zeros((2, attributes), np.int64),
        )


@kernel
def best_attribute(
    data: Data, policy: Policy, scales: Scales, lists: Rows, weights: Floats, used: Ints
) -> int:
    """The attribute to test, or −1 if none is left. Ties go to the first.

    `lists` holds the node's rows, and then the same rows in the order of each numeric attribute.
    """
    count, size = len(weights), total(weights)
    count_values(data, scales, lists[:count], weights, used)
    if len(data.numbers):
        for index in range(count):
            scales.weight_of[lists[index]] = weights[index]
    usable, summed = 0, 0.0
    for attribute in range(len(data.sizes)):
        scales.gains[attribute], scales.penalties[attribute] = UNUSABLE, 0.0
        if data.sizes[attribute] < 0:
            start = (data.slots[attribute] + 1) * count
            weigh_thresholds(data, policy, scales, attribute, lists[start : start + count], size)
        elif not used[attribute]:
            weigh_values(data, policy, scales, attribute, size)
        if scales.gains[attribute] > UNUSABLE:
            usable += 1
            summed += scales.gains[attribute] - scales.penalties[attribute]

    best, highest = -1, UNUSABLE
    for attribute in range(len(data.sizes)):
        merit = scales.gains[attribute] - scales.penalties[attribute]
        if policy.ratio and merit > UNUSABLE:  # among attributes of at least average gain
            fair = merit >= summed / usable - TIE
            merit = merit / scales.split_informations[attribute] if fair else UNUSABLE
        if merit > highest + TIE:
            best, highest = attribute, merit
    return best


@helper
def count_values(data: Data, scales: Scales, rows: Rows, weights: Floats, used: Ints) -> None:
    """One pass over the rows counts the classes for every value of every nominal attribute."""
    flat, classes = scales.flat_counts, data.classes
    slots, starts, open_ones = scales.open_slots[0], scales.open_slots[1], 0
    for attribute in range(len(data.sizes)):
        if data.sizes[attribute] >= 0 and not used[attribute]:
            start = scales.starts[attribute]
            slots[open_ones], starts[open_ones] = data.slots[attribute], start
            open_ones += 1
            clear(flat[(start - 1) * classes : (start + data.sizes[attribute]) * classes])
    for first in range(0, len(rows) if open_ones else 0, _BLOCK):
        block = rows[first : first + _BLOCK]
        # Touching a block's rows first has them fetched from memory together, not one by one.
        for index in range(len(block)):
            row = np.uint64(block[index])
            scales.touched[index] = data.codes[row, 0] + data.codes[row, -1] + data.labels[row]
        for index in range(len(block)):
            row = np.uint64(block[index])  # unsigned, to spare the check for an index from the end
            codes, label, weight = data.codes[row], data.labels[row], weights[first + index]
            for k in range(open_ones):
                value = starts[k] + codes[np.uint64(slots[k])]
                flat[np.uint64(value * classes + label)] += weight


@helper
def weigh_values(data: Data, policy: Policy, scales: Scales, attribute: int, size: float) -> None:
    start = scales.starts[attribute]
    branches, known = scales.counts[start : start + data.sizes[attribute]], scales.known
    clear(known)
    for value in range(len(branches)):
        add(known, branches[value], 1.0)
    if policy.gini:
        weigh_subsets(policy, scales, attribute, branches, size)
    elif is_allowed(policy, branches):
        scales.gains[attribute] = gain(known, branches, size, False)
        if policy.ratio:
            scales.split_informations[attribute] = split_information(branches, size)


@large_helper
def weigh_subsets(
    policy: Policy, scales: Scales, attribute: int, values: Floats, size: float
) -> None:
    """CART's split of the values into two sets."""
    known, pair, present = scales.known, scales.pair, scales.present
    sides, count = scales.sides[scales.starts[attribute] :], 0
    for value in range(len(values)):
        sides[value] = -1
        if total(values[value]) > TIE:
            present[count] = value
            count += 1
    every_subset = count <= _ALL_SUBSETS_UP_TO
    if not every_subset:  # exact for two classes
        order_by_share(present[:count], values, commonest(known), scales.shares)
    best = 0
    clear(pair[0])
    for choice in range(1, 1 << max(0, count - 1) if every_subset else count):
        if every_subset:  # a bit for each value that goes first
            clear(pair[0])
            for place in range(count):
                if choice >> place & 1:
                    add(pair[0], values[present[place]], 1.0)
        else:  # how many values go first
            add(pair[0], values[present[choice - 1]], 1.0)
        if improves(policy, scales, attribute, size, weigh_pair(policy, scales, size)):
            best = choice
    for place in range(count):
        goes_first = (best >> place & 1 == 1) if every_subset else place < best
        sides[present[place]] = 0 if goes_first else 1


@helper
def order_by_share(present: Ints, values: Floats, label: int, shares: Floats) -> None:
    """Shell's sort, since numpy's would allocate. Equal shares keep the order of the values."""
    for place in range(len(present)):
        shares[present[place]] = values[present[place], label] / total(values[present[place]])
    gap = len(present)
    while gap > 1:
        gap = gap // 3 + 1 if gap > 2 else 1
        for end in range(gap, len(present)):
            value, place = present[end], end
            while place >= gap and comes_before(value, present[place - gap], shares):
                present[place] = present[place - gap]
                place -= gap
            present[place] = value


@helper
def comes_before(value: int, other: int, shares: Floats) -> bool:
    before: bool = (
        value < other if shares[value] == shares[other] else shares[value] < shares[other]
    )
    return before


@large_helper
def weigh_thresholds(
    data: Data, policy: Policy, scales: Scales, attribute: int, rows: Rows, size: float
) -> None:
    """Try each midpoint where the class changes. `rows` are in order, with the missing last."""
    numbers, labels, below = data.numbers[data.slots[attribute]], data.labels, scales.pair[0]
    count = len(rows)
    while count and math.isnan(numbers[rows[count - 1]]):
        count -= 1
    clear(scales.known)
    clear(below)
    for index in range(count):
        scales.known[labels[rows[index]]] += scales.weight_of[rows[index]]
    start = cuts = distinct = 0
    last_number, last_class = 0.0, -1
    while start < count:
        # The rows that share the next number, and their class; −1 if they have several.
        number, label, end = numbers[rows[start]], int(labels[rows[start]]), start + 1
        while end < count and numbers[rows[end]] == number:
            label = label if labels[rows[end]] == label else -1
            end += 1
        if start and (label != last_class or label < 0):
            threshold, merit = midpoint(last_number, number), weigh_pair(policy, scales, size)
            scales.cuts[0, cuts], scales.cuts[1, cuts] = threshold, merit
            cuts += 1
            if improves(policy, scales, attribute, size, merit):
                scales.thresholds[attribute] = threshold
        for index in range(start, end):
            below[labels[rows[index]]] += scales.weight_of[rows[index]]
        start, last_number, last_class = end, number, label
        distinct += 1
    scales.cuts[0, cuts] = math.nan
    if policy.charged and scales.gains[attribute] > UNUSABLE:
        charge = math.log2(distinct - 1.0) / size
        if scales.gains[attribute] > charge:
            scales.penalties[attribute] = charge
        else:
            scales.gains[attribute] = UNUSABLE


@helper
def midpoint(low: float, high: float) -> float:
    middle = low / 2 + high / 2
    return middle if low <= middle < high else low  # neighbouring floats have nothing between


@helper
def weigh_pair(policy: Policy, scales: Scales, size: float) -> float:
    """The gain of the binary split whose first branch is in `scales.pair`."""
    known, pair = scales.known, scales.pair
    for label in range(len(known)):
        pair[1, label] = known[label] - pair[0, label]
    if policy.least and not is_allowed(policy, pair):
        return UNUSABLE
    return gain(known, pair, size, policy.gini)


@helper
def improves(policy: Policy, scales: Scales, attribute: int, size: float, merit: float) -> bool:
    if merit <= scales.gains[attribute] + TIE:
        return False
    scales.gains[attribute] = merit
    if policy.ratio:
        scales.split_informations[attribute] = split_information(scales.pair, size)
    return True


@helper
def is_allowed(policy: Policy, branches: Floats) -> bool:
    """Plain ID3 may test an attribute that is constant here. The other forms need two branches."""
    large_enough, wanted = 0, 2 if policy.least or policy.ratio else 1
    for branch in range(len(branches)):
        size = total(branches[branch])
        large_enough += size > TIE and size >= policy.least - TIE
        if large_enough == wanted:
            return True
    return False
