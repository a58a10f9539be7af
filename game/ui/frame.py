"""`Ui` is what a screen draws on: a canvas, with motion, controls and wording at hand."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

import pygame

from game.ui import wording
from game.ui.canvas import Canvas
from game.ui.controls import Action, Controls, Region, Shortcut
from game.ui.geometry import Box
from game.ui.motion import Motion
from game.ui.script import Script
from game.ui.theme import RADIUS, STROKE


class Ui(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.language = "en"
        self.hints = True  # at what to click or press
        self.motion = Motion()
        self.controls = Controls()
        self.script = Script()
        self.sounds: list[str] = []
        self.step_on: Callable[[Action], object] = lambda step: step()  # may ask the class first
        self._overlays: list[Action] = []

    def begin(self, surface: pygame.Surface, now: float) -> None:
        self.clear(surface)
        self.motion.begin(now)
        self.controls.begin()
        self.script, self.sounds, self._overlays = Script(), [], []

    def overlay(self, draw: Action) -> None:
        """Draw something, such as an open menu, above what is still to come."""
        self._overlays.append(draw)

    def draw_overlays(self) -> None:
        while self._overlays:
            self._overlays.pop(0)()

    def backdrop(self, key: Hashable, box: Box, draw: Action) -> None:
        """Draw something slow once, and repeat its pixels for as long as the key stays the same."""
        area = self.pixels(box).clip(self.surface.get_rect())

        def snapshot() -> pygame.Surface:
            draw()
            return self.surface.subsurface(area).copy()

        self.surface.blit(self.motion.remember((key, self.theme, *area), snapshot), area)

    def say(self, key: str | wording.Phrase, /, **values: object) -> str:
        return wording.say(self.language, key, self.hints, **values)

    def region(self, region: Region) -> bool:
        """Make an area usable, and tell whether it is pointed at or has the keyboard's focus."""
        focused = self.controls.focus == region.key
        if focused and not region.typist:
            self.panel(region.box.inset(-5), None, self.theme.ink, RADIUS + 4, STROKE)
        region.box = region.box.overlap(self.visible)
        self.controls.regions.append(region)
        return focused or self.controls.hovered == region.key

    @contextmanager
    def inert(self) -> Iterator[None]:
        """What is drawn within this block is a picture only: it takes no clicks and no keys."""
        regions, shortcuts = list(self.controls.regions), list(self.controls.shortcuts)
        hovered, self.controls.hovered = self.controls.hovered, None
        hints, self.hints = self.hints, False
        yield
        self.controls.hovered, self.hints = hovered, hints
        self.controls.regions, self.controls.shortcuts = regions, shortcuts

    def is_held(self, key: Hashable) -> bool:
        return self.controls.held == key

    def shortcut(self, keys: str, label: str, action: Action | None) -> None:
        """Bind space-separated keys. Without an action they are listed but do nothing."""
        self.controls.shortcuts.append(Shortcut(tuple(keys.split()), label, action))
