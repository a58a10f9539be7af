"""What the window holds: the screens or a lesson, under the tools, dialogs and keys of all."""

from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from msgspec.structs import replace

from game.screens.shell.app import App, Commons
from game.screens.shell.loading import load_screens
from game.screens.shell.settings import Settings, SettingsDialog, apply, system_language
from game.ui.controls import Action, Controls, Region
from game.ui.dialog import Message
from game.ui.geometry import Box
from game.ui.help import Help
from game.ui.menu import menu
from game.ui.page import Page
from game.ui.pointers import Pointers
from game.ui.quiz import Quiz
from game.ui.sounds import Sounds
from game.ui.widgets import Button
from game.ui.wording import Phrase

if TYPE_CHECKING:
    from game.screens.lessons.director import Director
    from game.screens.lessons.lesson import Lesson

_SETTINGS_FILE = "settings.json"


class Shell:
    def __init__(
        self, language: str | None = None, fullscreen: bool = False, working: Path | None = None
    ) -> None:
        self.commons = commons = Commons(working)
        self.ui, self.workers = commons.ui, commons.workers
        self.own = App(commons)
        self.lesson: Director | None = None
        self.quiz, self.pointers, self._sounds = Quiz(), Pointers(), Sounds()
        self._blank = False
        self.settings = self.own.keeper.restore(_SETTINGS_FILE, Settings) or Settings()
        self.settings = replace(self.settings, fullscreen=self.settings.fullscreen or fullscreen)
        self.ui.language = language or self.settings.language or system_language()
        apply(self.settings, self.ui)
        self.ui.step_on, commons.teach = self._step_on, self._teach
        self._load()
        self.workers.post(self._sounds.load)
        if commons.working != self.own.keeper.folder:
            body = Phrase("common.saves.apart", folder=commons.working)
            self.own.ask(Message(Phrase("common.saves.already_open"), body))

    @property
    def app(self) -> App:
        return self.lesson.app if self.lesson else self.own

    @property
    def display(self) -> int | None:
        """The display to fill, or None for a window."""
        return self.settings.display if self.settings.fullscreen else None

    def change_settings(self, settings: Settings) -> None:
        if settings.language and settings.language != self.settings.language:
            self.ui.language = settings.language
        self.settings = settings
        apply(settings, self.ui)
        self.own.keeper.keep(_SETTINGS_FILE, settings)

    def close(self) -> None:
        try:
            self.put_work_away()
        finally:
            self.workers.stop()

    def put_work_away(self) -> None:
        """Close the dialogs, the lesson and the screens, each even if the one before fails."""
        with ExitStack() as last_first:
            last_first.callback(self.own.close)
            last_first.callback(self._end_lesson)
            while self.commons.dialogs:
                last_first.callback(getattr(self.commons.dialogs.pop(), "cancel", bool))

    def start_over(self) -> None:
        """After an error, drop whatever may have been left half done."""
        self.workers.abandon()
        self.quiz, self.pointers, self._blank = Quiz(), Pointers(), False
        self.ui.controls, self.commons.notice = Controls(), None
        if not self.own.ready:
            self.workers.post(self._load)

    def handle(self, event: pygame.Event, units_per_pixel: float) -> None:
        if self._blank and event.type == pygame.KEYDOWN:
            self._blank = False
        elif event.type == pygame.DROPFILE and not self.exporting:
            self.commons.dialogs.clear()
            if self.lesson:
                self.lesson.experiment()
            self.app.drop(event.file)
        else:
            self.ui.controls.handle(event, units_per_pixel)

    def draw(self, surface: pygame.Surface, now: float) -> None:
        ui, dialogs = self.ui, self.commons.dialogs
        ui.begin(surface, now)
        self.workers.deliver()
        if not self.exporting:  # an export has the screens to itself
            self._draw_screens()
        self._bind_everywhere()
        if dialogs:
            dialogs[0].draw(ui, partial(dialogs.remove, dialogs[0]))
            ui.draw_overlays()
            self._bind_everywhere()
        else:
            self.pointers.draw(ui)
        if self.commons.notice and not self.quiz.is_up:
            self.commons.notice.draw(ui)
        if self._blank:
            ui.fill(ui.page, "#000000")
            ui.controls.cover()
            ui.region(Region("blank", ui.page, click=partial(setattr, self, "_blank", False)))
        for sound in ui.sounds if self.settings.sound else ():
            self._sounds.play(sound)

    @property
    def exporting(self) -> bool:
        return any(hasattr(dialog, "cancel") for dialog in self.commons.dialogs)

    def _load(self) -> None:
        self.workers.start(load_screens, partial(setattr, self.commons, "stage"))

    def _draw_screens(self) -> None:
        ui, page = self.ui, Page.of(self.ui)
        tools, header = page.header.cut_right(2 * page.header.h + 8, 16)
        page, ui.script.asking = page._replace(header=header), self.quiz.is_up
        if self.lesson:
            self.lesson.draw(ui, page)
        else:
            self.own.draw(ui, page)
        if not ui.controls.in_popup:
            self._draw_tools(tools)
            self.quiz.draw(ui)
            ui.draw_overlays()

    def _draw_tools(self, box: Box) -> None:
        ui, settings = self.ui, self.settings
        dialog = SettingsDialog(lambda: self.settings, self.change_settings)
        actions: dict[str, tuple[str, Action]] = {
            "settings": ("ctrl+,", partial(self.own.ask, dialog)),
            "fullscreen": ("f11", partial(self._toggle, "fullscreen")),
            "stop_asking" if settings.ask else "ask": ("q", partial(self._toggle, "ask")),
            "pen": ("k", partial(self.pointers.toggle, "pen")),
            "spotlight": ("j", partial(self.pointers.toggle, "spotlight")),
            "blank": (".", partial(setattr, self, "_blank", True)),
            "mute" if settings.sound else "unmute": ("m", partial(self._toggle, "sound")),
        }
        if self.app.ready and (self.lesson or self.app.showing not in ("home", "lessons")):
            actions["export"] = "ctrl+e", self._ask_to_export
        labels = {name: ui.say(f"common.{name}") for name in actions}
        for name, (keys, action) in actions.items():
            ui.shortcut(keys, labels[name], action)
        more, help_box = box.columns(2, 8)
        menu(ui, "tools", more, labels, "", lambda name: actions[name][1](), icon="settings")
        Button(
            ui.say("common.help"), partial(self.own.ask, Help()), "help", "?", "quiet", True
        ).draw(ui, help_box)

    def _bind_everywhere(self) -> None:
        self.ui.shortcut("f11", "", partial(self._toggle, "fullscreen"))
        self.ui.shortcut(".", "", partial(setattr, self, "_blank", True))

    def _toggle(self, name: str) -> None:
        on = not getattr(self.settings, name)
        self.change_settings(replace(self.settings, **{name: on}))
        if name != "fullscreen":
            self.own.notify(Phrase(f"common.turned.{name}_{'on' if on else 'off'}"))

    def _step_on(self, step: Action) -> None:
        if self.settings.ask:
            self.quiz.before(self.ui, step)
        else:
            step()

    def _teach(self, lesson: "Lesson", step: int) -> None:
        from game.screens.lessons.director import Director

        self._end_lesson()
        self.own.show("home")
        self.lesson = Director(self.own, lesson, step, self._end_lesson)

    def _end_lesson(self) -> None:
        lesson, self.lesson = self.lesson, None
        if lesson:
            lesson.app.close()
            self.ui.motion.redraw_in()

    def _ask_to_export(self) -> None:
        from game.screens.export.dialog import ExportDialog

        self.own.ask(ExportDialog(self.own, self.app, self.lesson, self.ui.script.steps))
