"""A set of screens with their own work, and what a screen may ask of the app around it."""

import importlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeVar, cast

from game import storage
from game.screens.shell.files import holds_champion, holds_games
from game.screens.shell.keeper import Keeper
from game.ui.dialog import Dialog
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.jobs import Workers
from game.ui.notice import Notice
from game.ui.page import Page, spinner
from game.ui.theme import NARRATION
from game.ui.widgets import Button
from game.ui.wording import Phrase

Shared = TypeVar("Shared")


class Screen(Protocol):
    """`game.screens.<name>.screen.open_screen(app)` makes one."""

    def draw(self, ui: Ui, page: Page) -> None: ...

    def leave(self) -> None:
        """Stop all work and save: another screen is about to show, or the app to close."""


class Commons:
    """What the user's own screens share with those of a lesson."""

    def __init__(self, working: Path | None = None) -> None:
        self.working = working or storage.saves_folder()  # where work in progress is kept
        self.ui, self.workers = Ui(), Workers()
        self.dialogs: list[Dialog] = []
        self.notice: Notice | None = None
        self.stage = "loading"
        self.teach: Callable[[Any, int], object] = lambda lesson, step: None


class App:
    def __init__(self, commons: Commons, scratch: bool = False) -> None:
        """A scratch app starts from the defaults and leaves the user's own work alone."""
        self.commons = commons
        self.ui, self.workers, self.dialogs = commons.ui, commons.workers, commons.dialogs
        self.keeper = Keeper(self.workers, self.ask, None if scratch else commons.working)
        self.showing = "home"
        self._screens: dict[str, Screen] = {}
        self._shared: dict[object, object] = {}
        self._on_arrival: Callable[[Any], object] | None = None

    @property
    def ready(self) -> bool:
        return self.commons.stage == "ready"

    def screen(self, name: str) -> Screen:
        if name not in self._screens:
            module = importlib.import_module(f"game.screens.{name}.screen")
            self._screens[name] = module.open_screen(self)
        return self._screens[name]

    def shared(self, kind: Callable[["App"], Shared]) -> Shared:
        """The one object of a kind that several screens use."""
        if kind not in self._shared:
            self._shared[kind] = kind(self)
        return cast(Shared, self._shared[kind])

    def show(self, name: str, then: Callable[[Any], object] | None = None) -> None:
        """Go to a screen. `then` is called with it as soon as it has loaded."""
        if self.showing in self._screens:
            self._screens[self.showing].leave()
        self.showing, self._on_arrival = name, then
        self.ui.motion.redraw_in()

    def ask(self, dialog: Dialog) -> None:
        self.dialogs.append(dialog)
        self.ui.controls.focus = None
        self.ui.motion.redraw_in()

    def notify(self, phrase: Phrase) -> None:
        self.commons.notice = Notice(phrase, self.ui.motion.now)

    def drop(self, file: str) -> None:
        """A dropped file is for this screen if it opens files, or else for Play or the editor."""
        showing = self._screens.get(self.showing)
        if holds_games(Path(file)) and getattr(showing, "takes_games", False):
            self.show(self.showing, lambda shown: shown.open_games(Path(file)))
            return
        opens_files = hasattr(showing, "picker")
        for_play = holds_games(Path(file)) or holds_champion(Path(file))
        screen = "play" if for_play else self.showing if opens_files else "table"
        self.show(screen, lambda shown: shown.picker.open(file))

    def close(self) -> None:
        """Save all work and forget the screens, which would open again from their files."""
        try:
            self.show("home")
        finally:
            self.showing, self._on_arrival, self._screens, self._shared = "home", None, {}, {}
            self.keeper.flush()

    def draw(self, ui: Ui, page: Page, way_out: Button | None = None) -> None:
        """`way_out` takes the place of the Home button."""
        if self.showing != "home":
            page = page._replace(header=self._draw_title(ui, page, way_out))
        if not self.ready and self.showing != "home":
            spinner(ui, page.stage, ui.say(f"common.{self.commons.stage}"))
            return
        screen, arrive = self.screen(self.showing), self._on_arrival
        if arrive:
            self._on_arrival = None
            arrive(screen)
        screen.draw(ui, page)
        ui.draw_overlays()

    def _draw_title(self, ui: Ui, page: Page, way_out: Button | None) -> Box:
        place, box = page.header.cut_left(page.header.h, 10)
        home = Button(
            ui.say("common.home"), partial(self.show, "home"), "home", "f2", "quiet", True
        )
        (way_out or home).draw(ui, place)
        if getattr(self._screens.get(self.showing), "wants_whole_header", False) and not page.wide:
            return box
        title = ui.text(ui.say(f"home.{self.showing}.title"), box, NARRATION, bold=True)
        return box.cut_left(title.w, 32)[1]
