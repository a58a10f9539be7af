"""A place in a sequence of steps, and the bar and keys that move it."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ui.controls import Action
from game.ui.frame import Ui
from game.ui.geometry import Box, clamp
from game.ui.script import Steps
from game.ui.theme import CONTROL
from game.ui.widgets import Button, Value, buttons, slider

_SPEEDS = (0.5, 1.0, 2.0, 4.0, 8.0)


class Timeline:
    def __init__(self, length: int = 1, seconds_per_step: float = 2.0) -> None:
        self.last = length - 1
        self.position = 0
        self.chapters: Sequence[int] = ()
        self.playing = False
        self._seconds_per_step = seconds_per_step
        self._speed = _SPEEDS.index(1.0)
        self._stepped_at = 0.0

    def resize(self, length: int) -> None:
        self.last = length - 1
        self.position = min(self.position, self.last)

    def go(self, position: int) -> None:
        self.position, self.playing = int(clamp(position, 0, self.last)), False

    def replay(self, ui: Ui) -> None:
        self.position, self.playing, self._stepped_at = 0, True, ui.motion.now

    def advance(self, ui: Ui) -> int:
        """Play on if it is time to, and return the position to draw."""
        wait = self._seconds_per_step / _SPEEDS[self._speed]
        if self.playing and ui.motion.now >= self._stepped_at + wait:
            self.position, self._stepped_at = min(self.position + 1, self.last), ui.motion.now
            self.playing = self.position < self.last
        if self.playing:
            ui.motion.redraw_in(self._stepped_at + wait - ui.motion.now)
        ui.script.offer(
            Steps(self.position, self.last, self._seconds_per_step, self.go), self.chapters
        )
        return self.position

    def draw(self, ui: Ui, box: Box) -> None:
        def jump(name: str, keys: str, position: int) -> Button:
            moves = clamp(position, 0, self.last) != self.position
            action: Action | None = partial(self.go, position) if moves else None
            if action and name == "next":
                action = partial(ui.step_on, action)
            return Button(ui.say(f"common.{name}"), action, name, keys, "quiet", icon_only=True)

        state = "pause" if self.playing else "play"
        toggle = partial(self._toggle, ui)
        row = [
            jump("first", "home", 0),
            jump("previous", "left pageup", self.position - 1),
            Button(ui.say(f"common.{state}"), toggle, state, "space", "primary", icon_only=True),
            jump("next", "right pagedown", self.position + 1),
            jump("last", "end", self.last),
        ]
        speed, rest = buttons(ui, box, row).cut_right(84, 8)
        track = slider(ui, self, rest, self.position, self.last, self.go)
        draw_marks(ui, track, self.chapters, self.last)
        cycle = partial(self._set_speed, (self._speed + 1) % len(_SPEEDS))
        Button("", cycle, look="quiet").draw(ui, speed)
        ui.text(f"{_SPEEDS[self._speed]:g}×", speed, CONTROL, align="centre", bold=True)
        ui.shortcut("+", ui.say("common.faster"), partial(self._set_speed, self._speed + 1))
        ui.shortcut("-", ui.say("common.slower"), partial(self._set_speed, self._speed - 1))

    def _toggle(self, ui: Ui) -> None:
        self.playing = not self.playing
        if self.playing:
            self.position = 0 if self.position == self.last else self.position + 1
            self._stepped_at = ui.motion.now

    def _set_speed(self, speed: int) -> None:
        self._speed = int(clamp(speed, 0, len(_SPEEDS) - 1))


def draw_marks(ui: Ui, track: Box, chapters: Sequence[int], last: int) -> None:
    for chapter in chapters:
        x = track.x + track.w * chapter / max(1, last)
        ui.line((x, track.bottom + 10), (x, track.bottom + 20), ui.theme.edge)


def step_through(
    ui: Ui, options: Sequence[Value], chosen: Value, choose: Callable[[Value], object]
) -> None:
    """Where there is no timeline, let Next and Previous go round these options."""
    here = options.index(chosen) if chosen in options else -1
    for keys, name, step in ("right pagedown", "next", 1), ("left pageup", "previous", -1):
        neighbour = options[(here + step) % len(options)]
        ui.shortcut(keys, ui.say(f"common.{name}"), partial(choose, neighbour))
