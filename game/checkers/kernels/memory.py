"""All the memory that a search works in, as one record, which a call passes as one address."""

import mmap
from typing import Any, Protocol, cast

import numpy as np
from numpy.typing import NDArray

from game.checkers.feature_sets import PATTERNS
from game.checkers.kernels.moves import MAX_MOVES
from game.checkers.kernels.trace import LONGEST_GAME, QUIET
from game.checkers.levels import MAX_DEPTH
from learners.arrays import Floats, Ints

MAX_PLY = MAX_DEPTH + 32  # each ply past the horizon, but for the last, captures a piece
UNLIMITED = 1 << 62
ROUTES = 256  # a square to start from, and a direction
TABLE_BITS = 19


class Search(Protocol):
    features: int  # the code of V̂'s feature set
    extends: int  # whether captures are played out past the horizon
    techniques: int  # the bits of `kernels.techniques` that are in use; 0 leaves nothing out
    nodes: int
    limit: int  # of nodes; another thread stops a search by zeroing it
    root: int  # the row of `path` that the search starts from
    slots: int  # how much of the table is in use: a power of two
    indices: Ints  # the features of one board
    values: Floats
    history: Ints  # by side and route, how well such a move has done
    moves: Ints  # by ply
    lines: Ints  # by ply, the best line found from there
    path: Ints  # the trace of the game up to `root`, and then of the line being tried
    table: NDArray[Any]


_DIALS = ("features", "extends", "techniques", "nodes", "limit", "root", "slots")
_ENTRY = [("score", "f8"), ("check", "i4"), ("route", "u2"), ("depth", "i1"), ("bound", "i1")]
_LAYOUT = np.dtype(
    [
        ("table", _ENTRY, (1 << TABLE_BITS,)),
        *((dial, "i8") for dial in _DIALS),
        ("indices", "i8", (PATTERNS.width,)),
        ("values", "f8", (PATTERNS.width,)),
        ("history", "i8", (2, ROUTES)),
        ("moves", "i8", (MAX_PLY + 1, MAX_MOVES)),
        ("lines", "i8", (MAX_PLY + 1, MAX_PLY + 1)),
        ("path", "i8", (LONGEST_GAME + MAX_PLY + 1, QUIET + 1)),
    ],
    align=True,
)


def new_search(table_bits: int = TABLE_BITS) -> Search:
    """Short searches are quicker with a small table, and the rest of it then takes no memory."""
    if table_bits == TABLE_BITS:
        memory = np.zeros(1, _LAYOUT)
    else:  # numpy asks for huge pages, which are quick, but are paid for whole at the first touch
        memory = np.frombuffer(mmap.mmap(-1, _LAYOUT.itemsize), _LAYOUT)
    search = cast(Search, memory.view(np.recarray)[0])
    search.limit, search.slots = UNLIMITED, 1 << table_bits
    return search
