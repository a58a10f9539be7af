"""The app: which screen shows, and the header, dialogs and keys that all of them share."""

import importlib
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol, TypeVar, cast

import pygame
from msgspec.structs import replace

from game.screens.shell.keeper import Keeper
from game.screens.shell.loading import load_screens
from game.screens.shell.settings import Settings, SettingsDialog, system_language
from game.ui.controls import Region
from game.ui.dialog import Dialog
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.help import Help
from game.ui.jobs import Workers
from game.ui.notice import Notice
from game.ui.page import Page, spinner
from game.ui.theme import NARRATION, THEMES
from game.ui.widgets import Button, buttons
from game.ui.wording import Phrase

Shared = TypeVar("Shared")
_SETTINGS_FILE = "settings.json"


class Screen(Protocol):
    """`game.screens.<name>.screen.open_screen(app)` makes one."""

    def draw(self, ui: Ui, page: Page) -> None: ...

    def leave(self) -> None:
        """Stop all work and save: another screen is about to show, or the app to close."""


class App:
    def __init__(self, language: str | None = None, fullscreen: bool = False) -> None:
        self.ui, self.workers = Ui(), Workers()
        self.dialogs: list[Dialog] = []
        self.keeper = Keeper(self.workers, self.ask)
        self.settings = self.keeper.restore(_SETTINGS_FILE, Settings) or Settings()
        self.settings = replace(self.settings, fullscreen=self.fullscreen or fullscreen)
        self.ui.language = language or self.settings.language or system_language()
        self.ui.theme = THEMES[self.settings.theme]
        self.showing, self.stage = "home", "loading"
        self._screens: dict[str, Screen] = {}
        self._shared: dict[object, object] = {}
        self._on_arrival: Callable[[Any], object] | None = None
        self._notice: Notice | None = None
        self._blank = False
        self.workers.start(load_screens, partial(setattr, self, "stage"))

    @property
    def fullscreen(self) -> bool:
        return self.settings.fullscreen

    @property
    def ready(self) -> bool:
        return self.stage == "ready"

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
        self._notice = Notice(phrase, self.ui.motion.now)

    def change_settings(self, settings: Settings) -> None:
        if settings.language and settings.language != self.settings.language:
            self.ui.language = settings.language
        self.settings, self.ui.theme = settings, THEMES[settings.theme]
        self.keeper.keep(_SETTINGS_FILE, settings)

    def close(self) -> None:
        self.show("home")
        self.keeper.flush()
        self.workers.stop()

    def handle(self, event: pygame.Event, units_per_pixel: float) -> None:
        if self._blank and event.type == pygame.KEYDOWN:
            self._blank = False
        elif event.type == pygame.DROPFILE:
            self._drop(event.file)
        else:
            self.ui.controls.handle(event, units_per_pixel)

    def draw(self, surface: pygame.Surface, now: float) -> None:
        ui = self.ui
        ui.begin(surface, now)
        self.workers.deliver()
        page = Page.of(ui)
        page = page._replace(header=self._draw_header(page.header))
        if self.ready or self.showing == "home":
            screen, arrive = self.screen(self.showing), self._on_arrival
            if arrive:
                self._on_arrival = None
                arrive(screen)
            screen.draw(ui, page)
        else:
            spinner(ui, page.stage, ui.say(f"common.{self.stage}"))
        ui.draw_overlays()
        if self._notice:
            self._notice.draw(ui)
        self._bind_presenter_keys()
        if self.dialogs:
            self.dialogs[0].draw(ui, partial(self.dialogs.remove, self.dialogs[0]))
            ui.draw_overlays()
            self._bind_presenter_keys()
        if self._blank:
            ui.fill(ui.page, "#000000")
            ui.controls.cover()
            ui.region(Region("blank", ui.page, click=partial(self._set_blank, False)))

    def _drop(self, file: str) -> None:
        """A dropped file is a table: for this screen if it shows one, or else for the editor."""
        self.dialogs.clear()
        takes_tables = hasattr(self._screens.get(self.showing), "picker")
        self.show(self.showing if takes_tables else "table", lambda shown: shown.picker.open(file))

    def _draw_header(self, box: Box) -> Box:
        """Draw what every screen has, and return the room left for its tabs."""
        ui = self.ui

        def tool(name: str, action: Callable[[], object], keys: str = "") -> Button:
            return Button(ui.say(f"common.{name}"), action, name, keys, "quiet", icon_only=True)

        settings = SettingsDialog(lambda: self.settings, self.change_settings)
        tools = [
            tool("settings", partial(self.ask, settings), "ctrl+,"),
            tool("help", partial(self.ask, Help()), "?"),
        ]
        box = buttons(ui, box, tools, from_right=True)
        if self.showing == "home":
            return box
        place, box = box.cut_left(box.h, 10)
        tool("home", partial(self.show, "home"), "f2").draw(ui, place)
        crowded = getattr(self._screens.get(self.showing), "wants_whole_header", False)
        if crowded and not Page.of(ui).wide:
            return box
        title = ui.text(ui.say(f"home.{self.showing}.title"), box, NARRATION, bold=True)
        return box.cut_left(title.w, 32)[1]

    def _bind_presenter_keys(self) -> None:
        self.ui.shortcut("f11", self.ui.say("common.fullscreen"), self._toggle_fullscreen)
        self.ui.shortcut(".", self.ui.say("common.blank"), partial(self._set_blank, True))

    def _toggle_fullscreen(self) -> None:
        self.change_settings(replace(self.settings, fullscreen=not self.fullscreen))

    def _set_blank(self, blank: bool) -> None:
        self._blank = blank
