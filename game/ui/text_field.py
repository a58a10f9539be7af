"""One line of typed text, with input-method composition for Chinese."""

from collections.abc import Callable

from game.ui import clipboard
from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Box, Point
from game.ui.theme import CONTENT, CONTROL, STROKE


class TextField:
    def __init__(
        self, text: str = "", submit: Callable[[], object] | None = None, limit: int = 200
    ) -> None:
        self.submit, self.limit = submit, limit
        self.reset(text)

    def reset(self, text: str = "") -> None:
        """Show this text, selected so that typing replaces it."""
        self.text, self.caret, self.selected, self.composing = text, len(text), bool(text), ""

    def insert(self, text: str) -> None:
        if self.selected:
            self.reset()
        added = "".join(c if c.isprintable() else " " for c in text[: self.limit - len(self.text)])
        self.text = self.text[: self.caret] + added + self.text[self.caret :]
        self.caret += len(added)
        self.composing = ""

    def compose(self, text: str) -> None:
        self.composing = text

    def press(self, key: str) -> bool:
        """Act on a key, and tell whether it was meant for this field."""
        if self.composing or len(key) <= 1 or key == "space":
            return True  # characters arrive as text input
        moves = {"left": self.caret - 1, "right": self.caret + 1, "home": 0, "end": len(self.text)}
        if key in moves:
            self._place_caret(moves[key])
        elif key in ("backspace", "delete"):
            self._erase(self.caret - (key == "backspace"))
        elif key == "ctrl+a":
            self.reset(self.text)
        elif key == "ctrl+c":
            clipboard.copy(self.text)
        elif key == "ctrl+v":
            self.insert(clipboard.paste().strip())
        elif key == "enter" and self.submit:
            self.submit()
        else:
            return False
        return True

    def draw(self, ui: Ui, box: Box, placeholder: str = "") -> None:
        theme, focused = ui.theme, ui.controls.focus is self
        before = self.text[: self.caret] + self.composing
        shown = before + self.text[self.caret :]
        inner = box.inset(16, 6)
        left = inner.x - (max(0, ui.width_of(before) + STROKE - inner.w) if focused else 0)

        def click(point: Point) -> None:
            places = range(len(self.text) + 1)
            self._place_caret(
                min(places, key=lambda n: abs(left + ui.width_of(self.text[:n]) - point[0]))
            )

        ui.region(Region(self, box, press=click, typist=self))
        outline = theme.accent if focused else theme.edge
        ui.panel(box, theme.card, outline, stroke=STROKE if focused else 2)
        if not shown:
            ui.text(placeholder, inner.moved(4, 0), CONTROL, theme.muted)
        with ui.clipped(inner.inset(-2, 0)):
            line = Box(left, inner.y, ui.width_of(shown), inner.h)
            if focused and self.selected:
                ui.fill(line.inset(0, 3), theme.tint)
            ui.text(shown, line, CONTENT, may_cut=True)
            caret = left + ui.width_of(before)
            if focused:
                ui.line((caret, inner.y + 5), (caret, inner.bottom - 5), theme.accent)
            if self.composing:
                start = caret - ui.width_of(self.composing)
                ui.line((start, inner.bottom - 3), (caret, inner.bottom - 3), theme.ink, 2)

    def _place_caret(self, index: int) -> None:
        self.caret, self.selected = max(0, min(len(self.text), index)), False

    def _erase(self, index: int) -> None:
        if self.selected:
            self.reset()
        elif index >= 0:
            self.text, self.caret = self.text[:index] + self.text[index + 1 :], index
