"""The one Table type. A table never changes: each edit gives a new one."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from learners.arrays import Ints
from learners.remarks import brief, fault, listing

MISSING = -1
UNKNOWN = "?"


@dataclass(frozen=True, eq=False)
class Column:
    """Nominal data are places in `values`, or MISSING. Numeric data are floats, or NaN."""

    name: str
    data: NDArray[Any]
    values: tuple[str, ...] | None = None  # None for a numeric column
    declared: frozenset[str] = frozenset()  # values that exist even where no row shows them
    set_aside: bool = False  # shown, but not learned from

    @classmethod
    def nominal(cls, name: str, texts: Iterable[str], declared: Sequence[str] = ()) -> Self:
        places = {value: place for place, value in enumerate(declared)}
        codes = [MISSING if t == UNKNOWN else places.setdefault(t, len(places)) for t in texts]
        return cls(name, np.array(codes, np.int32), tuple(places), frozenset(declared))

    @classmethod
    def of(cls, name: str, cells: Sequence[Any]) -> Self:
        """Numeric if every cell is a number; None and NaN are missing."""
        numbers = np.asarray(
            [np.nan if cell is None else cell for cell in cells]
            if isinstance(cells, list)
            else cells
        )
        if numbers.dtype.kind in "iuf":
            return cls(name, numbers.astype(np.float64))
        return cls.nominal(name, (UNKNOWN if c is None or c != c else str(c) for c in cells))

    @property
    def is_numeric(self) -> bool:
        return self.values is None

    @property
    def domain(self) -> tuple[str, ...]:
        return self.values or ()

    @property
    def blank(self) -> float:
        """What `data` holds for a missing cell."""
        return np.nan if self.is_numeric else MISSING

    @property
    def missing(self) -> NDArray[np.bool_]:
        return np.asarray(np.isnan(self.data) if self.is_numeric else self.data < 0)

    def respelled(self, texts: Iterable[str], declared: Sequence[str] = ()) -> "Column":
        """With one of these texts in place of each value. Those now alike become one."""
        values = Column.nominal(self.name, texts, declared)
        if np.array_equal(values.data, np.arange(len(self.domain))):
            return replace(values, data=self.data)
        return replace(values, data=np.append(values.data, np.int32(MISSING))[self.data])

    def texts(self) -> list[str]:
        if self.values is not None:
            return list(np.array([*self.values, UNKNOWN], object)[self.data])
        numbers, places = np.unique(self.data, return_inverse=True)
        return list(np.array([*map(number_text, numbers.tolist())], object)[places])

    def text(self, row: int) -> str:
        cell = self.data[row]
        if self.values is None:
            return number_text(cell)
        return UNKNOWN if cell < 0 else self.values[cell]


def number_text(number: float) -> str:
    return UNKNOWN if math.isnan(number) else repr(float(number) + 0.0).removesuffix(".0")


@dataclass(frozen=True, eq=False)
class Table:
    columns: tuple[Column, ...]
    target: int
    positive: str | None = None  # the class that a concept covers
    name: str = ""
    credit: str = ""
    off: frozenset[int] = frozenset()  # rows that are switched off
    # Instances to classify: a name, and a text for each column by its name.
    instances: tuple[tuple[str, dict[str, str]], ...] = ()
    unsaved: bool = False

    @classmethod
    def of(cls, rows: Iterable[Sequence[Any]], labels: Iterable[Any] | None = None) -> "Table":
        """From rows of Python values, with their labels apart or as the last of each."""
        cells = list(rows.T if isinstance(rows, np.ndarray) else map(list, zip(*rows, strict=True)))
        if not cells:
            raise fault("no_examples")
        classes = [
            UNKNOWN if c is None else str(c) for c in (cells.pop() if labels is None else labels)
        ]
        columns = [
            Column.of(f"Column {number}", each) for number, each in enumerate(cells, start=1)
        ]
        if columns and len(classes) != len(columns[0].data):
            raise ValueError(f"there are {len(columns[0].data)} rows and {len(classes)} labels")
        return cls((*columns, Column.nominal("Class", classes)), target=len(columns))

    def __len__(self) -> int:
        return len(self.columns[0].data)

    @property
    def labels(self) -> Column:
        return self.columns[self.target]

    @cached_property
    def attributes(self) -> tuple[Column, ...]:
        return tuple(c for i, c in enumerate(self.columns) if i != self.target and not c.set_aside)

    @cached_property
    def examples(self) -> Ints:
        """The rows to learn from: those that are switched on and have a class."""
        usable = ~self.labels.missing
        usable[list(self.off)] = False
        return np.flatnonzero(usable)

    def role_of(self, column: Column) -> str:
        """Nominal, numeric, target or ignore."""
        if column is self.labels:
            return "target"
        return "ignore" if column.set_aside else "numeric" if column.is_numeric else "nominal"

    def row(self, row: int) -> list[str]:
        return [column.text(row) for column in self.columns]

    def taken(self, rows: Ints) -> "Table":
        """The table of these rows, in this order."""
        columns = tuple(replace(column, data=column.data[rows]) for column in self.columns)
        off = np.flatnonzero(np.isin(rows, list(self.off))) if self.off else ()
        return replace(self, columns=columns, off=frozenset(map(int, off)))

    def __repr__(self) -> str:
        names = listing([column.name for column in self.attributes])
        return f"<Table {self.name}: {len(self):,} rows; {names} → {self.labels.name}>"


def find_column(names: Sequence[str], wanted: str) -> int:
    """A column by its name, in any letter case, or by its number from 1."""
    for spelling in str, lambda name: name.strip().casefold():
        if spelling(wanted) in (spelled := [spelling(name) for name in names]):
            return spelled.index(spelling(wanted))
    if wanted.isascii() and wanted.isdigit() and len(wanted) < 9 and 1 <= int(wanted) <= len(names):
        return int(wanted) - 1
    raise fault("no_column", name=brief(wanted), columns=listing(names, 12))
