"""Runs ID3, and finds it memory: compiled code cannot allocate any."""

import numpy as np

from learners.remarks import fault
from learners.trees.data import Data
from learners.trees.frontier import Frontier, ordered_lists
from learners.trees.id3 import id3
from learners.trees.settings import Settings
from learners.trees.splits import Policy, Scales
from learners.trees.tree import Tree

MAX_BYTES = 2 * 2**30  # of a tree, or of the rows at its open nodes


def grow(data: Data, settings: Settings) -> Tree:
    rows, width, most = len(data.labels), 1 + len(data.numbers), int(data.sizes.max(initial=2))
    if rows == 0:
        raise fault("no_examples")
    everyone = data.everyone
    tree = Tree.with_room(min(rows, 2**22 // data.classes) + 2 * most + 2, data.classes, 4 * most)
    tree.counts[0] = np.bincount(data.labels, minlength=data.classes)
    tree.links[0] = 0, tree.counts[0].argmax(), -1, 0, 0, -1, 0
    frontier = Frontier(
        tally=np.array([1, 1, 0, 0, 0]),
        open_nodes=_longer(np.array([[0, 0, rows]]), 64 * most),
        lists=_longer(ordered_lists(data, everyone), 2 * rows * width),
        weights=_longer(everyone.weights, 2 * rows),
        used=np.zeros(len(data.sizes), np.int64),
        branch_by_place=np.empty(rows, np.int32),
        branch_by_row=np.empty(rows, np.int32),
        places=np.empty(most, np.int64),
        shares=np.empty(most),
    )
    policy, scales = Policy.of(settings), Scales.of(data)
    while True:
        id3(data, policy, scales, tree, frontier)
        open_nodes, nodes, sides, wanted, _ = frontier.tally.tolist()
        if not open_nodes:
            return Tree(tree.links[:nodes], tree.figures[:nodes], tree.counts[:nodes], tree.sides)
        links, figures, counts = (_longer(array, nodes + most + 1) for array in tree[:3])
        tree = Tree(links, figures, counts, _longer(tree.sides, sides + most))
        weights = _longer(frontier.weights, wanted)
        frontier = frontier._replace(
            open_nodes=_longer(frontier.open_nodes, open_nodes + most),
            lists=_longer(frontier.lists, len(weights) * width),
            weights=weights,
        )


def _longer(array: np.ndarray, least: int) -> np.ndarray:
    """At least twice as long if it must grow at all, so that it seldom does."""
    if len(array) >= least:
        return array
    length = max(least, 2 * len(array))
    if length * array[:1].nbytes > MAX_BYTES:
        raise fault("tree_too_large", limit=MAX_BYTES >> 30)
    longer = np.empty((length, *array.shape[1:]), array.dtype)
    longer[: len(array)] = array
    return longer
