"""ID3 (Mitchell, table 3.1).

The book's recursion is a stack of open nodes here, so that no tree is too deep. Their rows lie on
a stack too, and a node's children take its place there.
"""

from typing import NamedTuple

import numpy as np

from learners.arrays import Floats, Ints
from learners.remarks import fault
from learners.trees.data import Data, Rows, Sample
from learners.trees.jit import helper, kernel, large_helper
from learners.trees.measures import TIE, commonest, total
from learners.trees.settings import Settings
from learners.trees.splits import Rules, Scales, add, best_attribute, clear
from learners.trees.tree import (
    ATTRIBUTE,
    CHILDREN,
    DEPTH,
    FIRST_CHILD,
    GAIN,
    LABEL,
    LIMIT,
    NO_ATTRIBUTE,
    NO_EXAMPLES,
    ONE_CLASS,
    PARENT,
    SIDES,
    THRESHOLD,
    Tree,
    branch_of,
)

MAX_BYTES = 2 * 2**30  # of a tree, or of the rows at its open nodes
_ROWS_AT_A_TIME = 20_000_000  # visited between chances to hear Ctrl-C
_OPEN, _NODES, _SIDES_USED, _ROWS_WANTED, _DIVIDED = range(5)


class Work(NamedTuple):
    tally: Ints  # _OPEN, _NODES, _SIDES_USED, _ROWS_WANTED, and _DIVIDED once any row is
    open_nodes: Ints  # [place, (node, where its rows start, how many)]
    lists: Rows  # for each open node: its rows, and the same in each numeric attribute's order
    weights: Floats
    used: Ints  # by attribute
    branch_by_place: Rows  # among the node's rows
    branch_by_row: Rows  # the same, for the lists in other orders
    places: Ints  # by branch, while rows are dealt out
    shares: Floats


@kernel
def id3(data: Data, rules: Rules, scales: Scales, tree: Tree, work: Work) -> None:
    """Grow until no node is open, more room is needed, or it is time to look up."""
    links, tally, width, visited = tree.links, work.tally, 1 + len(data.numbers), 0
    while tally[_OPEN] and visited < _ROWS_AT_A_TIME and has_room(tree, work):
        node, start, count = work.open_nodes[tally[_OPEN] - 1]
        rows = work.lists[start * width : (start + count) * width]
        weights = work.weights[weights_from(work, start) :][:count]
        visited += count * width

        attribute = reason_to_stop(tree, node, rules)
        if attribute == 0:
            mark_used(data, tree, node, work.used)
            attribute = best_attribute(data, rules, scales, rows, weights, work.used)
            attribute = attribute if attribute >= 0 else LIMIT if rules.least else NO_ATTRIBUTE
        links[node, ATTRIBUTE] = attribute
        if attribute < 0:
            tally[_OPEN] -= 1
        else:
            note_test(data, rules, scales, tree, node, tally[_SIDES_USED])
            if not add_branches(data, tree, work, node, start, count):
                return


@helper
def weights_from(work: Work, start: int) -> int:
    """Until a missing value divides a row, every weight is 1, and one stretch serves all nodes."""
    return start if work.tally[_DIVIDED] else 0


@helper
def reason_to_stop(tree: Tree, node: int, rules: Rules) -> int:
    """0 if there is none."""
    classes = 0
    for label in range(tree.counts.shape[1]):
        classes += tree.counts[node, label] > TIE
    if classes <= 1:
        return ONE_CLASS if classes else NO_EXAMPLES
    # Fractions of a row are not worth a test, and could be divided for ever.
    too_few = total(tree.counts[node]) <= 1 + TIE
    return LIMIT if too_few or tree.links[node, DEPTH] >= rules.max_depth else 0


@helper
def mark_used(data: Data, tree: Tree, node: int, used: Ints) -> None:
    """An attribute with a branch for each value is not tested again below."""
    for attribute in range(len(used)):
        used[attribute] = 0
    while node and data.codes.shape[1]:
        node = tree.links[node, PARENT]
        used[tree.links[node, ATTRIBUTE]] = tree.links[node, SIDES] < 0


@helper
def note_test(data: Data, rules: Rules, scales: Scales, tree: Tree, node: int, free: int) -> None:
    attribute = tree.links[node, ATTRIBUTE]
    values = data.sizes[attribute]
    tree.figures[node, THRESHOLD] = scales.thresholds[attribute]
    tree.figures[node, GAIN] = scales.gains[attribute] if scales.gains[attribute] > 0 else 0.0
    tree.links[node, CHILDREN] = 2 if values < 0 or rules.gini else values
    if values >= 0 and rules.gini:
        tree.links[node, SIDES] = free
        for value in range(values):
            tree.sides[free + value] = scales.sides[scales.starts[attribute] + value]


@large_helper
def add_branches(data: Data, tree: Tree, work: Work, node: int, start: int, count: int) -> bool:
    """Open a child for each branch, with its rows. False if they need more room first."""
    links, counts, tally, places = tree.links, tree.counts, work.tally, work.places
    first, branches, width = tally[_NODES], links[node, CHILDREN], 1 + len(data.numbers)
    for branch in range(branches):
        clear(counts[first + branch])
        places[branch] = 0
    weights = work.weights[weights_from(work, start) :][:count]
    unknown, lacking = counts[first + branches], 0  # a spare row, for the rows that lack the value
    clear(unknown)
    for index in range(count):
        row = work.lists[start * width + index]
        branch = work.branch_by_place[index] = branch_of(tree, node, data, row)
        if width > 1:
            work.branch_by_row[row] = branch
        if branch < 0:
            unknown[data.labels[row]] += weights[index]
            lacking += 1
        else:
            counts[first + branch, data.labels[row]] += weights[index]
            places[branch] += 1
    known, end = total(counts[node]) - total(unknown), start + count
    for branch in range(branches):
        work.shares[branch] = total(counts[first + branch]) / known
        places[branch] += lacking if places[branch] else 0
        end += places[branch]
    if end > len(work.weights):
        tally[_ROWS_WANTED] = end
        return False

    if lacking and not tally[_DIVIDED]:
        tally[_DIVIDED] = 1
        for index in range(start + count):
            work.weights[index] = 1.0
    tally[_OPEN] -= 1
    links[node, FIRST_CHILD], tally[_NODES] = first, first + branches
    tally[_SIDES_USED] += data.sizes[links[node, ATTRIBUTE]] if links[node, SIDES] >= 0 else 0
    opened, next_start = work.open_nodes[tally[_OPEN] :], start
    for branch in range(branches):
        child = first + branch
        add(counts[child], unknown, work.shares[branch])
        links[child, PARENT], links[child, DEPTH] = node, links[node, DEPTH] + 1
        links[child, LABEL] = commonest(counts[child]) if places[branch] else links[node, LABEL]
        links[child, FIRST_CHILD], links[child, CHILDREN], links[child, SIDES] = 0, 0, -1
        opened[branch, 0], opened[branch, 1], opened[branch, 2] = child, next_start, places[branch]
        next_start += places[branch]
    tally[_OPEN] += branches
    deal_rows(work, opened[:branches], start, count, width)
    return True


@helper
def deal_rows(work: Work, children: Ints, start: int, count: int, width: int) -> None:
    """Deal each list out in order, past the parent's rows, and then move all down onto them."""
    lists, places = work.lists, work.places
    for column in range(width):
        for branch in range(len(children)):
            places[branch] = (children[branch, 1] + count) * width + column * children[branch, 2]
        rows = lists[start * width + column * count :][:count]
        for index in range(count):
            own = work.branch_by_row[rows[index]] if column else work.branch_by_place[index]
            if own < 0:
                for branch in range(len(children)):
                    if children[branch, 2]:
                        lists[places[branch]] = rows[index]
                        places[branch] += 1
            else:
                lists[places[own]] = rows[index]
                places[own] += 1
    if work.tally[_DIVIDED]:
        deal_weights(work, children, start, count)
    end = children[-1, 1] + children[-1, 2]
    source, target = lists[(start + count) * width :], lists[start * width : end * width]
    for index in range(len(target)):
        target[index] = source[index]


@helper
def deal_weights(work: Work, children: Ints, start: int, count: int) -> None:
    weights, places = work.weights, work.places
    for branch in range(len(children)):
        places[branch] = children[branch, 1] + count
    for index in range(count):
        own = work.branch_by_place[index]
        for branch in range(len(children)) if own < 0 else range(own, own + 1):
            if children[branch, 2]:
                share = work.shares[branch] if own < 0 else 1.0
                weights[places[branch]] = weights[start + index] * share
                places[branch] += 1
    for index in range(start, children[-1, 1] + children[-1, 2]):
        weights[index] = weights[index + count]


@helper
def has_room(tree: Tree, work: Work) -> bool:
    most, tally = len(work.places), work.tally
    fits: bool = (
        tally[_NODES] + most < len(tree.links)
        and tally[_OPEN] + most <= len(work.open_nodes)
        and tally[_SIDES_USED] + most <= len(tree.sides)
    )
    return fits


def ordered_lists(data: Data, sample: Sample) -> Rows:
    """The rows, and then the same rows in the order of each numeric attribute."""
    rows = sample.rows
    return np.concatenate([rows, *(rows[np.argsort(numbers[rows])] for numbers in data.numbers)])


def grow(data: Data, settings: Settings) -> Tree:
    """Run `id3`, finding it more room whenever it asks."""
    rows, width, most = len(data.labels), 1 + len(data.numbers), int(data.sizes.max(initial=2))
    if rows == 0:
        raise fault("no_examples")
    weights = np.empty(2 * rows)
    weights[:rows] = 1
    everyone = Sample(np.arange(rows, dtype=np.int32), weights[:rows])
    tree = Tree.with_room(min(rows, 2**22 // data.classes) + 2 * most + 2, data.classes, 4 * most)
    tree.counts[0] = np.bincount(data.labels, minlength=data.classes)
    tree.links[0] = 0, tree.counts[0].argmax(), -1, 0, 0, -1, 0
    work = Work(
        tally=np.array([1, 1, 0, 0, 0]),
        open_nodes=_longer(np.array([[0, 0, rows]]), 64 * most),
        lists=_longer(ordered_lists(data, everyone), 2 * rows * width),
        weights=weights,
        used=np.zeros(len(data.sizes), np.int64),
        branch_by_place=np.empty(rows, np.int32),
        branch_by_row=np.empty(rows, np.int32),
        places=np.empty(most, np.int64),
        shares=np.empty(most),
    )
    rules, scales = Rules.of(settings), Scales.of(data)
    while True:
        id3(data, rules, scales, tree, work)
        open_nodes, nodes, sides, wanted, _ = work.tally.tolist()
        if not open_nodes:
            return Tree(tree.links[:nodes], tree.figures[:nodes], tree.counts[:nodes], tree.sides)
        links, figures, counts = (_longer(array, nodes + most + 1) for array in tree[:3])
        tree = Tree(links, figures, counts, _longer(tree.sides, sides + most))
        weights = _longer(work.weights, wanted)
        work = work._replace(
            open_nodes=_longer(work.open_nodes, open_nodes + most),
            lists=_longer(work.lists, len(weights) * width),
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
