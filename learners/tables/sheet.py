"""A file's cells as text, before anything is decided about them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Self

import msgspec
import numpy as np

from learners.arrays import Ints
from learners.remarks import Remark
from learners.tables import limits
from learners.tables.texts import Texts

Progress = Callable[[float], object]  # is told the share done, and may raise to cancel


class Heading(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What a file declares about a column. What it leaves unsaid is worked out from the cells."""

    name: str
    values: tuple[str, ...] | None = None
    numeric: bool | None = None
    identifier: bool | None = None


@dataclass
class Sheet:
    columns: list[Texts]  # trimmed, with "" for an empty cell
    lengths: Ints  # how many cells each row was written with
    lines: Ints  # where each row stands in the file
    headings: tuple[Heading, ...] | None = None  # if the format declares them
    found: dict[str, object] = field(default_factory=dict)  # the choices that reading it settled
    sheets: tuple[str, ...] = ()
    remarks: list[Remark] = field(default_factory=list)

    @classmethod
    def of(cls, rows: Sequence[Sequence[str]], lines: Sequence[int] | None = None) -> Self:
        lengths = np.array([len(row) for row in rows], np.int64)
        limits.check_shape(len(rows), int(lengths.max(initial=0)))
        columns = [Texts.of(cells) for cells in zip_longest(*rows, fillvalue="")]
        return cls(columns, lengths, np.array(lines or range(1, len(rows) + 1), np.int64))

    def __len__(self) -> int:
        return len(self.lengths)

    def row(self, row: int) -> list[str]:
        return [column[row] for column in self.columns]
