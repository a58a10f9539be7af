"""A tree that the user builds, one test at a time."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from learners.arrays import Floats
from learners.tables.table import Table
from learners.trees.data import Sample
from learners.trees.examining import Examination, Test, examine
from learners.trees.measures import TIE, commonest
from learners.trees.model import Model
from learners.trees.settings import Settings

MOST_ROWS = 2000  # so that dragging a threshold keeps up
Path = tuple[int, ...]  # of branches, from the root


@dataclass(frozen=True, eq=False)
class Rival:
    """ID3's own tree for the table, to measure against."""

    model: Model
    size: int
    accuracy: float
    sampled: bool

    @classmethod
    def of(cls, key: tuple[Table, bool]) -> "Rival":
        table, with_identifiers = key
        sampled = len(table.examples) > MOST_ROWS
        if sampled:
            table = table.taken(
                table.examples[np.linspace(0, len(table.examples) - 1, MOST_ROWS).astype(int)]
            )
        if with_identifiers:
            table = replace(
                table, columns=tuple(replace(c, set_aside=False) for c in table.columns)
            )
        model = Model.of(table, Settings())
        return cls(model, len(model.tree.by_level()), model.accuracy(), sampled)


@dataclass(frozen=True)
class Spot:
    sample: Sample
    counts: Floats
    label: int
    used: frozenset[int]

    @property
    def is_mixed(self) -> bool:
        return int(np.count_nonzero(self.counts > TIE)) > 1


@dataclass(frozen=True, eq=False)
class OwnTree:
    rival: Rival
    tests: tuple[tuple[Path, Test], ...] = ()  # in the order chosen

    @cached_property
    def spots(self) -> dict[Path, Spot]:
        data = self.rival.model.data
        counts = data.class_counts(data.everyone)
        spots: dict[Path, Spot] = {(): Spot(data.everyone, counts, commonest(counts), frozenset())}
        for path, test in self.tests:
            parent = spots[path]
            used = parent.used if test.is_binary else parent.used | {test.attribute}
            for branch in range(test.branch_count(data)):
                sample = test.part(data, parent.sample, branch)
                counts = data.class_counts(sample)
                spots[*path, branch] = Spot(
                    sample, counts, commonest(counts) if counts.any() else parent.label, used
                )
        return spots

    @cached_property
    def leaves(self) -> list[Path]:
        return sorted(
            self.spots.keys() - dict(self.tests).keys(), key=lambda path: (len(path), path)
        )

    @cached_property
    def accuracy(self) -> float:
        """By the same weighted vote as ID3's, where a missing value divides a row."""
        data = self.rival.model.data
        votes = np.zeros((len(data.labels), data.classes))
        for spot in (self.spots[path] for path in self.leaves if self.spots[path].counts.any()):
            votes[spot.sample.rows] += np.outer(
                spot.sample.weights, spot.counts / spot.counts.sum()
            )
        return float(np.mean(votes.round(9).argmax(axis=1) == data.labels))

    def examine(self, path: Path) -> Examination:
        spot = self.spots[path]
        return examine(self.rival.model.data, Settings(), spot.sample, spot.used)

    def next_mixed(self) -> Path | None:
        mixed = (path for path in self.leaves if self.spots[path].is_mixed)
        return next((path for path in mixed if self.examine(path).trials), None)

    def with_test(self, path: Path, test: Test) -> "OwnTree":
        """Whatever was at or below the path is replaced."""
        others = tuple(each for each in self.tests if each[0][: len(path)] != path)
        return OwnTree(self.rival, (*others, (path, test)))
