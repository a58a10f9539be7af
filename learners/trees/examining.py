"""The arithmetic at one node, worked out on demand by the functions that grew the tree."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from learners.arrays import Floats, Ints
from learners.trees import measures
from learners.trees.data import Data, Sample
from learners.trees.frontier import ordered_lists
from learners.trees.settings import Criterion, Settings
from learners.trees.splits import UNUSABLE, Policy, Scales, best_attribute
from learners.trees.tree import SIDES, THRESHOLD, UNKNOWN, UNSEEN, Tree


@dataclass(frozen=True)
class Test:
    attribute: int
    threshold: float | None = None
    sides: tuple[int, ...] | None = None  # for a binary test of values, each value's branch

    @classmethod
    def at(cls, tree: Tree, node: int, data: Data) -> "Test":
        attribute, start = tree.attribute(node), int(tree.links[node, SIDES])
        if data.sizes[attribute] < 0:
            return cls(attribute, threshold=float(tree.figures[node, THRESHOLD]))
        sides = tree.sides[start : start + data.sizes[attribute]]
        return cls(attribute, sides=tuple(sides.tolist()) if start >= 0 else None)

    @property
    def is_binary(self) -> bool:
        return self.threshold is not None or self.sides is not None

    def branch_count(self, data: Data) -> int:
        return 2 if self.is_binary else int(data.sizes[self.attribute])

    def branches(self, data: Data, rows: np.ndarray) -> Ints:
        """Each row's branch; UNKNOWN if it lacks the value, and UNSEEN if it has no branch."""
        slot = data.slots[self.attribute]
        if self.threshold is not None:
            numbers = data.numbers[slot, rows]
            return np.where(np.isnan(numbers), UNKNOWN, numbers > self.threshold)
        values: Ints = data.codes[rows, slot].astype(np.int64)
        if self.sides is None:
            return values
        sides = [side if side >= 0 else UNSEEN for side in self.sides]
        return np.take([*sides, UNKNOWN], values)

    def known_counts(self, data: Data, sample: Sample) -> Floats:
        """[branch, class], of the rows that have the value."""
        branches, shape = self.branches(data, sample.rows), (self.branch_count(data), data.classes)
        known = branches >= 0
        cells = branches[known] * data.classes + data.labels[sample.rows[known]]
        return (
            np.bincount(cells, sample.weights[known], shape[0] * shape[1])
            .reshape(shape)
            .astype(np.float64)
        )

    def part(self, data: Data, sample: Sample, branch: int) -> Sample:
        """The rows that go down one branch, with its share of those that lack the value."""
        branches = self.branches(data, sample.rows)
        share = sample.weights[branches == branch].sum() / (
            sample.weights[branches >= 0].sum() or 1
        )
        goes = (branches == branch) | ((branches == UNKNOWN) & (share > 0))
        return Sample(
            sample.rows[goes], np.where(branches == branch, 1, share)[goes] * sample.weights[goes]
        )


@dataclass(frozen=True)
class Trial:
    """One attribute tried as a node's test."""

    test: Test
    counts: Floats  # [branch, class]
    gain: float
    split_information: float

    @classmethod
    def of(cls, data: Data, sample: Sample, test: Test, gini: bool = False) -> "Trial":
        counts, size = test.known_counts(data, sample), float(sample.weights.sum())
        gain = measures.gain(counts.sum(axis=0), counts, size, gini)
        return cls(test, counts, max(0.0, gain), measures.split_information(counts, size))

    @property
    def ratio(self) -> float:
        return self.gain / self.split_information if self.split_information > measures.TIE else 0.0


@dataclass(frozen=True)
class Examination:
    sample: Sample
    counts: Floats
    trials: tuple[Trial, ...]  # in the order of the columns
    best: Trial | None


def examine(data: Data, settings: Settings, sample: Sample, used: frozenset[int]) -> Examination:
    best, scales = _weighed(data, settings, sample, used)
    gini, trials = settings.criterion is Criterion.GINI, []
    for attribute in np.flatnonzero(scales.gains > UNUSABLE).tolist():
        start, size = scales.starts[attribute], data.sizes[attribute]
        threshold = float(scales.thresholds[attribute]) if size < 0 else None
        sides = tuple(scales.sides[start : start + size].tolist()) if gini and size >= 0 else None
        trials.append(Trial.of(data, sample, Test(attribute, threshold, sides), gini))
    winner = next((trial for trial in trials if trial.test.attribute == best), None)
    return Examination(sample, data.class_counts(sample), tuple(trials), winner)


def candidate_cuts(data: Data, sample: Sample, attribute: int) -> Floats:
    """A row of thresholds, at the midpoints where the class changes, and a row of their gains."""
    slot = data.slots[attribute]
    alone = data._replace(
        numbers=data.numbers[slot : slot + 1], sizes=np.array([-1]), slots=np.array([0])
    )
    cuts = _weighed(alone, Settings(), sample, frozenset())[1].cuts
    return cuts[:, : np.isnan(cuts[0]).argmax()].copy()


def reaching(tree: Tree, data: Data, node: int) -> tuple[Sample, frozenset[int]]:
    """The rows that a node was grown from, and the attributes that were used up above it."""
    sample, used = data.everyone, set()
    for above, below in pairwise(tree.path_to(node)):
        test = Test.at(tree, above, data)
        sample = test.part(data, sample, below - tree.children(above).start)
        used |= set() if test.is_binary else {test.attribute}
    return sample, frozenset(used)


def _weighed(
    data: Data, settings: Settings, sample: Sample, used: frozenset[int]
) -> tuple[int, Scales]:
    scales, flags = Scales.of(data), np.zeros(len(data.sizes), np.int64)
    flags[list(used)] = 1
    lists = ordered_lists(data, sample)
    return best_attribute(data, Policy.of(settings), scales, lists, sample.weights, flags), scales
