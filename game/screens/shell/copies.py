"""Copies of Crownhead that are open at once keep their work in progress apart."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path

import filelock

from game import storage


@contextmanager
def working_folder() -> Iterator[Path]:
    """The saves folder for the first copy, and `copy-2` within it for the second.

    The system lets go of the lock when its process ends, however it ends.
    """
    saves = storage.saves_folder()
    with ExitStack() as held:
        for number in count(1):
            folder = saves if number == 1 else saves / f"copy-{number}"
            try:
                held.enter_context(filelock.FileLock(folder / ".lock", blocking=False))
            except filelock.Timeout:
                continue
            except OSError:
                pass  # nothing can be saved there, and the first save will say so
            yield folder
            return
