"""The Play screen's File menu: games and positions in and out, by file and by clipboard."""

import secrets
from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from game.checkers.fen import FenError, format_fen, parse_fen
from game.checkers.match import openings
from game.checkers.pdn.model import Record
from game.checkers.pdn.reading import parse_pdn
from game.checkers.pdn.writing import write_pdn
from game.checkers.position import Side
from game.screens.play.new_game import computer_title
from game.screens.play.shelf import FOLDER
from game.screens.play.sitting import Sitting
from game.screens.shell.files import GAMES_SUFFIX
from game.screens.shell.naming import ask_for_name
from game.ui import clipboard
from game.ui.controls import Action
from game.ui.dialog import Message
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.menu import menu
from game.ui.wording import Phrase

if TYPE_CHECKING:
    from game.screens.play.screen import Play

_KEYS = {
    "open": "ctrl+o",
    "save": "ctrl+s",
    "copy": "ctrl+c",
    "paste": "ctrl+v",
    "edit": "e",
    "ballot": "b",
}


class FileMenu:
    def __init__(self, play: "Play") -> None:
        self.play, self.app, self.shelf = play, play.app, play.shelf

    def draw(self, ui: Ui, header: Box) -> None:
        """Saving, copying and editing take whichever game is in view."""
        play, shelf = self.play, self.shelf
        actions: dict[str, Action] = {"open": shelf.browse}
        if play.tab in ("game", "why"):
            actions["save"] = lambda: self._save([_record_of(ui, play.sitting)])
        elif play.tab != "records":
            actions["save"] = lambda: self._save([Record.of(play.subject.game, _tags())])
        elif (reader := shelf.reader) and not shelf.loading:
            if shelf.found:
                actions["save_found"] = self._save_found
            if reader.record.has_board:
                actions["save"] = partial(self._save, [reader.record])
        if "save" in actions:
            actions |= {"copy": self.copy, "edit": play.edit}
        actions |= {"paste": self.paste, "ballot": self._ballot}
        labels = {name: ui.say(f"games.menu.{name}") for name in actions}
        box, caption = header.cut_right(min(150, header.w))[0], ui.say("games.menu.caption")
        menu(ui, "file", box, labels, "open", lambda name: actions[name](), caption)
        for name, action in actions.items():
            if name in _KEYS:
                ui.shortcut(_KEYS[name], labels[name], action)

    def _save(self, records: Sequence[Record]) -> None:
        name, write = self.app.ui.say("games.file_name"), partial(write_pdn, records=records)
        ask_for_name(self.app, Phrase("games.save_title"), FOLDER, name, GAMES_SUFFIX, write)

    def _save_found(self) -> None:
        listed = (self.shelf.records[index] for index in self.shelf.found)
        self._save([record for record in listed if not record.fault])

    def copy(self) -> None:
        if clipboard.copy(format_fen(self.play.subject.position)):
            self.app.notify(Phrase("games.copied"))

    def paste(self) -> None:
        text = clipboard.paste().strip()
        if not text.strip('"')[1:].lstrip().startswith(":"):
            self.shelf.load(self.app.ui.say("games.pasted"), partial(parse_pdn, text))
            return
        try:
            self.play.take_position(parse_fen(text))
        except FenError as error:
            cause = Phrase("games.wrong_fen", detail=error.fault.told(self.app.ui.language))
            self.app.ask(Message(Phrase("games.cannot_paste"), cause))

    def _ballot(self) -> None:
        self.play.play_from(openings(secrets.randbits(31))[0])


def _tags() -> dict[str, str]:
    return {"Event": "Crownhead", "Date": f"{date.today():%Y.%m.%d}", "GameType": "21"}


def _record_of(ui: Ui, sitting: Sitting) -> Record:
    def name(side: Side) -> str:
        computer = sitting.players.of(side)
        return ui.say(computer_title(computer) if computer else "play.person")

    return Record.of(sitting.line, _tags() | {"Black": name(Side.BLACK), "White": name(Side.RED)})
