"""Restores the user's work, and saves it off the frame loop."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from game import storage
from game.storage import Document, Saved, SaveError
from game.ui.dialog import Message
from game.ui.jobs import Workers
from game.ui.wording import Phrase

_SHARED = ("evaluators/", "results/")  # finished things, which a lesson may use too


class Keeper:
    def __init__(self, workers: Workers, tell: Callable[[Message], object], scratch: bool) -> None:
        """With `scratch`, work in progress is neither restored nor kept."""
        self._scratch = scratch
        self.folder = storage.saves_folder()
        self._workers, self._tell = workers, tell
        self._writer = ThreadPoolExecutor(1)
        self._latest: dict[Path, Callable[[Path], object]] = {}
        self._kept_at: dict[Path, float] = {}
        self._off_limits: set[Path] = set()
        self._failing = False
        self.files_written = 0  # at the user's request; lists of files refresh when it changes

    def remembers(self, name: str) -> bool:
        return not self._scratch or name.startswith(_SHARED)

    def restore(self, name: str, kind: type[Document]) -> Document | None:
        """The saved document, if there is a usable one. Any other is reported and kept."""
        path = self.folder / name
        try:
            return storage.load(path, kind) if self.remembers(name) else None
        except SaveError as error:
            if not isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                self.reject(error)
            return None

    def reject(self, error: SaveError) -> None:
        if error.path in self._off_limits:
            return
        body = Phrase(f"common.saves.{error.fault}", path=error.path, cause=error.cause)
        try:
            if error.fault == "damaged":
                kept = storage.set_aside(error.path)
                body = Phrase("common.saves.kept", name=error.path.name, kept=kept)
            else:
                self._off_limits.add(error.path)
        except OSError:
            self._off_limits.add(error.path)
        self._tell(Message(Phrase("common.saves.not_opened"), body))

    def keep(self, name: str, document: Saved, hurry: bool = True) -> None:
        """Save soon. Without `hurry`, skip it if this file was saved within the last second."""
        self.keep_with(name, partial(storage.save, document=document), hurry)

    def keep_with(self, name: str, write: Callable[[Path], object], hurry: bool = True) -> None:
        """Of several saves to one file that are waiting, only the latest is written."""
        path, now = self.folder / name, time.monotonic()
        allowed = self.remembers(name) and path not in self._off_limits
        if allowed and (hurry or now >= self._kept_at.get(path, 0) + 1):
            self._kept_at[path] = now
            self._latest[path] = write
            self._writer.submit(self._write_latest, path)

    def write(
        self, path: Path, write: Callable[[Path], object], done: Callable[[], object]
    ) -> None:
        """Write a file that the user asked for, and report a failure every time."""

        def attempt() -> None:
            try:
                write(path)
                self.files_written += 1
                self._workers.post(done)
            except OSError as error:
                self._report(path, error)

        self._writer.submit(attempt)

    def flush(self) -> None:
        self._writer.submit(lambda: None).result()

    def _write_latest(self, path: Path) -> None:
        try:
            if write := self._latest.pop(path, None):
                write(path)
                self._failing = False
        except OSError as error:
            if not self._failing:  # once, and not again after every move
                self._report(path, error)
            self._failing = True

    def _report(self, path: Path, error: OSError) -> None:
        body = Phrase("common.saves.failed", path=path, cause=error.strerror or error)
        self._workers.post(lambda: self._tell(Message(Phrase("common.saves.not_saved"), body)))
