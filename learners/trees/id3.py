"""ID3 (Mitchell, table 3.1).

Where the book calls ID3 again for each branch, the branch waits on a stack here, the `frontier`, so
that no tree is too deep. Every node is born with the commonest class of its examples as its label,
or with its parent's if it has none. To make it a leaf is only to say why.
"""

from learners.arrays import Floats, Ints
from learners.trees.data import Data
from learners.trees.frontier import (
    SIDES_USED,
    Frontier,
    add_branches,
    close_node,
    has_open_node,
    has_room,
    next_node,
    weights_from,
)
from learners.trees.jit import helper, kernel
from learners.trees.measures import TIE, total
from learners.trees.splits import Policy, Scales, best_attribute
from learners.trees.tree import (
    ATTRIBUTE,
    CHILDREN,
    DEPTH,
    GAIN,
    LIMIT,
    NO_ATTRIBUTE,
    NO_EXAMPLES,
    ONE_CLASS,
    PARENT,
    SIDES,
    THRESHOLD,
    Tree,
)

_ROWS_AT_A_TIME = 20_000_000  # visited between chances to hear Ctrl-C


@kernel
def id3(data: Data, policy: Policy, scales: Scales, tree: Tree, frontier: Frontier) -> None:
    """Grow until no node is open, more room is needed, or it is time to look up."""
    visited = 0
    while has_open_node(frontier) and has_room(tree, frontier) and visited < _ROWS_AT_A_TIME:
        node, _, examples = next_node(frontier)
        visited += examples * (1 + len(data.numbers))
        classes = classes_among(tree.counts[node])

        if classes == 0:
            # No example has this value: a leaf with the commonest class of the node above.
            make_leaf(tree, frontier, node, NO_EXAMPLES)
        elif classes == 1:
            # All the examples are positive, or all negative: a leaf with that label.
            make_leaf(tree, frontier, node, ONE_CLASS)
        elif is_at_limit(tree, node, policy):
            make_leaf(tree, frontier, node, LIMIT)
        else:
            # A ← the attribute that best classifies the examples, of those not yet used.
            attribute = choose_attribute(data, policy, scales, tree, frontier)
            if attribute < 0:
                # No attribute is left: a leaf with the commonest class.
                make_leaf(tree, frontier, node, LIMIT if policy.least else NO_ATTRIBUTE)
            else:
                # The node tests A. Each value of A gets a branch, with the examples that have
                # that value, and ID3 goes on below it.
                set_test(data, policy, scales, tree, node, attribute, frontier.tally[SIDES_USED])
                if not add_branches(data, tree, frontier):
                    return


@helper
def classes_among(counts: Floats) -> int:
    classes = 0
    for label in range(len(counts)):
        classes += counts[label] > TIE
    return classes


@helper
def is_at_limit(tree: Tree, node: int, policy: Policy) -> bool:
    """Not in the book. Fractions of a row are not worth a test, and could be divided for ever."""
    too_deep: bool = tree.links[node, DEPTH] >= policy.max_depth
    return too_deep or total(tree.counts[node]) <= 1 + TIE


@helper
def make_leaf(tree: Tree, frontier: Frontier, node: int, reason: int) -> None:
    tree.links[node, ATTRIBUTE] = reason
    close_node(frontier)


@helper
def choose_attribute(
    data: Data, policy: Policy, scales: Scales, tree: Tree, frontier: Frontier
) -> int:
    (node, start, count), width = next_node(frontier), 1 + len(data.numbers)
    examples = frontier.lists[start * width : (start + count) * width]
    weights = frontier.weights[weights_from(frontier, start) :][:count]
    mark_used(data, tree, node, frontier.used)
    return best_attribute(data, policy, scales, examples, weights, frontier.used)


@helper
def mark_used(data: Data, tree: Tree, node: int, used: Ints) -> None:
    """An attribute with a branch for each value is not tested again below."""
    for attribute in range(len(used)):
        used[attribute] = 0
    while node and data.codes.shape[1]:
        node = tree.links[node, PARENT]
        used[tree.links[node, ATTRIBUTE]] = tree.links[node, SIDES] < 0


@helper
def set_test(
    data: Data, policy: Policy, scales: Scales, tree: Tree, node: int, attribute: int, free: int
) -> None:
    tree.links[node, ATTRIBUTE] = attribute
    values = data.sizes[attribute]
    tree.figures[node, THRESHOLD] = scales.thresholds[attribute]
    tree.figures[node, GAIN] = scales.gains[attribute] if scales.gains[attribute] > 0 else 0.0
    tree.links[node, CHILDREN] = 2 if values < 0 or policy.gini else values
    if values >= 0 and policy.gini:
        tree.links[node, SIDES] = free
        for value in range(values):
            tree.sides[free + value] = scales.sides[scales.starts[attribute] + value]
