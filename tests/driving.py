"""Uses the app as a person does, by pointer and keys, on a hand-ticked clock and with no window."""

import re
import time
from itertools import combinations

import pygame

from game.screens.shell.shell import Shell
from game.ui import fonts, keys
from game.ui.theme import SMALLEST
from game.ui.window import start_video

_CODES = {name: code for code, name in reversed(keys.NAMED.items())}
_MODIFIERS = {"ctrl": pygame.KMOD_CTRL, "shift": pygame.KMOD_SHIFT}


def key_event(name):
    held, key = re.fullmatch(r"((?:\w+\+)*)(.+)", name).groups()
    mod = sum(_MODIFIERS[modifier] for modifier in held.split("+")[:-1])
    unicode = key if len(key) == 1 else ""
    return pygame.Event(pygame.KEYDOWN, key=_CODES.get(key) or ord(key), mod=mod, unicode=unicode)


class Driver:
    def __init__(self, screen="home", size=(1440, 1080), language="en"):
        start_video()
        self.surface = pygame.Surface(size)
        self.now = 0.0
        self.shell = self.content = Shell(language)  # a test may put the safety net in between
        self.ui = self.shell.ui
        self.app.show(screen)
        self.until(lambda: self.app.ready, patience=180)
        self.frame()

    @property
    def app(self):
        return self.shell.app

    @property
    def screen(self):
        return self.app.screen(self.app.showing)

    def frame(self, seconds=0.0):
        self.now += seconds
        self.content.draw(self.surface, self.now)

    def until(self, condition, seconds_per_frame=0.0, patience=30):
        deadline = time.monotonic() + patience
        while not condition():
            assert time.monotonic() < deadline, f"still waiting, with this on screen: {self.text}"
            self.app.workers.news.wait(0.002 if seconds_per_frame else 0.05)
            self.frame(seconds_per_frame)

    def settle(self):
        """Let the workers finish and the pieces land."""
        for _ in range(3):
            self.frame(1.0)
            self.until(lambda: not self.app.workers.busy)
        return self

    def send(self, kind, **fields):
        self.content.handle(pygame.Event(kind, fields), 1)
        self.frame()

    def press(self, *names):
        for name in names:
            self.content.handle(key_event(name), 1)
            self.frame()
        return self

    def type(self, text):
        for character in text:
            was_typing = self.ui.controls.typing
            self.press(character if character != " " else "space")
            if was_typing:
                self.send(pygame.TEXTINPUT, text=character)
        return self

    def drag(self, start, end):
        self.send(pygame.MOUSEMOTION, pos=start)
        self.send(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self.send(pygame.MOUSEMOTION, pos=end)
        self.send(pygame.MOUSEBUTTONUP, pos=end, button=1)
        return self

    def click(self, target, which=-1):
        """Click a point, or the place where this text stands."""
        if isinstance(target, str):
            places = [line.box.centre for line in self.ui.printed if line.text == target]
            assert places, f"{target!r} is not among: {self.text}"
            target = places[which]
        return self.drag(target, target)

    def region(self, key):
        return next(region.box for region in self.ui.controls.regions if region.key == key)

    @property
    def text(self):
        return " ".join(line.text for line in self.ui.printed)

    def layout_faults(self):
        lines = [line for line in self.ui.printed if line.text.strip() and min(line.box[2:]) > 0]
        page = self.ui.page.inset(-1)
        faults = [f"cut: {line.text}" for line in lines if line.cut]
        least = SMALLEST / max(1, self.ui.zoom)
        faults += [f"too small: {line.text}" for line in lines if line.size < least]
        faults += [
            f"off the page: {text}"
            for text, box, *_ in lines
            if not (page.holds(box[:2]) and page.holds((box.right, box.bottom)))
        ]
        faults += [f"no glyph: {c}" for c in set(self.text) if not fonts.can_draw(c)]
        faults += [
            f"overlap: {one.text} / {other.text}"
            for one, other in combinations(lines, 2)
            if min(one.box.overlap(other.box)[2:]) > 2
        ]
        return faults
