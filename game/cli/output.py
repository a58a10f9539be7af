"""What all commands share: results on standard output; notes, errors and progress beside it."""

import errno
import io
import json
import os
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Seed = Annotated[int, typer.Option(min=0, metavar="S", help="The same seed, the same games.")]


class BadInputError(Exception):
    """Something that the user can mend. The message names the place and the cause."""


@contextmanager
def blaming(*kinds: type[Exception], place: object = None) -> Iterator[None]:
    """Within this block, these errors are the fault of the input."""
    try:
        yield
    except kinds as error:
        cause = error.strerror if isinstance(error, OSError) and error.strerror else error
        raise BadInputError(f"{place}: {cause}" if place else str(cause)) from error


def prepare_streams() -> None:
    """On a console that lacks a character, print its escape rather than fail.

    A file or a pipe gets UTF-8, where Windows would choose a code page with no ⟨ or │.
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            settled = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if settled else "utf-8", errors="backslashreplace")


def note(message: str) -> None:
    print(message, file=sys.stderr)


def report(as_json: bool, fields: Mapping[str, object], lines: Sequence[str]) -> None:
    """Print a result: `fields` for programs, or `lines` for people."""
    print(json.dumps(fields, allow_nan=False) if as_json else "\n".join(lines))


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Rows of cells as indented columns, allowing for the width of Chinese characters."""
    from rich.cells import cell_len, set_cell_size

    widths = [max(map(cell_len, cells)) for cells in zip(*rows, strict=True)]
    return ["  " + "  ".join(map(set_cell_size, row, widths)).rstrip() for row in rows]


def load_kernels() -> None:
    """Call this before starting the clock."""
    from game.checkers import warmup

    if not warmup.is_cached():
        note("Compiling the checkers code, which takes about half a minute the first time.")
    warmup.warm_up()


@dataclass
class Work:
    advance: Callable[[float], None]  # call this with each further amount done
    reach: Callable[[float], None]  # or this, with the amount done so far
    seconds: float = 0.0  # known once the work is over


@contextmanager
def working(title: str, total: float) -> Iterator[Work]:
    """Time a block of work, with a progress bar if someone is there to see it."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    bar = Progress(console=console, transient=True, redirect_stdout=False)
    with bar if console.is_terminal else nullcontext():
        task = bar.add_task(title, total=total)
        work = Work(partial(bar.advance, task), lambda done: bar.update(task, completed=done))
        began = time.perf_counter()
        yield work
        work.seconds = time.perf_counter() - began


def check_writable(files: Mapping[str, Path], inputs: Sequence[str | None] = ()) -> None:
    """Find out before the work whether each option's file can be kept, leaving nothing behind."""
    for option, path in files.items():
        with blaming(OSError, place=f"{option} {path}"):
            if [other.resolve() for other in files.values()].count(path.resolve()) > 1:
                raise OSError(errno.EINVAL, "is named for two results; give each its own file")
            if path.resolve() in [Path(name).resolve() for name in inputs if name]:
                raise OSError(errno.EINVAL, "is being read; name a new file")
            if path.is_dir():
                raise OSError(errno.EISDIR, "is a folder; name a file")
            if path.exists() and not path.is_file():
                raise OSError(errno.EINVAL, "is not an ordinary file")
            folder = next(parent for parent in path.absolute().parents if parent.exists())
            probe = folder / f".{os.urandom(6).hex()}.partial"
            probe.touch()
            probe.unlink()
