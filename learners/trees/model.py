"""A tree together with the table that it was learned from, for use in a notebook."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from learners.remarks import fault, listing
from learners.tables.instances import aligned
from learners.tables.table import MISSING, Column, Table
from learners.trees import learning, writing
from learners.trees.data import Data
from learners.trees.learning import Hypothesis
from learners.trees.rules import Rule, rules_of
from learners.trees.settings import Criterion, Pruning, Settings
from learners.trees.tree import Tree


@dataclass(frozen=True, eq=False, repr=False)
class Model:
    table: Table
    data: Data
    settings: Settings
    hypothesis: Hypothesis

    @classmethod
    def of(cls, table: Table, settings: Settings) -> "Model":
        data = Data.of(table.attributes, table.labels, table.examples)
        return cls(table, data, settings, learning.learn(data, settings))

    @property
    def tree(self) -> Tree:
        return self.hypothesis.tree

    def rules(self) -> Iterable[Rule]:
        return self.hypothesis.rules or rules_of(self.tree, self.data)

    def predict(self, rows: Table | Iterable[Sequence[Any] | Mapping[str, Any]]) -> list[str]:
        """Rows are lists of values, dicts by attribute name, or a table. None is missing."""
        attributes = self.table.attributes
        if isinstance(rows, Table):
            by_name = {column.name: column for column in rows.columns}
            if absent := [column.name for column in attributes if column.name not in by_name]:
                raise fault("attributes_absent", columns=listing(absent))
            given = [by_name[column.name] for column in attributes]
            return self.classify(aligned(given, attributes), len(rows))
        cells = [
            [row.get(a.name) for a in attributes] if isinstance(row, Mapping) else row
            for row in rows
        ]
        if wrong := [row for row in cells if len(row) != len(attributes)]:
            raise fault("instance_width", count=len(wrong[0]), width=len(attributes))
        given = [Column.of(a.name, [row[n] for row in cells]) for n, a in enumerate(attributes)]
        return self.classify(aligned(given, attributes), len(cells))

    def classify(self, columns: Sequence[Column], count: int) -> list[str]:
        """For columns that are already in the table's own terms."""
        classes = self.table.labels.domain
        return [
            classes[code]
            for code in self.hypothesis.classify(self.unlabelled(columns, count)).tolist()
        ]

    def unlabelled(self, columns: Sequence[Column], count: int) -> Data:
        labels = Column("", np.full(count, MISSING), self.table.labels.values)
        return Data.of(columns, labels)._replace(sizes=self.data.sizes)

    def accuracy(self, folds: int | None = None) -> float:
        """On its own examples, or with `folds`, by stratified cross-validation."""
        if folds is None:
            return learning.accuracy(self.data, self.hypothesis.classify(self.data))
        return learning.accuracy(
            self.data, learning.cross_validate(self.data, self.settings, folds)
        )

    def __repr__(self) -> str:
        return "\n".join(writing.Writer(self.table, self.data, self.tree).lines(most=200))


def fit(
    examples: Table | Iterable[Sequence[Any]],
    labels: Iterable[Any] | None = None,
    *,
    criterion: Criterion | str = Criterion.GAIN,
    prune: Pruning | str = Pruning.NONE,
    max_depth: int | None = None,
    min_leaf: int | None = None,
    seed: int = 0,
) -> Model:
    """Learn from a table; or from rows of values, with the labels apart or last in each."""
    table = examples if isinstance(examples, Table) else Table.of(examples, labels)
    return Model.of(
        table, Settings(Criterion(criterion), Pruning(prune), max_depth, min_leaf, seed)
    )
