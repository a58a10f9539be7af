"""“Ask the class”: a question before each decisive step, and then its answer with the reason."""

from collections.abc import Hashable
from functools import partial
from random import Random

from game.ui.controls import Action, Region
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.page import Page
from game.ui.script import Question
from game.ui.theme import CONTENT, MARGIN

_MOST_OPTIONS = 4


def options_of(question: Question) -> list[str]:
    """In an order that is the same every time, with the right one anywhere."""
    wrong = [option for option in dict.fromkeys(question.wrong) if option != question.right]
    dice = Random(question.right + question.reason)
    return sorted([question.right, *wrong[: _MOST_OPTIONS - 1]], key=lambda _: dice.random())


class Quiz:
    """It stands where the header and the narration are, so that the stage stays in full view."""

    def __init__(self) -> None:
        self._asking: Hashable = None
        self._revealed, self._picked = False, ""
        self._then: Action = bool

    @property
    def is_up(self) -> bool:
        return self._asking is not None

    def before(self, ui: Ui, step_on: Action) -> None:
        """Step on, but first ask the view's question, if it has one."""
        question = ui.script.question and ui.script.question()
        if question and len(options_of(question)) > 1:
            self._asking, self._then = question.key, step_on
            self._revealed, self._picked = False, ""
        else:
            step_on()

    def draw(self, ui: Ui) -> None:
        question = ui.script.question() if self.is_up and ui.script.question else None
        if question is None or question.key != self._asking:
            self._asking = None
            return
        theme, page = ui.theme, Page.of(ui)
        top, bottom = (
            ui.page.cut_top(page.stage.y - 2)[0],
            ui.page.cut_top(page.stage.bottom + 2)[1],
        )
        ui.controls.cover()
        for box, colour in (
            (top, theme.tint if self._revealed else theme.glow),
            (bottom, theme.paper),
        ):
            ui.fill(box, colour)
            ui.uncount(box)
        text = question.reason if self._revealed else question.text
        size = 36 if ui.width_of(text, 36, bold=True) < top.w - 2 * MARGIN else 30
        ui.paragraph(text, top.inset(MARGIN, 4), size, bold=not self._revealed, middle=True)
        ui.region(Region("quiz", ui.page, click=self._go_on, tab_stop=False))
        places = [
            cell for row in bottom.inset(MARGIN, 12).rows(2, 10) for cell in row.columns(2, 14)
        ]
        for letter, option, place in zip("ABCD", options_of(question), places, strict=False):
            self._draw_option(ui, place, letter, option, option == question.right)
        ui.shortcut("right pagedown space", ui.say("common.quiz.on"), self._go_on)
        ui.shortcut("left pageup esc", ui.say("common.quiz.back"), self._go_back)

    def _draw_option(self, ui: Ui, box: Box, letter: str, option: str, right: bool) -> None:
        theme, pick = ui.theme, partial(self._pick, option)
        pointed = ui.region(Region(("option", letter), box, click=pick))
        ui.shortcut(letter.lower(), "", pick)
        fill, outline, ink = theme.well if pointed else theme.card, theme.edge, theme.ink
        if self._revealed:
            fill, outline, ink = (
                (theme.accent, theme.accent, theme.on_accent)
                if right
                else (theme.paper, theme.rule, theme.muted)
            )
        ui.panel(box, fill, outline, stroke=3)
        mark, words = box.inset(14, 2).cut_left(40, 10)
        if self._revealed and (right or option == self._picked):
            ui.icon(
                "check" if right else "close",
                mark.centre,
                ink if right else theme.negative_text,
                36,
            )
        else:
            ui.text(letter, mark, 32, ink, "centre", True)
        ui.paragraph(option, words, CONTENT, ink, middle=True, may_cut=True)

    def _pick(self, option: str) -> None:
        self._picked = self._picked if self._revealed else option
        self._go_on()

    def _go_on(self) -> None:
        if self._revealed:
            self._asking = None
            self._then()
        self._revealed = True

    def _go_back(self) -> None:
        self._asking = self._asking if self._revealed else None
        self._revealed = False
