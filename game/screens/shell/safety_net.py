"""Turns an unexpected error into saved work, a log, and a message over Home."""

import os
import platform
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from game import storage
from game.screens.shell.shell import Shell
from game.ui.dialog import Message
from game.ui.wording import Phrase

LOG = "errors.log"
_LOG_LIMIT = 200_000  # characters; the oldest go first
# What each screen reopens by itself, and so could make it fail every time.
WORK = {
    "home": ("lesson.json",),
    "play": ("game.json", "puzzles.json"),
    "train": ("training.json", "experiments.json", "results/kinds.json", "results/mismatch.json"),
    "concepts": ("working/concepts.yaml",),
    "tree": ("working/tree.yaml",),
    "table": ("working/concepts.yaml", "working/tree.yaml"),
}


class SafetyNet:
    """Stands between the window and the shell. Tests go without it, so that they see errors."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self.ui, self.workers = shell, shell.ui, shell.workers
        self._failed_before: set[str] = set()
        self._instead_of_home: Message | None = None

    @property
    def display(self) -> int | None:
        return self._shell.display

    def handle(self, event: pygame.Event, units_per_pixel: float) -> None:
        try:
            self._shell.handle(event, units_per_pixel)
        except Exception as error:
            self._recover(error)

    def draw(self, surface: pygame.Surface, now: float) -> None:
        dialogs = self._shell.commons.dialogs
        if self._instead_of_home and self._instead_of_home in dialogs:
            # Home is not tried again until the user answers, so that it cannot fail in a loop.
            self.ui.begin(surface, now)
            self.workers.news.clear()
            self._instead_of_home.draw(self.ui, partial(dialogs.remove, self._instead_of_home))
            self.ui.draw_overlays()
            return
        try:
            self._shell.draw(surface, now)
        except Exception as error:
            self._recover(error)
            self.draw(surface, now)

    def _recover(self, error: Exception) -> None:
        shell = self._shell
        place = "lesson" if shell.lesson else shell.own.showing
        log = _write_log(error, place)
        try:
            shell.put_work_away()
        except Exception as another:
            _write_log(another, f"leaving {place}")
        shell.start_over()
        body = Phrase("common.error.logged", log=log) if log else Phrase("common.error.unlogged")
        offer: tuple[Phrase, Callable[[], object]] | tuple[()] = ()
        if place in self._failed_before and (files := self._work_of(place)):
            body = Phrase("common.error.again", first=body)
            offer = Phrase("common.error.afresh"), partial(self._do_without, files)
        self._failed_before.add(place)
        message = Message(Phrase("common.error.title"), body, *offer)
        self._instead_of_home = message if place == "home" else None
        shell.commons.dialogs.insert(0, message)

    def _work_of(self, screen: str) -> list[Path]:
        paths = map(self._shell.own.keeper.path_of, WORK.get(screen, ()))
        return list(filter(os.path.isfile, paths))

    def _do_without(self, files: list[Path]) -> None:
        app = self._shell.own
        kept = "\n".join(str(app.keeper.do_without(path) or path) for path in files)
        app.ask(Message(Phrase("common.error.afresh"), Phrase("common.error.kept", files=kept)))


def _write_log(error: Exception, place: str) -> Path | None:
    about = f"Python {platform.python_version()}, pygame-ce {pygame.__version__}, {sys.platform}"
    entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')} in {place} ({about})\n"
    entry += "".join(traceback.format_exception(error))
    path, earlier = storage.saves_folder() / LOG, ""
    with suppress(OSError):
        print(entry, file=sys.stderr)
    with suppress(OSError):
        earlier = path.read_text("utf-8", "replace")
    with suppress(OSError), storage.replacing(path) as scratch:
        scratch.write_text(f"{earlier}{entry}\n"[-_LOG_LIMIT:], "utf-8", "backslashreplace")
        return path
    return None
