"""The field in which a move is typed."""

from collections.abc import Callable
from functools import partial

from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.text_field import TextField

_DIGITS = "123456789"


class MoveField:
    def __init__(self, by_digit: bool = True) -> None:
        """A digit begins a move, wherever the focus is; where digits have another use, Enter."""
        self._field, self._by_digit = TextField(limit=40), by_digit

    def reset(self) -> None:
        self._field.reset()

    def draw(self, ui: Ui, room: Box, play: Callable[[str], object]) -> None:
        if not ui.hints:
            return
        field = self._field

        def start_typing(digit: str) -> None:
            field.reset()
            field.insert(digit)
            ui.controls.focus = field

        def submit() -> None:
            text = field.text
            field.reset()
            ui.controls.focus = None
            if text.strip():
                play(text)

        field.submit = submit
        if not self._by_digit:
            field.draw(ui, room, ui.say("play.enter_move"))
            ui.shortcut("enter", ui.say("play.type_move"), partial(start_typing, ""))
            return
        field.draw(ui, room.cut_right(min(300, room.w))[0], ui.say("play.type_move"))
        ui.shortcut(" ".join(_DIGITS), ui.say("play.type_move"), None)
        for digit in _DIGITS:
            ui.shortcut(digit, "", partial(start_typing, digit))
