"""A tab of several parts, of which only the one that shows does any work."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping

from game.ui.frame import Ui
from game.ui.page import Page
from game.ui.tabs import parts


class Parted(ABC):
    def __init__(self, words: str, views: Mapping[str, Callable[[Ui, Page], None]]) -> None:
        """A part's label is `<words>.<part>`."""
        self._words, self._views = words, views
        self.part = next(iter(views))

    @abstractmethod
    def leave(self) -> None: ...

    def show(self, part: str) -> None:
        self.leave()
        self.part = part

    def draw(self, ui: Ui, page: Page) -> None:
        labels = {name: ui.say(f"{self._words}.{name}") for name in self._views}
        self._views[self.part](ui, parts(ui, page, labels, self.part, self.show))
