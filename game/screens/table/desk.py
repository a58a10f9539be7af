"""The table that a screen is working on, with its undo history. It is kept through a crash."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path

from game import storage
from game.screens.shell.app import App
from game.screens.shell.naming import ask_for_name, free_name
from game.ui.wording import Phrase
from learners.remarks import InputError
from learners.tables.own_format import write_own_format
from learners.tables.reading import read_table
from learners.tables.table import Table

FOLDER = "tables"
FIRST_TABLES = {"concepts": "enjoysport", "tree": "playtennis"}
_UNDO_CELLS = 60_000_000  # in all the tables that undo keeps
_UNDO_STEPS = 200


def save_table(path: Path, table: Table) -> None:
    with storage.writing(path) as file:
        write_own_format(table, file)


class Desk:
    def __init__(self, app: App, name: str) -> None:
        self.app, self._file = app, f"working/{name}.yaml"
        self.table: Table | None = None  # None until it has been restored
        self.undone: list[Table] = []
        self.history: list[Table] = []
        self._waiting: Table | None = None
        if app.keeper.remembers(self._file):
            path = app.keeper.path_of(self._file)
            app.workers.start(lambda _: _restore(path, name), self._restored)
        else:
            self.table = read_table(FIRST_TABLES[name])

    def open(self, table: Table) -> None:
        """Unsaved edits to the table before are filed among the user's tables, never dropped."""
        if self.table is None:
            self._waiting = table
            return
        if (old := self.table).unsaved and old is not table:
            folder = self.app.keeper.folder / FOLDER
            name = free_name(folder, self.app.ui.say("table.edited_name", name=old.name), ".yaml")
            kept = partial(self.app.notify, Phrase("table.kept", name=name))
            write = partial(save_table, table=replace(old, name=name, unsaved=False))
            self.app.keeper.write(folder / f"{name}.yaml", write, kept, rescued_from=self._file)
        self.history, self.undone = [], []
        self._show(table)

    def change(self, table: Table) -> None:
        if self.table is not None and table is not self.table:
            room = max(1, min(_UNDO_STEPS, _UNDO_CELLS // (1 + len(table) * len(table.columns))))
            self.history, self.undone = [*self.history, self.table][-room:], []
            self._show(table)

    def undo(self) -> None:
        self._step(self.history, self.undone)

    def redo(self) -> None:
        self._step(self.undone, self.history)

    def ask_to_save(self) -> None:
        if (table := self.table) is None:
            return

        def write(path: Path) -> None:
            save_table(path, replace(table, name=path.stem, unsaved=False))

        def saved() -> None:
            if self.table is table:
                self._show(replace(table, unsaved=False))

        ask_for_name(
            self.app, Phrase("table.save_title"), FOLDER, table.name, ".yaml", write, saved
        )

    def _step(self, source: list[Table], other: list[Table]) -> None:
        if source and self.table is not None:
            other.append(self.table)
            self._show(source.pop())

    def _show(self, table: Table) -> None:
        self.table = table
        self.app.keeper.keep_with(self._file, partial(save_table, table=table))

    def _restored(self, outcome: tuple[Table, storage.SaveError | None]) -> None:
        self.table, error = outcome
        if error:
            self.app.keeper.reject(error)
        if self._waiting is not None:
            self.open(self._waiting)


def _restore(path: Path, name: str) -> tuple[Table, storage.SaveError | None]:
    try:
        return read_table(path if os.path.isfile(path) else FIRST_TABLES[name]), None  # noqa: PTH113
    except InputError as error:
        faults: dict[str, storage.Fault] = {"newer": "newer", "unreadable": "unreadable"}
        fault = faults.get(error.remark.kind, "damaged")
        return read_table(FIRST_TABLES[name]), storage.SaveError(path, fault, str(error))


class Desks:
    """A desk for each learner's screen. The editor works at whichever was used last."""

    def __init__(self, app: App) -> None:
        self._desks = {name: Desk(app, name) for name in FIRST_TABLES}
        self.current = "tree"

    def __getitem__(self, name: str) -> Desk:
        return self._desks[name]
