"""Browses for a file to open."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

import platformdirs

from game.ui.controls import Action
from game.ui.dialog import confirm_button, sheet
from game.ui.frame import Ui
from game.ui.geometry import Box, clamp
from game.ui.jobs import Memo, Workers
from game.ui.scrolling import scrolled_rows
from game.ui.text_field import TextField
from game.ui.theme import CONTENT, CONTROL_HEIGHT, GAP
from game.ui.widgets import Button, list_row

Entries = list[tuple[Path, bool]]  # each with whether it is a folder


class FileDialog:
    def __init__(
        self,
        workers: Workers,
        folder: Path,
        saves: Path,
        suffixes: tuple[str, ...],
        choose: Callable[[Path], object],
    ) -> None:
        self.suffixes, self.choose = suffixes, choose
        self.places = {
            "home": Path.home(),
            "desktop": platformdirs.user_desktop_path(),
            "documents": platformdirs.user_documents_path(),
            "downloads": platformdirs.user_downloads_path(),
            "saves": saves,
        }
        self.listing = Memo(workers, self._list)  # a network folder can take seconds
        self.field = TextField(limit=1000)
        self._enter(folder)

    def draw(self, ui: Ui, close: Action) -> None:
        def use(path: Path, is_folder: bool) -> None:
            if is_folder:
                self._enter(path)
            else:
                close()
                self.choose(path)

        def use_typed() -> None:
            path = self.folder / os.path.expanduser(self.field.text.strip().strip('"'))  # noqa: PTH111
            use(path, os.path.isdir(path))  # noqa: PTH112 (these two never raise)

        listed = self.listing.get(self.folder)
        entries = listed or [] if self.listing.is_current(self.folder) else []
        self.field.submit = use_typed
        marked = partial(use, *entries[self.marked]) if entries else None
        action = use_typed if self.field.text != str(self.folder) else marked
        confirm = confirm_button(ui.say("common.files.open"), action, bool)
        content = sheet(ui, ui.say("common.files.title"), 1200, 680, close, confirm)
        top, rest = content.cut_top(CONTROL_HEIGHT, 16)
        up, path = top.cut_left(CONTROL_HEIGHT, 12)
        parent = partial(self._enter, self.folder.parent)
        Button(ui.say("common.files.up"), parent, "up", "backspace left", icon_only=True).draw(
            ui, up
        )
        self.field.draw(ui, path)
        places, box = rest.cut_left(230, GAP)
        for (name, folder), row in zip(self.places.items(), places.rows(9, 12), strict=False):
            Button(ui.say(f"common.files.{name}"), partial(self._enter, folder)).draw(ui, row)
        ui.panel(box, ui.theme.card, ui.theme.rule)
        if not entries and self.listing.is_current(self.folder):
            ui.paragraph(
                ui.say("common.files.none"),
                box.inset(GAP),
                colour=ui.theme.muted,
                align="centre",
                middle=True,
            )

        def draw_row(index: int, row: Box) -> None:
            path, is_folder = entries[index]
            list_row(ui, path, row, partial(use, path, is_folder), index == self.marked)
            mark, words = row.inset(12, 0).cut_left(32, 14)
            ui.icon("folder" if is_folder else "table", mark.centre, ui.theme.muted)
            ui.text(path.name, words, CONTENT, may_cut=True)

        scrolled_rows(ui, self.folder, box.inset(8), len(entries), 49, draw_row, self.marked)
        for key, step in ("up", -1), ("down", 1):
            moved = int(clamp(self.marked + step, 0, max(0, len(entries) - 1)))
            ui.shortcut(key, "", partial(setattr, self, "marked", moved))

    def _enter(self, folder: Path) -> None:
        self.folder, self.marked = folder, 0
        self.field.reset(str(folder))

    def _list(self, folder: Path) -> Entries:
        try:
            with os.scandir(folder) as found:
                entries = [
                    (Path(e.path), e.is_dir()) for e in found if not e.name.startswith((".", "~$"))
                ]
        except OSError:
            return []
        wanted = (
            entry for entry in entries if entry[1] or entry[0].suffix.lower() in self.suffixes
        )
        return sorted(wanted, key=lambda entry: (not entry[1], entry[0].name.casefold()))
