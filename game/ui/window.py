"""The system window and the frame loop. It draws only when something has changed."""

import os
import sys
import time
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Protocol

import pygame

from game.ui.frame import Ui
from game.ui.jobs import Workers

_FRAME = 1 / 60
_IDLE_POLL = 0.015
_CENTRED_ON_DISPLAY = 0x2FFF0000  # SDL's position, with the display's number added
_SMALLEST = (640, 480)
# These may change what is on screen, so the next event must see a fresh frame.
_DECISIVE = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Content(Protocol):
    ui: Ui
    workers: Workers

    @property
    def display(self) -> int | None: ...
    def handle(self, event: pygame.Event, units_per_pixel: float) -> None: ...
    def draw(self, surface: pygame.Surface, now: float) -> None: ...


def start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "Crownhead"  # pygame has set it to the script's name
    if sys.platform == "linux" and "WAYLAND_DISPLAY" not in os.environ:
        # X11 shows a plain surface faster than it uploads one as a texture.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.display.init()


class Window:
    def __init__(self, title: str, size: tuple[int, int] | None, icon: pygame.Surface) -> None:
        if size is None:
            width, height = pygame.display.get_desktop_sizes()[0]
            size = round(width * 0.85), round(height * 0.85)
        self._window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = _SMALLEST
        self._window.set_icon(icon)
        self._display: int | None = None
        self._typing = True
        self._events: deque[pygame.Event] = deque()
        pygame.key.set_repeat(400, 60)
        # Workers that are running Python code must hand the interpreter back within a frame.
        sys.setswitchinterval(0.0005)

    def run(self, content: Content) -> None:
        while True:
            self._events.extend(pygame.event.get())
            if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in self._events):
                return
            now = time.perf_counter()
            due = content.ui.motion.next_frame - now
            if self._events or content.workers.news.is_set() or due <= 0:
                self.show_frame(content)
                time.sleep(max(0.0, now + _FRAME - time.perf_counter()))
            else:
                content.workers.news.wait(min(due, _IDLE_POLL))

    def show_frame(self, content: Content) -> None:
        units_per_pixel = content.ui.page.w / self._window.size[0]
        content.ui.motion.now = time.perf_counter()
        while self._events:
            event = self._events.popleft()
            content.handle(event, units_per_pixel)
            if event.type in _DECISIVE:
                break
        self._follow_display(content.display)
        content.draw(self._window.get_surface(), time.perf_counter())
        self._follow_typing(content.ui)
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()

    def _follow_display(self, wanted: int | None) -> None:
        if wanted == self._display:
            return
        if self._display is not None:
            self._window.set_windowed()
        if wanted is not None:
            if 0 <= wanted < pygame.display.get_num_displays():  # it may have been unplugged
                centred = _CENTRED_ON_DISPLAY + wanted
                self._window.position = centred, centred  # pygame refuses it as one number
            self._window.set_fullscreen(desktop=True)
        self._display = wanted

    def _follow_typing(self, ui: Ui) -> None:
        """Wake the input method only for a text field, or it would swallow the shortcuts."""
        field = ui.controls.typing
        if field and not self._typing:
            points_per_unit = self._window.size[0] / ui.page.w
            pygame.key.set_text_input_rect([round(n * points_per_unit) for n in field.box])
            pygame.key.start_text_input()
            self._events = deque(_with_text(self._events))
        elif self._typing and not field:
            pygame.key.stop_text_input()
        self._typing = field is not None


def _with_text(events: Iterable[pygame.Event]) -> Iterator[pygame.Event]:
    """Keys that a quick typist struck before text input was on came without their text."""
    for event in events:
        yield event
        if event.type == pygame.KEYDOWN and event.unicode and event.unicode.isprintable():
            yield pygame.Event(pygame.TEXTINPUT, text=event.unicode)
