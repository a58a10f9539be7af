"""The solved endings on disk, as one zlib stream, whose checksum tells of damage."""

import threading
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np

from game import storage
from game.checkers.endings.index import MAX_PIECES, Entries, places
from game.checkers.endings.retrograde import solve
from game.checkers.endings.solved import Endings

_FORMAT = 1  # raise this when the index or the meaning of an entry changes
_solving = threading.Lock()


def cache_path(pieces: int = MAX_PIECES) -> Path:
    return storage.saves_folder() / "endings" / f"{pieces}-pieces.v{_FORMAT}.zlib"


def load(pieces: int = MAX_PIECES) -> Endings | None:
    """The saved endings, or None if they are missing or damaged."""
    size, stream = places(pieces).stop, zlib.decompressobj()
    try:
        with cache_path(pieces).open("rb") as file:
            data = stream.decompress(file.read(storage.MAX_SAVE_BYTES), size + 1)
    except (OSError, zlib.error):
        return None
    if not stream.eof or len(data) != size:
        return None
    # A read-only array is another type to numba, which would compile every kernel again.
    return Endings(np.frombuffer(data, np.uint8).copy())


def load_or_solve(
    pieces: int = MAX_PIECES,
    cancelled: Callable[[], bool] = lambda: False,
    report: Callable[[float], object] = lambda _: None,
) -> Endings | None:
    """None only if cancelled. `report` gets the share done, if there is solving to do."""
    if saved := load(pieces):
        return saved
    entries = solve(pieces, cancelled, report)
    if entries is None:
        return None
    # A folder that cannot be written costs only the next launch's time.
    with suppress(OSError), storage.replacing(cache_path(pieces)) as scratch:
        scratch.write_bytes(zlib.compress(entries.data, level=1))
    return Endings(entries)


def whole_table() -> Entries:
    """For the champion's searches, which all share it, and wait for whichever is solving it."""
    with _solving:
        return _whole_table()


@cache
def _whole_table() -> Entries:
    endings = load_or_solve()
    assert endings, "nothing can have cancelled it"
    return endings.entries
