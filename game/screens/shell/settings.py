"""The user's preferences, and the dialog that changes them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

import pygame
from msgspec.structs import replace

from game.storage import Saved
from game.ui.controls import Action
from game.ui.dialog import form, form_height, sheet
from game.ui.frame import Ui
from game.ui.theme import THEMES, ZOOMS
from game.ui.widgets import choices
from game.ui.wording import LANGUAGES

_MOST_DISPLAYS = 4


class Settings(Saved, frozen=True, kw_only=True):
    language: Literal["en", "zh"] | None = None  # None follows the system
    theme: Literal["light", "dark"] = "light"
    text: Literal["small", "standard", "large"] = "standard"
    fullscreen: bool = False
    display: int = 0
    motion: bool = True
    sound: bool = True
    ask: bool = False


def system_language() -> str:
    preferred = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((language for language in preferred if language in LANGUAGES), "en")


def apply(settings: Settings, ui: Ui) -> None:
    ui.theme, ui.zoom = THEMES[settings.theme], ZOOMS[settings.text]
    ui.motion.reduced = not settings.motion


@dataclass(frozen=True)
class SettingsDialog:
    current: Callable[[], Settings]
    change: Callable[[Settings], object]

    def draw(self, ui: Ui, close: Action) -> None:
        settings = self.current()

        def named(values: dict[Any, str]) -> dict[Any, str]:
            return {value: ui.say(f"common.setting.{name}") for value, name in values.items()}

        displays = min(pygame.display.get_num_displays(), _MOST_DISPLAYS)
        screens: dict[Any, str] = named({None: "window"})
        for index in range(displays):
            screens[index] = ui.say("common.setting.on_display", number=index + 1, count=displays)
        rows: dict[str, tuple[dict[Any, str], object]] = {
            "language": (LANGUAGES, ui.language),
            "theme": (named({name: name for name in THEMES}), settings.theme),
            "text": (named({name: name for name in ZOOMS}), settings.text),
            "display": (screens, settings.display if settings.fullscreen else None),
            "motion": (named({True: "full", False: "reduced"}), settings.motion),
            "sound": (named({True: "on", False: "off"}), settings.sound),
            "ask": (named({True: "on", False: "off"}), settings.ask),
        }
        content = sheet(ui, ui.say("common.settings"), 940, form_height(len(rows)), close)
        places = form(ui, content, [ui.say(f"common.setting.{name}") for name in rows])
        for (name, (options, chosen)), place in zip(rows.items(), places, strict=True):
            choices(ui, name, place, options, chosen, partial(self._choose, name))

    def _choose(self, name: str, value: Any) -> None:
        changes = {name: value}
        if name == "display":
            changes = {"fullscreen": False} if value is None else {"fullscreen": True, name: value}
        self.change(replace(self.current(), **changes))
