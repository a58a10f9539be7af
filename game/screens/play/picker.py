"""Takes the files that are dropped on the Play screen or chosen in it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.checkers.champion import load_champion
from game.screens.play.shelf import Shelf
from game.screens.shell.app import App
from game.screens.shell.evaluators import FOLDER
from game.screens.shell.files import CHAMPION_SUFFIX, holds_champion, holds_games
from game.storage import SaveError
from game.ui.dialog import Message
from game.ui.file_dialog import FileDialog
from game.ui.wording import Phrase


class Picker:
    def __init__(self, app: App, shelf: Shelf, challenge: Callable[[str, Path], object]) -> None:
        self.app, self.shelf, self.challenge = app, shelf, challenge
        self._folder = Path.cwd()

    def open(self, file: str) -> None:
        """Any other kind of file is a table, as on every screen."""
        path = Path(file)
        if holds_games(path):
            self.shelf.open_path(path)
        elif holds_champion(path):
            self._check(self.challenge, path)
        else:
            self.app.show("table", lambda editor: editor.picker.open(file))

    def browse_for_champion(self, accept: Callable[[str, Path], object]) -> None:
        """The dialog goes in front of the one that asked for it."""
        app, check = self.app, partial(self._check, accept)
        saves = app.keeper.folder / FOLDER
        app.dialogs.insert(
            0, FileDialog(app.workers, self._folder, saves, (CHAMPION_SUFFIX,), check)
        )

    def refuse(self, error: SaveError, sequel: Phrase | None = None) -> None:
        body = Phrase(f"play.champion_file.{error.fault}", cause=error.cause)
        if sequel:
            body = Phrase("common.both", first=body, second=sequel)
        self.app.dialogs.insert(0, Message(Phrase("games.cannot_open", name=error.path.name), body))

    def _check(self, accept: Callable[[str, Path], object], path: Path) -> None:
        def read(_: object) -> Callable[[], object]:
            try:
                load_champion(path)
            except SaveError as error:
                return partial(self.refuse, error)
            return partial(accept, path.name, path.absolute())

        self._folder = path.absolute().parent
        self.app.workers.start(read, lambda answer: answer())
