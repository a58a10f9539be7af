"""What all commands share: results on standard output; notes, errors and progress beside it."""

import io
import json
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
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
    """On a console that lacks a character, print its escape rather than fail."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def note(message: str) -> None:
    print(message, file=sys.stderr)


def report(as_json: bool, fields: Mapping[str, object], lines: Sequence[str]) -> None:
    """Print a result: `fields` for programs, or `lines` for people."""
    print(json.dumps(fields, allow_nan=False) if as_json else "\n".join(lines))


def load_kernels() -> None:
    """Call this before starting the clock."""
    from game.checkers import warmup

    if not warmup.is_cached():
        note("Compiling the checkers code, which takes a few seconds the first time.")
    warmup.warm_up()


@dataclass
class Work:
    advance: Callable[[float], None]  # call this with each further amount done
    seconds: float = 0.0  # known once the work is over


@contextmanager
def working(title: str, total: float) -> Iterator[Work]:
    """Time a block of work, with a progress bar if someone is there to see it."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    bar = Progress(console=console, transient=True, redirect_stdout=False)
    with bar if console.is_terminal else nullcontext():
        work = Work(partial(bar.advance, bar.add_task(title, total=total)))
        began = time.perf_counter()
        yield work
        work.seconds = time.perf_counter() - began
