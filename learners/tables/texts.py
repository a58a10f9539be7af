"""One column of cells as text, compact enough for millions of rows."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from learners.arrays import Ints

_MANY_ROWS = 100_000


class Texts:
    """The cells lie in pieces, and a dictionary-encoded piece holds each of its texts only once.

    So work is done on `entries`, and its result is `spread` over the rows.
    """

    def __init__(self, pieces: Iterable[pa.Array]) -> None:
        self.pieces = list(pieces)
        self._starts = np.cumsum([0, *map(len, self.pieces)])

    @classmethod
    def of(cls, cells: Sequence[str]) -> Self:
        return cls([trimmed(pa.array(cells, pa.string()))])

    def __len__(self) -> int:
        return int(self._starts[-1])

    def __getitem__(self, row: int) -> str:
        piece = self._starts.searchsorted(row, "right") - 1
        return str(self.pieces[piece][row - self._starts[piece]].as_py())

    @property
    def entries(self) -> pa.ChunkedArray:
        """Every text that some cell has, perhaps more than once, in the order of the rows."""
        return pa.chunked_array(map(_entries, self.pieces), pa.string())

    def spread(self, by_entry: np.ndarray) -> np.ndarray:
        """From a result for each entry, to one for each row."""
        if not any(map(_is_encoded, self.pieces)):
            return by_entry
        by_row, first = np.empty(len(self), by_entry.dtype), 0
        for piece, (start, end) in zip(self.pieces, pairwise(self._starts), strict=True):
            own = by_entry[first : (first := first + len(_entries(piece)))]
            by_row[start:end] = own.take(as_array(piece.indices)) if _is_encoded(piece) else own
        return by_row

    def where(self, test: Callable[[pa.ChunkedArray], pa.ChunkedArray]) -> NDArray[np.bool_]:
        """For each row, whether its text passes a test of Arrow's."""
        passes = test(self.entries)
        if not pc.any(passes).as_py():
            return np.zeros(len(self), bool)
        return self.spread(as_array(passes))

    def blank(self) -> NDArray[np.bool_]:
        return self.where(lambda entries: pc.invert(pc.binary_length(entries).cast(pa.bool_())))

    def taken(self, rows: Ints) -> "Texts":
        """These rows, which must be in rising order."""
        bounds = pairwise(rows.searchsorted(self._starts).tolist())
        return Texts(
            piece if end - first == len(piece) else plain(piece.take(rows[first:end] - start))
            for piece, start, (first, end) in zip(self.pieces, self._starts, bounds, strict=False)
            if end > first
        )

    def cells(self, rows: Ints) -> list[str]:
        return [cell for piece in self.taken(rows).pieces for cell in plain(piece).to_pylist()]

    def release(self) -> None:
        """Give the memory back, so that a large file is never held as both text and numbers."""
        self.pieces.clear()
        if len(self) > _MANY_ROWS:
            pa.default_memory_pool().release_unused()


def plain(piece: pa.Array) -> pa.Array:
    return piece.dictionary_decode() if _is_encoded(piece) else piece


def trimmed(piece: pa.Array) -> pa.Array:
    entries = pc.utf8_trim_whitespace(_entries(piece))
    if _is_encoded(piece):
        return pa.DictionaryArray.from_arrays(piece.indices, entries, safe=False)
    return entries


def as_array(values: pa.Array | pa.ChunkedArray) -> np.ndarray:
    return np.asarray(values.to_numpy(zero_copy_only=False))


def _is_encoded(piece: pa.Array) -> bool:
    return isinstance(piece, pa.DictionaryArray)


def _entries(piece: pa.Array) -> pa.Array:
    return piece.dictionary if _is_encoded(piece) else piece
