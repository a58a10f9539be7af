"""Tells a column that names its rows from one that describes them."""

import re

import numpy as np

from learners.tables.numbers import readings
from learners.tables.table import Column
from learners.tables.vocabulary import IDENTIFIER_NAME

_FEW = 8  # with fewer rows, any attribute may happen to be different in each
_NUMBERED = re.compile(r"(\D{1,20})\d+")


def is_identifier(column: Column, heading: str | None) -> bool:
    """`heading` is the file's own name for the column, or None if it has no header."""
    rows = len(column.data)
    named = heading is not None and bool(IDENTIFIER_NAME.fullmatch(heading))
    if rows < 3:
        return heading == ""
    if column.is_numeric:
        return _is_row_number(column.data, named)
    if len(column.domain) < 0.9 * rows:
        return False
    if 2 * sum(bool(readings(value)) for value in column.domain[:20]) > len(column.domain[:20]):
        return named  # measurements, with a word among them
    prefixes = {found and found[1] for found in map(_NUMBERED.fullmatch, column.domain[:1000])}
    numbered = len(prefixes) == 1 and None not in prefixes
    return rows >= _FEW or numbered or (named and len(column.domain) == rows)


def _is_row_number(numbers: np.ndarray, named: bool) -> bool:
    """Measurements may be all different too, but they do not count up from the top by ones."""
    start = numbers[:100]
    if (start != np.round(start)).any() or len(np.unique(start)) < len(start):
        return False
    if named:
        return len(np.unique(numbers)) == len(numbers)
    counted = np.sort(numbers) if len(numbers) >= _FEW else numbers
    return bool(counted[0] in (0, 1) and (np.diff(counted) == 1).all())
