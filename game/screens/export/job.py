"""Runs an export a little at a time, so that a window can show its progress and cancel it."""

from collections.abc import Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from game import storage
from game.screens.export import formats
from game.screens.export.exercises import exercises_for
from game.screens.export.film import Frame
from game.screens.export.worksheet import A4_INCHES, sheet_frames
from learners.tables.table import Table

_BACKLOG = 4  # frames that may wait to be compressed
_DRAWING_SHARE = 0.8


class Output(NamedTuple):
    path: Path
    frames: Iterator[Frame | None]
    inches: float = 40 / 3


def worksheet_outputs(path: Path, screen: str, table: Table, language: str) -> list[Output]:
    exercises = exercises_for(screen, table)
    paths = path, key_path(path)
    return [
        Output(p, sheet_frames(language, table, exercises, p != path), A4_INCHES) for p in paths
    ]


def key_path(worksheet: Path) -> Path:
    return worksheet.with_stem(f"{worksheet.stem}-key")


def export(outputs: list[Output]) -> Generator[tuple[float, bool], None, None]:
    """Yields the share done, and whether it is waiting. Closing it cancels, and leaves no file."""
    cancelled = False
    pool = ThreadPoolExecutor(2)
    contents: dict[Path, bytes] = {}
    try:
        for number, (path, frames, inches) in enumerate(outputs):
            pictures: list[Future[formats.Picture]] = []
            done, recorder = number / len(outputs), formats.Recorder(path)
            for frame in frames:
                if frame:
                    pictures.append(pool.submit(recorder.capture(frame)))
                    done = (number + _DRAWING_SHARE * frame.done) / len(outputs)
                yield done, frame is None
                while len(pictures) > _BACKLOG and not pictures[-_BACKLOG].done():
                    yield done, True
            while not all(picture.done() for picture in pictures):
                yield done, True
            taken = [picture.result() for picture in pictures]
            writing = pool.submit(formats.encoded, path, taken, lambda: cancelled, inches)
            while not writing.done():
                yield done, True
            contents[path] = writing.result()
        # Only now is the disk touched, so that a worksheet is never left without its key.
        with ExitStack() as files:
            for path, content in contents.items():
                files.enter_context(storage.replacing(path)).write_bytes(content)
    finally:
        cancelled = True
        pool.shutdown(wait=False, cancel_futures=True)
