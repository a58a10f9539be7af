"""A table as a concept-learning task.

Each number counts as a value of its own. A row with a missing cell is left out, since any guess at
the cell could eliminate the true concept.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from learners.concepts.conjunctions import NOTHING, Conjunction, Conjunctions, Instance, instance_of
from learners.concepts.language import Example
from learners.concepts.version_space import VersionSpace, Vote
from learners.remarks import InputError, Remark, brief, fault, listing
from learners.tables.columns import as_nominal
from learners.tables.table import Column, Table

MAX_NEGATIVES = 20_000  # that differ in what they share with S


class Task:
    def __init__(self, table: Table) -> None:
        labels = table.labels
        if table.positive is None and len(labels.domain) != 1:
            raise InputError(positive_needed(table))
        if not table.attributes:
            raise fault("no_attributes")
        self.table, self.positive = table, table.positive or labels.domain[0]
        self.columns = tuple(map(as_nominal, table.attributes))
        if empty := [column.name for column in self.columns if not column.domain]:
            raise fault("no_values", column=brief(empty[0]))
        self.language = Conjunctions([len(column.domain) for column in self.columns])
        complete = np.all([column.data >= 0 for column in self.columns], axis=0)
        self.rows = table.examples[complete[table.examples]]
        self.is_positive = labels.data[self.rows] == labels.domain.index(self.positive)

    @cached_property
    def values(self) -> np.ndarray:
        """A row of value numbers for each example."""
        return np.column_stack([column.data[self.rows] for column in self.columns])

    @property
    def remarks(self) -> list[Remark]:
        remarks = []
        if numeric := [column.name for column in self.table.attributes if column.is_numeric]:
            remarks.append(Remark("numbers_as_values", {"columns": listing(numeric, 2)}))
        if left_out := len(self.table.examples) - len(self.rows):
            remarks.append(Remark("incomplete_rows", {"count": left_out}))
        return remarks

    def example(self, place: int) -> Example[Instance]:
        return Example(instance_of(self.values[place].tolist()), bool(self.is_positive[place]))

    def examples(self) -> Iterator[Example[Instance]]:
        return map(self.example, range(len(self.rows)))

    @cached_property
    def telling(self) -> list[int]:
        """The places of examples that have the same version space as all of them together."""
        positives, negatives = np.flatnonzero(self.is_positive), np.flatnonzero(~self.is_positive)
        shared = self.values[negatives]
        if len(positives):
            first = self.values[positives[0]]
            differs = self.values[positives] != first
            positives = positives[np.unique([0, *differs.argmax(axis=0)])]
            shared = (shared == first) & ~differs.any(axis=0)
        distinct = distinct_rows(shared)
        if len(positives):  # those nearest to S first, as they make the others redundant
            distinct = distinct[np.argsort(-shared[distinct].sum(axis=1), kind="stable")]
            distinct = _maximal(shared, distinct)
        if len(distinct) > MAX_NEGATIVES:
            raise fault("too_hard_to_count")
        return [*positives.tolist(), *np.sort(negatives[distinct]).tolist()]

    @cached_property
    def space(self) -> VersionSpace:
        return VersionSpace.of(self.language, [self.example(place) for place in self.telling])

    def votes(self, columns: Sequence[Column]) -> list[Vote]:
        """On each row of columns that are in the task's own terms."""
        values = likeness = np.column_stack([column.data for column in columns])
        specific = self.space.specific
        if specific and specific is not NOTHING:  # rows that are alike to S get the same vote
            named, wanted = map(list, zip(*specific, strict=True))
            likeness = np.hstack([values[:, named] == wanted, values[:, named] < 0])
        _, firsts, kinds = np.unique(_as_keys(likeness), return_index=True, return_inverse=True)
        votes = [self.space.vote(instance_of(row)) for row in values[firsts].tolist()]
        return [votes[kind] for kind in kinds.tolist()]

    def spelled(self, hypothesis: Conjunction) -> list[str]:
        if hypothesis is NOTHING:
            return ["∅"] * len(self.columns)
        named = dict(hypothesis)
        return [c.domain[named[a]] if a in named else "?" for a, c in enumerate(self.columns)]

    def class_name(self, verdict: bool | None) -> str | None:
        others = [value for value in self.table.labels.domain if value != self.positive]
        negative = others[0] if len(others) == 1 else f"¬{self.positive}"
        return None if verdict is None else self.positive if verdict else negative


def positive_needed(table: Table) -> Remark:
    labels = table.labels
    facts = {"column": brief(labels.name), "values": listing(labels.domain)}
    options = tuple(("positive", value) for value in labels.domain[:2])
    return Remark("needs_positive", facts, options, blocking=True)


def distinct_rows(matrix: np.ndarray) -> np.ndarray:
    """The place where each different row first stands."""
    return np.sort(np.unique(_as_keys(matrix), return_index=True)[1])


def _as_keys(matrix: np.ndarray) -> np.ndarray:
    """Each row as one item, which sorts far faster."""
    rows = np.ascontiguousarray(np.packbits(matrix, axis=1) if matrix.dtype == bool else matrix)
    return rows.view(np.dtype((np.void, rows.shape[1] * rows.itemsize))).ravel()


def _maximal(shared: np.ndarray, places: np.ndarray) -> np.ndarray:
    """Whatever excludes a negative also excludes those that share still less with S."""
    kept: list[int] = []
    bits = np.packbits(shared[places], axis=1)
    while len(places) and len(kept) <= MAX_NEGATIVES and len(kept) * len(places) < 5e7:
        kept.append(places[0])
        survives = (bits & ~bits[0]).any(axis=1)
        places, bits = places[survives], bits[survives]
    return np.array([*kept, *places], np.int64)
