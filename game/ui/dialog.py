"""Dialogs inside the window; the system's own would stop the frame loop."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Protocol

from game.ui.controls import Action
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.text_field import TextField
from game.ui.theme import CONTENT, CONTROL_HEIGHT, GAP, NARRATION
from game.ui.widgets import Button, buttons
from game.ui.wording import Phrase

PADDING = 44
_WIDTH = 820
_FORM_GAP = 18


class Dialog(Protocol):
    def draw(self, ui: Ui, close: Action) -> None: ...


def sheet(
    ui: Ui,
    title: str,
    width: float,
    height: float,
    close: Action,
    confirm: Button | None = None,
    closing: str = "common.close",
) -> Box:
    """Draw a dialog's frame and buttons over the page, and return the box for its content."""
    ui.dim()
    ui.controls.cover()
    height = min(height + 2 * (PADDING + CONTROL_HEIGHT + GAP) - 8, ui.page.h - 8)
    box = ui.page.centred(width + 2 * PADDING, height)
    ui.panel(box, ui.theme.paper, ui.theme.rule, radius=24)
    heading, rest = box.inset(PADDING).cut_top(CONTROL_HEIGHT - 16, GAP)
    footer, content = rest.cut_bottom(CONTROL_HEIGHT, GAP + 8)
    ui.text(title, heading, NARRATION, bold=True, may_cut=True)
    if confirm:
        row = [Button(ui.say("common.cancel"), close, keys="esc"), confirm]
    else:
        row = [Button(ui.say(closing), close, keys="esc enter", look="primary")]
    # Last, so that Tab reaches the content first.
    ui.overlay(lambda: buttons(ui, footer, row, from_right=True))
    return content


def confirm_button(label: str, action: Action | None, close: Action) -> Button:
    def confirm() -> None:
        close()
        if action:
            action()

    return Button(label, confirm if action else None, keys="enter", look="primary")


def form_height(rows: int) -> float:
    return rows * (CONTROL_HEIGHT + _FORM_GAP) - _FORM_GAP


def form(ui: Ui, box: Box, labels: list[str]) -> Iterator[Box]:
    """Draw labels down the left, and yield the box beside each."""
    width = max(ui.width_of(label) for label in labels)
    for label in labels:
        row, box = box.cut_top(CONTROL_HEIGHT, _FORM_GAP)
        name, place = row.cut_left(width, 32)
        ui.text(label, name, CONTENT, ui.theme.muted)
        yield place


@dataclass(frozen=True)
class Message:
    """Tells something, or with an answer and its action, asks first."""

    title: Phrase
    body: Phrase
    answer: Phrase | None = None
    action: Action | None = None

    def draw(self, ui: Ui, close: Action) -> None:
        body = ui.say(self.body)
        confirm = confirm_button(ui.say(self.answer), self.action, close) if self.answer else None
        height = min(ui.height_of(body, _WIDTH), 700)
        ui.paragraph(body, sheet(ui, ui.say(self.title), _WIDTH, height, close, confirm))


class Prompt:
    """Asks for one line of text. `objection` says why a text will not do, or returns None."""

    def __init__(
        self,
        title: Phrase,
        answer: Phrase,
        text: str,
        accept: Callable[[str], object],
        objection: Callable[[str], Phrase | None],
    ) -> None:
        self.title, self.answer, self.accept, self.objection = title, answer, accept, objection
        self.field = TextField(text, limit=60)

    def draw(self, ui: Ui, close: Action) -> None:
        text = self.field.text.strip()
        objection = self.objection(text)
        action = None if objection else lambda: self.accept(text)
        confirm = confirm_button(ui.say(self.answer), action, close)
        content = sheet(ui, ui.say(self.title), _WIDTH, CONTROL_HEIGHT + 88, close, confirm)
        place, below = content.cut_top(CONTROL_HEIGHT, 12)
        ui.controls.focus = ui.controls.focus or self.field
        self.field.draw(ui, place)
        if objection:
            ui.paragraph(ui.say(objection), below, colour=ui.theme.negative_text)
