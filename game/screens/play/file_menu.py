"""The Play screen's File menu: games and positions in and out, by file and by clipboard."""

import secrets
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

import pygame

from game.checkers.fen import FenError, format_fen, parse_fen
from game.checkers.match import openings
from game.checkers.pdn.model import Record
from game.checkers.pdn.reading import parse_pdn
from game.checkers.pdn.writing import write_pdn
from game.checkers.position import Position, Side
from game.checkers.record import Game
from game.screens.play.new_game import evaluator_title
from game.screens.play.shelf import FOLDER, SUFFIX, Shelf
from game.screens.play.sitting import Sitting
from game.screens.shell.app import App
from game.screens.shell.naming import ask_for_name
from game.ui.controls import Action
from game.ui.dialog import Message
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.menu import menu
from game.ui.wording import Phrase

_KEYS = {"open": "ctrl+o", "save": "ctrl+s", "copy": "ctrl+c", "paste": "ctrl+v", "ballot": "b"}


class FileMenu:
    def __init__(self, app: App, shelf: Shelf, play_from: Callable[[Game], object]) -> None:
        self.app, self.shelf, self.play_from = app, shelf, play_from

    def draw(self, ui: Ui, header: Box, sitting: Sitting, on_records: bool) -> None:
        """Saving and copying take whichever game is in view."""
        shelf = self.shelf
        actions: dict[str, Action] = {"open": shelf.browse}
        if not on_records:
            actions["save"] = lambda: self._save([_record_of(ui, sitting)])
            actions["copy"] = partial(self._copy, sitting.game.position)
        elif (reader := shelf.reader) and not shelf.loading:
            if shelf.found:
                actions["save_found"] = self._save_found
            if reader.record.has_board:
                actions["save"] = partial(self._save, [reader.record])
                actions["copy"] = partial(self._copy, reader.position)
        actions |= {"paste": self._paste, "ballot": self._ballot}
        labels = {name: ui.say(f"games.menu.{name}") for name in actions}
        box, caption = header.cut_right(min(150, header.w))[0], ui.say("games.menu.caption")
        menu(ui, "file", box, labels, "open", lambda name: actions[name](), caption)
        for name, action in actions.items():
            if name in _KEYS:
                ui.shortcut(_KEYS[name], labels[name], action)

    def _save(self, records: Sequence[Record]) -> None:
        name, write = self.app.ui.say("games.file_name"), partial(write_pdn, records=records)
        ask_for_name(self.app, Phrase("games.save_title"), FOLDER, name, SUFFIX, write)

    def _save_found(self) -> None:
        listed = (self.shelf.records[index] for index in self.shelf.found)
        self._save([record for record in listed if not record.fault])

    def _copy(self, position: Position) -> None:
        pygame.scrap.put_text(format_fen(position))
        self.app.notify(Phrase("games.copied"))

    def _paste(self) -> None:
        text = pygame.scrap.get_text().strip()
        if not text.strip('"')[1:].lstrip().startswith(":"):
            self.shelf.load(self.app.ui.say("games.pasted"), partial(parse_pdn, text))
            return
        try:
            self.play_from(Game(parse_fen(text)))
        except FenError as error:
            cause = Phrase("games.fault.fen", detail=error)
            self.app.ask(Message(Phrase("games.cannot_paste"), cause))

    def _ballot(self) -> None:
        self.play_from(openings(secrets.randbits(31))[0])


def _record_of(ui: Ui, sitting: Sitting) -> Record:
    def name(side: Side) -> str:
        if (computer := sitting.players.of(side)) is None:
            return ui.say("play.person")
        level = Phrase(f"play.level.{computer.level_name}")
        return ui.say("play.seat", level=level, evaluator=evaluator_title(computer.evaluator_name))

    tags = {"Event": "Crownhead", "Date": f"{date.today():%Y.%m.%d}", "GameType": "21"}
    return Record.of(sitting.line, tags | {"Black": name(Side.BLACK), "White": name(Side.RED)})
