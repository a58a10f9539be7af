"""How accuracy changes as a tree grows node by node, and as it is pruned cut by cut."""

from typing import NamedTuple

import numpy as np

from learners.trees.data import Data
from learners.trees.pruning import Cuts, errors_as_leaf, errors_in_passing
from learners.trees.tree import Tree


class Stage(NamedTuple):
    node: int  # that was just split or cut; −1 before the first
    size: int
    accuracies: tuple[float, ...]  # on each set of rows


def growth(tree: Tree, sets: list[Data]) -> list[Stage]:
    """From a single leaf to the whole tree, a level at a time."""
    arrived = [tree.route(rows)[1] for rows in sets]
    as_leaf = np.array([errors_as_leaf(tree, each) for each in arrived])
    in_passing = np.array([errors_in_passing(tree, each) for each in arrived])
    totals, errors = np.array([len(rows.labels) for rows in sets]), as_leaf[:, 0].copy()
    stages = [Stage(-1, 1, tuple(1 - errors / totals))]
    for node in tree.by_level().tolist():
        if children := tree.children(node):
            errors += as_leaf[:, children].sum(axis=1) + in_passing[:, node] - as_leaf[:, node]
            stages.append(Stage(node, stages[-1].size + len(children), tuple(1 - errors / totals)))
    return stages


def pruning_stages(tree: Tree, cuts: Cuts, sets: list[Data]) -> list[Stage]:
    stages = []
    for node in cuts.nodes.tolist():
        tree = tree.cut_at([node])
        scores = tuple(float(np.mean(tree.route(rows)[0] == rows.labels)) for rows in sets)
        stages.append(Stage(node, len(tree.by_level()), scores))
    return stages
