"""Restores the user's work, and saves it off the frame loop."""

import errno
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

from game import storage
from game.storage import Document, Saved, SaveError
from game.ui.dialog import Message
from game.ui.jobs import Workers
from game.ui.wording import Phrase

Write = Callable[[Path], object]
# Not work in progress, so lessons and other copies of Crownhead use the same files.
_SHARED = ("settings.json", "evaluators/", "results/")
_CAUSES: dict[int | None, str] = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), "full"),
    **dict.fromkeys((errno.EACCES, errno.EPERM), "forbidden"),
    errno.EROFS: "read_only",
}


def not_written(path: Path, error: OSError) -> Phrase:
    return Phrase("common.saves.failed", path=path, cause=_cause_of(error))


def _cause_of(error: OSError) -> object:
    known = _CAUSES.get(error.errno)
    return Phrase(f"common.saves.cause.{known}") if known else error.strerror or error


class Keeper:
    def __init__(
        self, workers: Workers, tell: Callable[[Message], object], working: Path | None
    ) -> None:
        """Work in progress goes in `working`; without one it is neither restored nor kept."""
        self.folder, self._working = storage.saves_folder(), working
        self.files_written = 0  # at the user's request; lists of files refresh when it changes
        self._workers, self._tell = workers, tell
        self._writer = ThreadPoolExecutor(1)
        self._unwritten: dict[Path, Write] = {}
        self._kept_at: dict[Path, float] = {}
        self._off_limits: set[Path] = set()
        self._failing: set[Path] = set()
        self._rescues: dict[Path, list[Callable[[], None]]] = defaultdict(list)

    def path_of(self, name: str) -> Path:
        own = None if name.startswith(_SHARED) else self._working
        return (own or self.folder) / name

    def remembers(self, name: str) -> bool:
        wanted = self._working is not None or name.startswith(_SHARED)
        return wanted and self.path_of(name) not in self._off_limits

    def restore(self, name: str, kind: type[Document]) -> Document | None:
        """The saved document, if there is a usable one. Any other is reported and kept."""
        try:
            return storage.load(self.path_of(name), kind) if self.remembers(name) else None
        except SaveError as error:
            if not isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                self.reject(error)
            return None

    def reject(self, error: SaveError) -> None:
        path, reason = error.path, error.__cause__
        cause = _cause_of(reason) if isinstance(reason, OSError) else error.cause
        body = Phrase(f"common.saves.{error.fault}", path=path, cause=cause)
        if error.fault != "damaged":
            self._off_limits.add(path)
        elif kept := self.do_without(path):
            body = Phrase("common.saves.kept", name=path.name, kept=kept)
        self._tell(Message(Phrase("common.saves.not_opened"), body))

    def do_without(self, path: Path) -> Path | None:
        """Move a file aside and say where to. One that cannot be moved is left alone for good."""
        try:
            return storage.set_aside(path)
        except OSError:
            self._off_limits.add(path)
            return None

    def keep(self, name: str, document: Saved, hurry: bool = True) -> None:
        """Save soon. Without `hurry`, not if this file was saved within the last second."""
        self.keep_with(name, partial(storage.save, document=document), hurry)

    def keep_with(self, name: str, write: Write, hurry: bool = True) -> None:
        """Of several saves to one file that are waiting, only the latest is written."""
        path, now = self.path_of(name), time.monotonic()
        if self.remembers(name):
            self._unwritten[path] = write
            if hurry or now >= self._kept_at.get(path, 0) + 1:
                self._kept_at[path] = now
                self._submit(self._write_latest, path)

    def write(
        self, path: Path, write: Write, done: Callable[[], object], rescued_from: str = ""
    ) -> None:
        """Write a file that the user is told of, and report a failure every time.

        If it rescues what a file of work in progress holds, that is not replaced until it has.
        """

        def write_and_tell() -> None:
            write(path)
            self.files_written += 1
            self._workers.post(done)

        def attempt() -> None:
            try:
                write_and_tell()
            except OSError as error:
                self._report(path, error)
                if rescued_from:
                    self._rescues[self.path_of(rescued_from)].append(write_and_tell)

        self._submit(attempt)

    def flush(self) -> None:
        """Wait for every save, with another try at those that failed."""
        self._submit(lambda: [*map(self._write_latest, list(self._unwritten))]).exception()

    def _submit(self, call: Callable[..., object], *arguments: object) -> Future[object]:
        def pass_on(finished: Future[object]) -> None:
            if finished.exception():
                self._workers.post(finished.result)  # which raises it

        future = self._writer.submit(call, *arguments)
        future.add_done_callback(pass_on)
        return future

    def _write_latest(self, path: Path) -> None:
        if not (write := self._unwritten.pop(path, None)):
            return
        try:
            while rescues := self._rescues[path]:
                rescues[0]()
                del rescues[0]
            write(path)
            self._failing.discard(path)
        except OSError as error:
            self._unwritten.setdefault(path, write)
            if not self._failing and not self._rescues[path]:  # and not again after every move
                self._report(path, error)
            self._failing.add(path)

    def _report(self, path: Path, error: OSError) -> None:
        message = Message(Phrase("common.saves.not_saved"), not_written(path, error))
        self._workers.post(partial(self._tell, message))
