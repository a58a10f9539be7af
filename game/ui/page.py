"""The layout that every screen shares: header, stage, one sentence, controls."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.theme import CONTENT, CONTROL_HEIGHT, LARGE_NARRATION, MARGIN, NARRATION

_HEADER, _NARRATION, _FOOT = 88, 104, 14
_WIDE = 1700


class Page(NamedTuple):
    header: Box
    stage: Box
    narration: Box
    controls: Box

    @classmethod
    def of(cls, ui: Ui) -> "Page":
        header, rest = ui.page.inset(MARGIN, 0).cut_top(_HEADER, 4)
        _, rest = rest.cut_bottom(_FOOT)
        controls, rest = rest.cut_bottom(CONTROL_HEIGHT, 10)
        narration, stage = rest.cut_bottom(_NARRATION, 8)
        return cls(header.centred(header.w, CONTROL_HEIGHT), stage, narration, controls)

    def bars(self, ui: Ui) -> tuple[Box, Box]:
        """The strips of the page that hold the header and the controls."""
        return ui.page.cut_top(self.stage.y - 6)[0], ui.page.cut_top(self.controls.y - 4)[1]

    @property
    def wide(self) -> bool:
        """Whether there is the room of 16:9 rather than 4:3."""
        return self.stage.w >= _WIDE


def narrate(ui: Ui, page: Page, sentence: str, warning: bool = False) -> None:
    sentence = ui.script.said = ui.script.sentence or sentence
    colour = ui.theme.negative_text if warning and not ui.script.sentence else ui.theme.ink
    box = page.narration
    roomy = ui.zoom > 1 and len(ui.wrap(sentence, box.w, LARGE_NARRATION)) <= 2
    size = LARGE_NARRATION if roomy else NARRATION
    if box.w < ui.width_of(sentence, size) < 1.2 * box.w:
        box = box._replace(w=0.8 * box.w)  # so that no word is left alone on the second line
    ui.paragraph(sentence, box, size, colour, middle=True)


def card(ui: Ui, box: Box, title: str = "", note: str = "") -> Box:
    """Draw a card with its heading, and return the room inside."""
    ui.panel(box, ui.theme.card, ui.theme.rule, radius=18)
    inside = box.inset(22, 14)
    if title:
        heading, inside = inside.cut_top(40, 4)
        taken = ui.text(title, heading, CONTENT, bold=True)
        if note:
            ui.text(note, heading.cut_left(taken.w, 16)[1], CONTENT, ui.theme.muted, "right")
    return inside


def waiting(ui: Ui, page: Page) -> None:
    spinner(ui, page.stage, ui.say("common.loading"))


def spinner(ui: Ui, box: Box, text: str) -> None:
    """Three pulsing dots over a line that says what is being waited for."""
    x, y = box.centre
    lit = int(ui.motion.now * 3) % 3
    for dot in range(3):
        ui.circle(
            (x + 36 * (dot - 1), y - 36), 10, ui.theme.accent if dot == lit else ui.theme.rule
        )
    ui.paragraph(text, Box(box.x, y, box.w, box.h / 2), CONTENT, ui.theme.muted, "centre")
    ui.motion.redraw_in(1 / 3)


def pseudocode(ui: Ui, box: Box, lines: Sequence[str], lit: int) -> None:
    """A heading and the lines under it, with a light that slides to the one being carried out."""
    rows = card(ui, box).inset(-10, -4).rows(len(lines))
    if 0 <= lit < len(lines):
        ui.panel(
            rows[lit]._replace(y=ui.motion.ease("lit line", rows[lit].y)), ui.theme.glow, radius=10
        )
    for index, (line, row) in enumerate(zip(lines, rows, strict=True)):
        words = row.cut_left(26 if index else 10)[1]
        ui.text(line, words, CONTENT, None if index == lit else ui.theme.muted, bold=index == 0)
