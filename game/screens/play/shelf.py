"""The PDN file that is open: reading it on a worker, searching it, and the game picked from it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.checkers.pdn.faults import PdnError
from game.checkers.pdn.model import Record
from game.checkers.pdn.reading import Progress, read_pdn
from game.screens.play.reader import Reader
from game.screens.shell.app import App
from game.screens.shell.files import GAMES_SUFFIX
from game.ui.dialog import Message
from game.ui.file_dialog import FileDialog
from game.ui.jobs import Job
from game.ui.progress import with_progress
from game.ui.wording import Phrase

FOLDER = "games"
_News = float | list[Record] | PdnError


class Shelf:
    def __init__(self, app: App, opening: Callable[[], object]) -> None:
        self.app, self._opening = app, opening
        self.name = ""
        self.records: list[Record] = []
        self.found: list[int] = []  # the indices of the records that answer the query
        self.query = ""
        self.chosen = 0
        self.reader: Reader | None = None
        self.loading: tuple[str, float] | None = None  # a name, and the share read
        self._job: Job[_News] | None = None
        self._folder = Path.home()

    def browse(self) -> None:
        saves = self.app.keeper.folder / FOLDER
        self.app.ask(
            FileDialog(self.app.workers, self._folder, saves, (GAMES_SUFFIX,), self.open_path)
        )

    def open_path(self, path: Path) -> None:
        self._folder = path.absolute().parent
        self.load(path.stem, partial(read_pdn, path))

    def load(self, name: str, read: Callable[[Progress], list[Record]]) -> None:
        def work(job: Job[_News]) -> _News | None:
            try:
                return with_progress(job, read)
            except PdnError as error:
                return error

        self.cancel()
        self.loading = name, 0.0
        self._job = self.app.workers.start(work, partial(self._receive, name))
        self._opening()

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self.loading = None

    def search(self, query: str) -> None:
        if query != self.query:
            self.query = query
            self.found = [i for i, record in enumerate(self.records) if record.has_player(query)]
            if self.found and self.chosen not in self.found:
                self.choose(self.found[0])

    def choose(self, index: int) -> None:
        self.chosen, self.reader = index, Reader(self.records[index])

    def _receive(self, name: str, news: _News) -> None:
        self.loading = None
        if isinstance(news, PdnError):
            cause = Phrase("games.fault.unreadable", detail=news.fault.told(self.app.ui.language))
            self.app.ask(Message(Phrase("games.cannot_open", name=name), cause))
        elif isinstance(news, list):
            self.name, self.records, self.query = name, news, ""
            self.found = list(range(len(news)))
            self.choose(0)
        else:
            self.loading = name, news
