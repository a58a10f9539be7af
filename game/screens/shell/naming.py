"""Asks for a name, and writes a new file under it. No existing file is ever replaced."""

import os
import re
from collections.abc import Callable
from itertools import chain, count
from pathlib import Path

from game.screens.shell.app import App
from game.ui.dialog import Prompt
from game.ui.wording import Phrase

# What Windows refuses in a file name, so that a saves folder can be carried anywhere.
_UNPORTABLE = re.compile(r'[<>:"/\\|?*]|^\.|\.$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.I)


def free_name(
    folder: Path, suggestion: str, suffix: str, also: Callable[[Path], Path] = Path
) -> str:
    """`also` gives the name of a second file that must be free too."""
    stem = _UNPORTABLE.sub("_", suggestion[:50].strip()) or "_"
    names = chain([stem], (f"{stem} ({number})" for number in count(2)))
    paths = ((name, folder / f"{name}{suffix}") for name in names)
    return next(name for name, path in paths if not any(map(os.path.lexists, (path, also(path)))))


def ask_for_name(
    app: App,
    title: Phrase,
    folder: str,
    suggestion: str,
    suffix: str,
    write: Callable[[Path], object],
    saved: Callable[[], object] = bool,
) -> None:
    def path_of(name: str) -> Path:
        return app.keeper.folder / folder / f"{name}{suffix}"

    def taken(name: str) -> bool:
        return os.path.lexists(path_of(name))

    def objection(name: str) -> Phrase | None:
        if not name:
            return Phrase("common.saves.name_empty")
        if _UNPORTABLE.search(name):
            return Phrase("common.saves.name_unusable")
        return Phrase("common.saves.name_taken") if taken(name) else None

    def accept(name: str) -> None:
        done = Phrase("common.saves.done", path=Path(folder, path_of(name).name))

        def confirm() -> None:
            app.notify(done)
            saved()

        if taken(name):  # by another copy of Crownhead, since the prompt was drawn
            ask(name)
        else:
            app.keeper.write(path_of(name), write, confirm)

    def ask(name: str) -> None:
        app.ask(Prompt(title, Phrase("common.save"), name, accept, objection))

    ask(free_name(app.keeper.folder / folder, suggestion, suffix))
