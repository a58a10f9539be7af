"""Where the class stopped. Importing this does not import numba."""

from game.screens.shell.app import App
from game.storage import Saved

_FILE = "lesson.json"


class Bookmark(Saved, frozen=True, kw_only=True):
    source: str
    title: dict[str, str]  # by language
    step: int
    steps: int

    def __post_init__(self) -> None:
        if not 0 <= self.step < self.steps or not self.title:
            raise ValueError("the place is outside the lesson")


class Bookmarks:
    def __init__(self, app: App) -> None:
        self._app = app
        self.latest = app.keeper.restore(_FILE, Bookmark)

    def put(self, bookmark: Bookmark) -> None:
        self.latest = bookmark
        self._app.keeper.keep(_FILE, bookmark)

    def carry_on(self) -> None:
        """Open the lesson where it stopped, or else the first at its start."""
        source, step = (self.latest.source, self.latest.step) if self.latest else ("checkers", 0)
        self._app.show("lessons", lambda lessons: lessons.begin(source, step))
