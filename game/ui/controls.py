"""What can be clicked or pressed.

Each frame declares its regions and shortcuts as it draws, and events go to the latest frame's.
So nothing hidden can be used, and the help overlay lists exactly the keys that work.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Protocol

import pygame

from game.ui import keys
from game.ui.geometry import Box, Point

Action = Callable[[], object]
AtPoint = Callable[[Point], object]
NOWHERE = (-1.0, -1.0)


class Typist(Protocol):
    def press(self, key: str) -> bool: ...
    def insert(self, text: str) -> None: ...
    def compose(self, text: str) -> None: ...


@dataclass
class Region:
    key: Hashable
    box: Box
    click: Action | None = None
    press: AtPoint | None = None
    drag: AtPoint | None = None
    release: AtPoint | None = None
    wheel: Callable[[float], object] | None = None
    arrows: Callable[[int, int], object] | None = None  # across and down, while it has the focus
    typist: Typist | None = None
    tab_stop: bool = True


@dataclass(frozen=True)
class Shortcut:
    keys: tuple[str, ...]
    label: str
    action: Action | None


ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Controls:
    def __init__(self) -> None:
        self.regions: list[Region] = []
        self.shortcuts: list[Shortcut] = []
        self.in_popup = False
        self.pointer = NOWHERE
        self.hovered: Hashable = None
        self.held: Hashable = None
        self.focus: Hashable = None

    def begin(self) -> None:
        under = self._under_pointer(lambda region: region.tab_stop or not region.wheel)
        self.hovered = under.key if under else None
        if self._find(self.focus) is None:
            self.focus = None
        self.cover()
        self.in_popup = False

    def cover(self) -> None:
        """Put everything declared so far out of reach, as a dialog does."""
        self.regions, self.shortcuts, self.in_popup = [], [], True

    @property
    def typing(self) -> Region | None:
        focused = self._find(self.focus)
        return focused if focused and focused.typist else None

    def handle(self, event: pygame.Event, units_per_pixel: float) -> None:
        if hasattr(event, "pos"):
            self.pointer = event.pos[0] * units_per_pixel, event.pos[1] * units_per_pixel
        typist = self.typing.typist if self.typing else None
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._press()
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._release()
            case pygame.MOUSEMOTION if (held := self._find(self.held)) and held.drag:
                held.drag(self.pointer)
            case pygame.MOUSEWHEEL:
                under = self._under_pointer(lambda region: region.wheel is not None)
                if under and under.wheel:
                    under.wheel(event.precise_y)
            case pygame.WINDOWLEAVE if self.held is None:
                self.pointer = NOWHERE
            case pygame.KEYDOWN:
                self._key(keys.name_of(event), typist)
            case pygame.TEXTINPUT if typist:
                typist.insert(event.text)
            case pygame.TEXTEDITING if typist:
                typist.compose(event.text)

    def _press(self) -> None:
        region = self._under_pointer(lambda region: bool(region.click or region.press))
        self.held = region.key if region else None
        self.focus = region.key if region and region.typist else None
        if region and region.press:
            region.press(self.pointer)

    def _release(self) -> None:
        region, self.held = self._find(self.held), None
        if region and region.release:
            region.release(self.pointer)
        elif region and region.click and not region.press and region.box.holds(self.pointer):
            region.click()

    def _key(self, name: str, typist: Typist | None) -> None:
        focused = self._find(self.focus)
        if typist and typist.press(name):
            return
        if name in ("tab", "shift+tab"):
            self._move_focus(1 if name == "tab" else -1)
        elif focused and focused.click and name == "enter":
            focused.click()
        elif focused and focused.arrows and name in ARROWS:
            focused.arrows(*ARROWS[name])
        else:
            if name == "esc":
                self.focus = None
            bound = next((s for s in reversed(self.shortcuts) if name in s.keys), None)
            if bound and bound.action:
                bound.action()

    def _move_focus(self, step: int) -> None:
        stops = [r.key for r in self.regions if r.tab_stop and (r.click or r.arrows or r.typist)]
        if stops:
            here = stops.index(self.focus) if self.focus in stops else min(0, -step)
            self.focus = stops[(here + step) % len(stops)]

    def _find(self, key: Hashable) -> Region | None:
        if key is None:
            return None
        return next((region for region in self.regions if region.key == key), None)

    def _under_pointer(self, suits: Callable[[Region], bool]) -> Region | None:
        on_top_first = reversed(self.regions)
        return next((r for r in on_top_first if r.box.holds(self.pointer) and suits(r)), None)
