"""Growing and pruning together, and measuring the result on rows that it has not seen."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from learners.arrays import Ints
from learners.remarks import fault
from learners.trees.data import Data
from learners.trees.growing import grow
from learners.trees.pruning import pessimistic_cuts, reduced_error_cuts
from learners.trees.rules import Rule, apply_rules, pruned_rules
from learners.trees.settings import Pruning, Settings
from learners.trees.tree import Tree

MAX_FOLDS = 1000
_PRUNING_SHARE = 1 / 3


@dataclass(frozen=True)
class Hypothesis:
    tree: Tree
    rules: list[Rule] | None = None  # after rule post-pruning, these classify and not the tree

    def classify(self, data: Data) -> NDArray[np.int16]:
        return self.tree.route(data)[0] if self.rules is None else apply_rules(self.rules, data)


def learn(data: Data, settings: Settings) -> Hypothesis:
    if settings.prune is Pruning.REDUCED_ERROR and len(data.labels) >= 3:
        growing, pruning = hold_out(data, _PRUNING_SHARE, settings.seed)
        tree = grow(growing, settings)
        return Hypothesis(tree.cut_at(reduced_error_cuts(tree, pruning).nodes))
    tree = grow(data, settings)
    if settings.prune is Pruning.PESSIMISTIC:
        return Hypothesis(tree.cut_at(pessimistic_cuts(tree).nodes))
    return Hypothesis(tree, pruned_rules(tree, data) if settings.prune is Pruning.RULES else None)


def hold_out(data: Data, share: float, seed: int) -> tuple[Data, Data]:
    """The rows to learn from and those held out, each with the classes in like proportions."""
    order = _shuffled_within_classes(data, seed)
    held = np.diff(np.floor(np.arange(len(order) + 1) * share + 0.5)) > 0
    if held.all() or not held.any():
        raise fault("too_few_to_hold_out", count=len(order))
    return data.taken(np.sort(order[~held])), data.taken(np.sort(order[held]))


def folds_of(data: Data, folds: int, seed: int) -> Ints:
    """Each row's fold, stratified by class."""
    if not 2 <= folds <= min(MAX_FOLDS, len(data.labels)):
        raise fault("folds", count=len(data.labels), limit=MAX_FOLDS)
    fold = np.empty(len(data.labels), np.int64)
    fold[_shuffled_within_classes(data, seed)] = np.arange(len(fold)) % folds
    return fold


def cross_validate(
    data: Data, settings: Settings, folds: int = 10, progress: Callable[[float], object] = bool
) -> NDArray[np.int16]:
    """Each row's class, as predicted by a tree that was learned without its fold."""
    fold, predicted = folds_of(data, folds, settings.seed), np.empty(len(data.labels), np.int16)
    for number in range(folds):
        learned = learn(data.taken(np.flatnonzero(fold != number)), settings)
        predicted[fold == number] = learned.classify(data.taken(np.flatnonzero(fold == number)))
        progress((number + 1) / folds)
    return predicted


def accuracy(data: Data, predicted: NDArray[np.int16]) -> float:
    return float(np.mean(predicted == data.labels))


def confusion(data: Data, predicted: NDArray[np.int16]) -> Ints:
    """[true class, predicted class]"""
    cells = data.labels.astype(np.int64) * data.classes + predicted
    return np.bincount(cells, minlength=data.classes**2).reshape(data.classes, data.classes)


def _shuffled_within_classes(data: Data, seed: int) -> Ints:
    return np.lexsort((np.random.default_rng(seed).random(len(data.labels)), data.labels))
