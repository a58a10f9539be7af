"""A tree as arrays, and the way that a row goes down it."""

import math
from collections.abc import Iterator
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from learners.arrays import Floats, Ints
from learners.trees.data import Data
from learners.trees.jit import helper, kernel
from learners.trees.measures import TIE, clear, commonest, total

# In place of an attribute, a leaf holds the reason why it is one.
ONE_CLASS, NO_ATTRIBUTE, NO_EXAMPLES, LIMIT, PRUNED = -1, -2, -3, -4, -5
# In place of a branch:
UNKNOWN, UNSEEN = -1, -2
ATTRIBUTE, LABEL, PARENT, FIRST_CHILD, CHILDREN, SIDES, DEPTH = range(7)
THRESHOLD, GAIN = range(2)


class Tree(NamedTuple):
    """Node 0 is the root. A node's children are numbered in a row, somewhere after it."""

    links: NDArray[np.int32]  # [node, ATTRIBUTE…DEPTH]
    figures: Floats  # [node, THRESHOLD or GAIN]
    counts: Floats  # [node, class] of the rows that it was grown from
    sides: NDArray[np.int8]  # for binary tests of values: each value's branch, from SIDES on

    @classmethod
    def with_room(cls, nodes: int, classes: int, sides: int) -> Self:
        links, figures = np.empty((nodes, 7), np.int32), np.empty((nodes, 2))
        return cls(links, figures, np.empty((nodes, classes)), np.empty(sides, np.int8))

    def attribute(self, node: int) -> int:
        return int(self.links[node, ATTRIBUTE])

    def is_leaf(self, node: int) -> bool:
        return self.attribute(node) < 0

    def label(self, node: int) -> int:
        return int(self.links[node, LABEL])

    def parent(self, node: int) -> int:
        return int(self.links[node, PARENT])

    def depth(self, node: int) -> int:
        return int(self.links[node, DEPTH])

    def children(self, node: int) -> range:
        attribute, _, _, first, count = self.links[node, :5].tolist()
        return range(first, first + count) if attribute >= 0 else range(0)

    def path_to(self, node: int) -> list[int]:
        path = [node]
        while path[-1]:
            path.append(self.parent(path[-1]))
        return path[::-1]

    def depth_first(self) -> Iterator[int]:
        waiting = [0]
        while waiting:
            yield (node := waiting.pop())
            waiting.extend(reversed(self.children(node)))

    def by_level(self) -> Ints:
        """The nodes that pruning has left, a level at a time."""
        levels = [np.zeros(1, np.int64)]
        while len(inner := levels[-1][self.links[levels[-1], ATTRIBUTE] >= 0]):
            first, count = self.links[inner, FIRST_CHILD], self.links[inner, CHILDREN]
            levels.append(
                np.repeat(first - np.cumsum(count) + count, count) + np.arange(count.sum())
            )
        return np.concatenate(levels)

    def cut_at(self, nodes: Ints | list[int]) -> "Tree":
        links = self.links.copy()
        links[nodes, ATTRIBUTE] = PRUNED
        return self._replace(links=links)

    def route(self, data: Data) -> tuple[NDArray[np.int16], Floats]:
        """Each row's predicted class; and for each node, the true classes of what reaches it."""
        predicted, arrived = np.zeros(len(data.labels), np.int16), np.zeros_like(self.counts)
        room = len(self.links) + 1
        route_rows(
            self,
            data,
            predicted,
            arrived,
            np.empty(room, np.int64),
            np.empty(room),
            np.empty(data.classes),
        )
        return predicted, arrived


@helper
def branch_of(tree: Tree, node: int, data: Data, row: int) -> int:
    attribute = tree.links[node, ATTRIBUTE]
    slot = data.slots[attribute]
    if data.sizes[attribute] < 0:
        number = data.numbers[slot, row]
        return UNKNOWN if math.isnan(number) else int(number > tree.figures[node, THRESHOLD])
    value = int(data.codes[row, slot])
    if value < 0 or value >= data.sizes[attribute]:
        return UNKNOWN if value < 0 else UNSEEN
    if tree.links[node, SIDES] < 0:
        return value
    side = int(tree.sides[tree.links[node, SIDES] + value])
    return side if side >= 0 else UNSEEN


@kernel
def route_rows(
    tree: Tree,
    data: Data,
    predicted: NDArray[np.int16],
    arrived: Floats,
    nodes: Ints,
    shares: Floats,
    votes: Floats,
) -> None:
    """A row that lacks a value goes down every branch, in the shares that the examples did."""
    links, counts = tree.links, tree.counts
    for row in range(len(predicted)):
        clear(votes)
        nodes[0], shares[0], waiting = 0, 1.0, 1
        while waiting:
            waiting -= 1
            node, share = nodes[waiting], shares[waiting]
            if data.labels[row] >= 0:
                arrived[node, data.labels[row]] += share
            branch = branch_of(tree, node, data, row) if links[node, ATTRIBUTE] >= 0 else UNSEEN
            first = links[node, FIRST_CHILD]
            if branch >= 0:
                nodes[waiting], shares[waiting] = first + branch, share
                waiting += 1
            elif branch == UNKNOWN:
                for child in range(first, first + links[node, CHILDREN]):
                    if total(counts[child]) > TIE:
                        part = total(counts[child]) / total(counts[node])
                        nodes[waiting], shares[waiting] = child, share * part
                        waiting += 1
            else:
                voter = links[node, PARENT] if links[node, ATTRIBUTE] == NO_EXAMPLES else node
                for label in range(len(votes)):
                    votes[label] += share * counts[voter, label] / total(counts[voter])
        predicted[row] = commonest(votes)
