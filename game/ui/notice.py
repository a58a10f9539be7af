"""A line that confirms something and then goes away by itself."""

from dataclasses import dataclass

from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.theme import CONTENT
from game.ui.wording import Phrase

_SECONDS = 4.0


@dataclass(frozen=True)
class Notice:
    phrase: Phrase
    began: float

    def draw(self, ui: Ui) -> None:
        left = self.began + _SECONDS - ui.motion.now
        if left <= 0:
            return
        ui.motion.redraw_in(left)
        text = ui.say(self.phrase)
        width = min(ui.width_of(text) + 104, ui.page.w - 64)
        box = Box.around((ui.page.centre[0], ui.motion.ease(self, 132, start=90)), width, 64)
        ui.panel(box, ui.theme.ink, radius=32)
        ui.uncount(box)
        mark, words = box.inset(26, 0).cut_left(32, 12)
        ui.icon("check", mark.centre, ui.theme.paper)
        ui.text(text, words, CONTENT, ui.theme.paper, may_cut=True)
