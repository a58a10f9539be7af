"""A tree as rules, one for each path, and rule post-pruning."""

from collections.abc import Iterator
from functools import cache, reduce
from itertools import accumulate
from operator import and_
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from learners.remarks import fault
from learners.trees.data import Data
from learners.trees.examining import Test
from learners.trees.measures import TIE
from learners.trees.pruning import expected_errors
from learners.trees.tree import Tree

_MAX_WORK = 2e10  # rows × conditions tried; a few seconds
_MAX_CONDITIONS = 2_000_000


class Condition(NamedTuple):
    test: Test
    branch: int

    def holds(self, data: Data) -> NDArray[np.bool_]:
        """For each row. A missing value meets no condition."""
        return np.asarray(self.test.branches(data, data.everyone.rows) == self.branch)


class Rule(NamedTuple):
    conditions: tuple[Condition, ...]
    label: int
    leaf: int  # the one whose path it came from
    accuracy: float | None = None  # estimated, once it is pruned


def rules_of(tree: Tree, data: Data) -> Iterator[Rule]:
    path: list[Condition] = []
    tests: list[Test] = []  # at each depth, on the way down to the node
    for node in tree.depth_first():
        depth = tree.depth(node)
        if node:
            branch = node - tree.children(tree.parent(node)).start
            path[depth - 1 :] = [Condition(tests[depth - 1], branch)]
        if tree.is_leaf(node):
            yield Rule(tuple(path), tree.label(node), node)
        else:
            tests[depth:] = [Test.at(tree, node, data)]


def pruned_rules(tree: Tree, data: Data) -> list[Rule]:
    """Best first. The last has no conditions, and answers for whatever the others leave."""
    leaves = [node for node in tree.by_level().tolist() if tree.is_leaf(node)]
    tries = sum(tree.depth(leaf) ** 2 for leaf in leaves) / 2
    if tries > _MAX_CONDITIONS or 4 * tries * len(data.labels) > _MAX_WORK:
        raise fault("too_many_rules", count=len(leaves))
    everyone = (1 << len(data.labels)) - 1
    rows_meeting = cache(lambda condition: _bits(condition.holds(data)))
    rows_of_class = cache(lambda label: _bits(data.labels == label))

    def accuracies(covers: list[int], label: int) -> list[float]:
        rows = np.array([cover.bit_count() for cover in covers], np.float64)
        right = np.array([(cover & rows_of_class(label)).bit_count() for cover in covers])
        return list(
            np.where(rows > 0, 1 - expected_errors(rows, rows - right) / np.maximum(rows, 1), 0)
        )

    def pruned(rule: Rule) -> Rule:
        conditions = list(rule.conditions)
        while True:
            each = [rows_meeting(condition) for condition in conditions]
            before = list(accumulate(each, and_, initial=everyone))
            after = list(accumulate(reversed(each), and_, initial=everyone))[::-1]
            dropping = [before[place] & after[place + 1] for place in range(len(each))]
            whole, *without = accuracies([before[-1], *dropping], rule.label)
            if len(conditions) <= 1 or max(without) < whole - TIE:
                return rule._replace(conditions=tuple(conditions), accuracy=float(whole))
            del conditions[without.index(max(without))]

    grown = (
        rule for rule in rules_of(tree, data) if rule.conditions and tree.counts[rule.leaf].any()
    )
    distinct = {(frozenset(rule.conditions), rule.label): rule for rule in map(pruned, grown)}
    rules = sorted(distinct.values(), key=lambda rule: -(rule.accuracy or 0))
    left = everyone
    for rule in rules:
        left &= ~reduce(and_, map(rows_meeting, rule.conditions))
    default = max(
        range(data.classes), key=lambda c: ((left or everyone) & rows_of_class(c)).bit_count()
    )
    return [*rules, Rule((), default, 0)]


def apply_rules(rules: list[Rule], data: Data) -> NDArray[np.int16]:
    """The first rule that a row meets gives its class."""
    predicted, holds = np.zeros(len(data.labels), np.int16), cache(lambda c: c.holds(data))
    for rule in reversed(rules):
        meets = reduce(and_, map(holds, rule.conditions), np.ones(len(predicted), bool))
        predicted[meets] = rule.label
    return predicted


def _bits(rows: NDArray[np.bool_]) -> int:
    return int.from_bytes(np.packbits(rows, bitorder="little").tobytes(), "little")
