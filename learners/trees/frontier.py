"""The nodes that ID3 has yet to decide, and the examples at each.

The nodes lie on a stack. Their rows lie on a stack too, and a node's children take its place there.
"""

from typing import NamedTuple

import numpy as np

from learners.arrays import Floats, Ints
from learners.trees.data import Data, Rows, Sample
from learners.trees.jit import helper, large_helper
from learners.trees.measures import add, clear, commonest, total
from learners.trees.tree import (
    ATTRIBUTE,
    CHILDREN,
    DEPTH,
    FIRST_CHILD,
    LABEL,
    PARENT,
    SIDES,
    Tree,
    branch_of,
)

OPEN, NODES, SIDES_USED, ROWS_WANTED, DIVIDED = range(5)


class Frontier(NamedTuple):
    tally: Ints  # OPEN, NODES, SIDES_USED, ROWS_WANTED, and DIVIDED once any row is
    open_nodes: Ints  # [place, (node, where its rows start, how many)]
    lists: Rows  # for each open node: its rows, and the same in each numeric attribute's order
    weights: Floats
    used: Ints  # by attribute
    branch_by_place: Rows  # among the node's rows
    branch_by_row: Rows  # the same, for the lists in other orders
    places: Ints  # by branch, while rows are dealt out
    shares: Floats


@helper
def has_open_node(frontier: Frontier) -> bool:
    is_open: bool = frontier.tally[OPEN] > 0
    return is_open


@helper
def next_node(frontier: Frontier) -> tuple[int, int, int]:
    """The node on top, where its rows start, and how many they are."""
    node, start, count = frontier.open_nodes[frontier.tally[OPEN] - 1]
    return node, start, count


@helper
def close_node(frontier: Frontier) -> None:
    frontier.tally[OPEN] -= 1


@helper
def weights_from(frontier: Frontier, start: int) -> int:
    """Until a missing value divides a row, every weight is 1, and one stretch serves all nodes."""
    return start if frontier.tally[DIVIDED] else 0


@large_helper
def add_branches(data: Data, tree: Tree, frontier: Frontier) -> bool:
    """Replace the node on top by a child for each branch. False if they need more room first."""
    node, start, count = next_node(frontier)
    links, counts, tally, places = tree.links, tree.counts, frontier.tally, frontier.places
    first, branches, width = tally[NODES], links[node, CHILDREN], 1 + len(data.numbers)
    for branch in range(branches):
        clear(counts[first + branch])
        places[branch] = 0
    weights = frontier.weights[weights_from(frontier, start) :][:count]
    unknown, lacking = counts[first + branches], 0  # a spare row, for the rows that lack the value
    clear(unknown)
    for index in range(count):
        row = frontier.lists[start * width + index]
        branch = frontier.branch_by_place[index] = branch_of(tree, node, data, row)
        if width > 1:
            frontier.branch_by_row[row] = branch
        if branch < 0:
            unknown[data.labels[row]] += weights[index]
            lacking += 1
        else:
            counts[first + branch, data.labels[row]] += weights[index]
            places[branch] += 1
    known, end = total(counts[node]) - total(unknown), start + count
    for branch in range(branches):
        frontier.shares[branch] = total(counts[first + branch]) / known
        places[branch] += lacking if places[branch] else 0
        end += places[branch]
    if end > len(frontier.weights):
        tally[ROWS_WANTED] = end
        return False

    if lacking and not tally[DIVIDED]:
        tally[DIVIDED] = 1
        for index in range(start + count):
            frontier.weights[index] = 1.0
    close_node(frontier)
    links[node, FIRST_CHILD], tally[NODES] = first, first + branches
    tally[SIDES_USED] += data.sizes[links[node, ATTRIBUTE]] if links[node, SIDES] >= 0 else 0
    opened, next_start = frontier.open_nodes[tally[OPEN] :], start
    for branch in range(branches):
        child = first + branch
        add(counts[child], unknown, frontier.shares[branch])
        links[child, PARENT], links[child, DEPTH] = node, links[node, DEPTH] + 1
        links[child, LABEL] = commonest(counts[child]) if places[branch] else links[node, LABEL]
        links[child, FIRST_CHILD], links[child, CHILDREN], links[child, SIDES] = 0, 0, -1
        opened[branch, 0], opened[branch, 1], opened[branch, 2] = child, next_start, places[branch]
        next_start += places[branch]
    tally[OPEN] += branches
    deal_rows(frontier, opened[:branches], start, count, width)
    return True


@helper
def deal_rows(frontier: Frontier, children: Ints, start: int, count: int, width: int) -> None:
    """Deal each list out in order, past the parent's rows, and then move all down onto them."""
    lists, places = frontier.lists, frontier.places
    for column in range(width):
        for branch in range(len(children)):
            places[branch] = (children[branch, 1] + count) * width + column * children[branch, 2]
        rows = lists[start * width + column * count :][:count]
        for index in range(count):
            own = frontier.branch_by_row[rows[index]] if column else frontier.branch_by_place[index]
            if own < 0:
                for branch in range(len(children)):
                    if children[branch, 2]:
                        lists[places[branch]] = rows[index]
                        places[branch] += 1
            else:
                lists[places[own]] = rows[index]
                places[own] += 1
    if frontier.tally[DIVIDED]:
        deal_weights(frontier, children, start, count)
    end = children[-1, 1] + children[-1, 2]
    source, target = lists[(start + count) * width :], lists[start * width : end * width]
    for index in range(len(target)):
        target[index] = source[index]


@helper
def deal_weights(frontier: Frontier, children: Ints, start: int, count: int) -> None:
    weights, places = frontier.weights, frontier.places
    for branch in range(len(children)):
        places[branch] = children[branch, 1] + count
    for index in range(count):
        own = frontier.branch_by_place[index]
        for branch in range(len(children)) if own < 0 else range(own, own + 1):
            if children[branch, 2]:
                share = frontier.shares[branch] if own < 0 else 1.0
                weights[places[branch]] = weights[start + index] * share
                places[branch] += 1
    for index in range(start, children[-1, 1] + children[-1, 2]):
        weights[index] = weights[index + count]


@helper
def has_room(tree: Tree, frontier: Frontier) -> bool:
    most, tally = len(frontier.places), frontier.tally
    fits: bool = (
        tally[NODES] + most < len(tree.links)
        and tally[OPEN] + most <= len(frontier.open_nodes)
        and tally[SIDES_USED] + most <= len(tree.sides)
    )
    return fits


def ordered_lists(data: Data, sample: Sample) -> Rows:
    """The rows, and then the same rows in the order of each numeric attribute."""
    rows = sample.rows
    return np.concatenate([rows, *(rows[np.argsort(numbers[rows])] for numbers in data.numbers)])
