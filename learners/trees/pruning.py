"""Post-pruning: from the bottom up, a node becomes a leaf wherever that is estimated no worse."""

from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from learners.arrays import Floats, Ints
from learners.trees.data import Data
from learners.trees.jit import kernel
from learners.trees.measures import TIE
from learners.trees.tree import ATTRIBUTE, CHILDREN, FIRST_CHILD, LABEL, PARENT, Tree

CONFIDENCE = 0.25
_Z = NormalDist().inv_cdf(1 - CONFIDENCE)
_C45_SLACK = 0.1  # C4.5 prefers the leaf even when it is this many errors worse


class Cuts(NamedTuple):
    nodes: Ints  # in the order that they are cut
    as_leaf: Floats  # the errors of each as a leaf,
    as_subtree: Floats  # and with what was still below it


def errors_as_leaf(tree: Tree, arrived: Floats) -> Floats:
    """For each node, how many of the rows that arrive there its commonest class gets wrong."""
    return np.asarray(arrived.sum(axis=1) - arrived[np.arange(len(arrived)), tree.links[:, LABEL]])


def errors_in_passing(tree: Tree, arrived: Floats) -> Floats:
    """For each node, the errors on rows that arrive there but have no branch to go on by."""
    stranded = arrived.copy()
    np.subtract.at(stranded, tree.links[1:, PARENT], arrived[1:])
    return errors_as_leaf(tree, stranded)


def reduced_error_cuts(tree: Tree, held_out: Data) -> Cuts:
    arrived = tree.route(held_out)[1]
    return _cuts(tree, errors_as_leaf(tree, arrived), errors_in_passing(tree, arrived), TIE)


def pessimistic_cuts(tree: Tree) -> Cuts:
    expected = expected_errors(tree.counts.sum(axis=1), errors_as_leaf(tree, tree.counts))
    return _cuts(tree, expected, np.zeros(len(expected)), _C45_SLACK)


def expected_errors(rows: Floats, errors: Floats) -> Floats:
    """C4.5's pessimistic estimate: the upper confidence limit of the error rate, times the rows."""
    n = np.maximum(rows, TIE)

    def by_normal_curve(wrong: Floats) -> Floats:
        rate = np.minimum(1, (wrong + 0.5) / n)
        reach = _Z * np.sqrt(rate * (1 - rate) / n + _Z**2 / (4 * n**2))
        return np.asarray(n * (rate + _Z**2 / (2 * n) + reach) / (1 + _Z**2 / n))

    # With no errors the limit is known exactly. Below one error, go part of the way from there.
    flawless = n * (1 - CONFIDENCE ** (1 / n))
    few = flawless + errors * (by_normal_curve(np.ones_like(n)) - flawless)
    return np.where(errors < 1, few, by_normal_curve(errors))


def _cuts(tree: Tree, as_leaf: Floats, as_subtree: Floats, slack: float) -> Cuts:
    nodes = np.empty(len(as_leaf), np.int64)
    nodes = nodes[: cut_back(tree, as_leaf, as_subtree, as_leaf.copy(), slack, nodes)]
    return Cuts(nodes, as_leaf[nodes], as_subtree[nodes])


@kernel
def cut_back(
    tree: Tree, as_leaf: Floats, as_subtree: Floats, best: Floats, slack: float, cuts: Ints
) -> int:
    count = 0
    for node in range(len(tree.links) - 1, -1, -1):  # children are numbered after their parent
        if tree.links[node, ATTRIBUTE] >= 0:
            first = tree.links[node, FIRST_CHILD]
            for child in range(first, first + tree.links[node, CHILDREN]):
                as_subtree[node] += best[child]
            if as_leaf[node] <= as_subtree[node] + slack:
                cuts[count] = node
                count += 1
            else:
                best[node] = as_subtree[node]
    return count
