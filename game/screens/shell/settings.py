"""The user's preferences, and the dialog that changes them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

import pygame
from msgspec.structs import replace

from game.storage import Saved
from game.ui.controls import Action
from game.ui.dialog import form, form_height, sheet
from game.ui.frame import Ui
from game.ui.theme import THEMES
from game.ui.widgets import choices
from game.ui.wording import LANGUAGES


class Settings(Saved, frozen=True, kw_only=True):
    language: Literal["en", "zh"] | None = None  # None follows the system
    theme: Literal["light", "dark"] = "light"
    fullscreen: bool = False


def system_language() -> str:
    preferred = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((language for language in preferred if language in LANGUAGES), "en")


@dataclass(frozen=True)
class SettingsDialog:
    current: Callable[[], Settings]
    change: Callable[[Settings], object]

    def draw(self, ui: Ui, close: Action) -> None:
        settings = self.current()
        screens = {False: ui.say("common.setting.window"), True: ui.say("common.fullscreen")}
        rows: dict[str, tuple[dict[Any, str], object]] = {
            "language": (LANGUAGES, ui.language),
            "theme": ({t: ui.say(f"common.setting.{t}") for t in THEMES}, settings.theme),
            "fullscreen": (screens, settings.fullscreen),
        }
        content = sheet(ui, ui.say("common.settings"), 700, form_height(len(rows)), close)
        places = form(ui, content, [ui.say(f"common.setting.{name}") for name in rows])
        for (name, (options, chosen)), place in zip(rows.items(), places, strict=True):

            def choose(value: object, name: str = name) -> None:
                self.change(replace(settings, **{name: value}))

            choices(ui, name, place, options, chosen, choose)
