"""Examples in the shape that compiled code reads fastest."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from learners.arrays import Floats, Ints
from learners.remarks import brief, fault
from learners.tables.table import Column

MAX_VALUES = 30_000  # of one nominal attribute, or of the target
_BLOCK = 8192  # rows
Rows = NDArray[np.int32]


class Sample(NamedTuple):
    """Some rows, each with its weight: less than 1 where a missing value has divided it."""

    rows: Rows
    weights: Floats


class Data(NamedTuple):
    codes: NDArray[np.int16]  # [row, nominal attribute]; below zero where missing
    numbers: Floats  # [numeric attribute, row]; NaN where missing
    labels: NDArray[np.int16]
    sizes: Ints  # how many values each attribute has; −1 for a numeric one
    slots: Ints  # each attribute's place in `codes` or in `numbers`
    classes: int

    @classmethod
    def of(cls, attributes: Sequence[Column], labels: Column, rows: Ints | None = None) -> "Data":
        for column in *attributes, labels:
            if len(column.domain) > MAX_VALUES:
                raise fault("too_many_values", column=brief(column.name), limit=MAX_VALUES)
        everyone = rows is None or len(rows) == len(labels.data)
        pick = slice(None) if everyone else rows
        count = len(labels.data[pick])
        nominal = [column for column in attributes if not column.is_numeric]
        numeric = [column for column in attributes if column.is_numeric]
        codes = _by_row([column.data[pick] for column in nominal], count)
        numbers = np.array([c.data[pick] for c in numeric], np.float64).reshape(len(numeric), count)
        slots = {column: slot for kind in (nominal, numeric) for slot, column in enumerate(kind)}
        return cls(
            codes,
            numbers,
            labels.data[pick].astype(np.int16),
            np.array([-1 if c.is_numeric else len(c.domain) for c in attributes], np.int64),
            np.array([slots[column] for column in attributes], np.int64),
            len(labels.domain),
        )

    @property
    def everyone(self) -> Sample:
        return Sample(np.arange(len(self.labels), dtype=np.int32), np.ones(len(self.labels)))

    def taken(self, rows: Ints) -> "Data":
        numbers = np.ascontiguousarray(self.numbers[:, rows])
        return self._replace(codes=self.codes[rows], numbers=numbers, labels=self.labels[rows])

    def class_counts(self, sample: Sample) -> Floats:
        return np.bincount(self.labels[sample.rows], sample.weights, self.classes).astype(
            np.float64
        )


def _by_row(columns: list[np.ndarray], count: int) -> NDArray[np.int16]:
    """Deep in a tree the rows are scattered, so each row's values should lie together."""
    codes = np.empty((count, len(columns)), np.int16)
    for start in range(0, count, _BLOCK):  # a block stays in the cache while it is filled
        block = codes[start : start + _BLOCK]
        for slot, column in enumerate(columns):
            block[:, slot] = column[start : start + _BLOCK]
    return codes
