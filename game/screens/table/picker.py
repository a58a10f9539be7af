"""The menu in the header that chooses a screen's table, and every other way to open one."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.screens.shell.app import App
from game.screens.table.desk import FOLDER, Desk
from game.screens.table.generator import GeneratorDialog
from game.screens.table.preview import Preview
from game.ui import clipboard
from game.ui.file_dialog import FileDialog
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.jobs import Memo
from game.ui.menu import menu
from learners.tables import built_in
from learners.tables.editing import empty_table
from learners.tables.reading import read, read_text

_SUFFIXES = (
    ".csv",
    ".tsv",
    ".tab",
    ".txt",
    ".data",
    ".dat",
    ".arff",
    ".yaml",
    ".yml",
    ".xlsx",
    ".xlsm",
    ".xls",
    ".ods",
)


class Picker:
    def __init__(
        self, app: App, desk: Callable[[], Desk], edit: Callable[[], object] | None = None
    ) -> None:
        self.app, self._desk, self._edit = app, desk, edit
        self._folder = Path.home()
        self._saved = Memo(app.workers, self._list_saved)

    def open(self, source: str) -> None:
        if os.path.isfile(source):  # noqa: PTH113 (this one never raises)
            self._folder = Path(source).absolute().parent
        self.app.ask(Preview(self.app, Path(source).name, partial(read, source), self._desk().open))

    def paste(self) -> None:
        name = self.app.ui.say("table.pasted")
        reader = partial(read_text, clipboard.paste(), name=name)
        self.app.ask(Preview(self.app, name, reader, self._desk().open, always=True))

    def draw(self, ui: Ui, header: Box) -> None:
        actions: dict[str, Callable[[], object]] = {"edit": self._edit} if self._edit else {}
        actions |= {
            "open": self._browse,
            "paste": self.paste,
            "new": self._start_empty,
            "generate": self._generate,
        }
        entries = {ui.say(f"table.menu.{name}"): action for name, action in actions.items()}
        for name in built_in.NAMES[:-1]:
            entries[ui.say(f"table.built_in.{name}")] = partial(self.open, name)
        for path in self._saved.get(self.app.keeper.files_written) or ():
            entries[ui.say("table.menu.saved", name=path.stem)] = partial(self.open, str(path))
        table = self._desk().table
        caption = "" if table is None else table.name + " •" * table.unsaved
        place = header.cut_right(min(header.w, 380))[0]
        keys = "t", ui.say("table.menu.choose")
        menu(
            ui,
            "table",
            place,
            {label: label for label in entries},
            "",
            lambda label: entries[label](),
            caption,
            keys,
        )
        ui.shortcut("ctrl+o", ui.say("table.menu.open"), self._browse)
        ui.shortcut("ctrl+v", ui.say("table.menu.paste"), self.paste)

    def _list_saved(self, _: int) -> list[Path]:
        return sorted((self.app.keeper.folder / FOLDER).glob("*.yaml"))

    def _browse(self) -> None:
        saved = self.app.keeper.folder / FOLDER
        self.app.ask(
            FileDialog(
                self.app.workers, self._folder, saved, _SUFFIXES, lambda path: self.open(str(path))
            )
        )

    def _generate(self) -> None:
        self.app.ask(GeneratorDialog(self._desk().open))

    def _start_empty(self) -> None:
        say = self.app.ui.say
        attributes = [say("table.new.attribute", number=number) for number in (1, 2)]
        classes = [say("table.new.yes"), say("table.new.no")]
        self._desk().open(
            empty_table(say("table.new.name"), attributes, say("table.new.target"), classes)
        )
        if self._edit:
            self._edit()
