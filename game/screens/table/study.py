"""What a view has worked out from its table, off the frame loop."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.screens.table.remarks import phrase_of
from game.ui.frame import Ui
from game.ui.jobs import Memo, Workers
from game.ui.page import Page, waiting
from game.ui.theme import NARRATION
from learners.remarks import InputError, Remark

Key = TypeVar("Key")
Result = TypeVar("Result")


class Study(Generic[Key, Result]):
    """Something worked out on a worker. Until it is known, or if it cannot be, the page says so."""

    def __init__(self, workers: Workers, work: Callable[[Key], Result]) -> None:
        def attempt(key: Key) -> Result | Remark:
            try:
                return work(key)
            except InputError as error:
                return error.remark

        self._memo = Memo(workers, attempt)

    def get(self, ui: Ui, page: Page, key: Key) -> Result | None:
        result = self._memo.get(key)
        asked = ui.motion.remember((self, key), lambda: ui.motion.now)
        # The picture before stays up for a moment, so that a quick change does not flicker.
        if result is None or (not self._memo.is_current(key) and ui.motion.now > asked + 0.5):
            waiting(ui, page)
        elif isinstance(result, Remark):
            _refuse(ui, page, result)
        else:
            if not self._memo.is_current(key):
                ui.motion.redraw_in(0.5)
            return result
        return None


def _refuse(ui: Ui, page: Page, remark: Remark) -> None:
    ui.script.refusal = remark
    box = page.stage.centred(1100, 300)
    ui.paragraph(ui.say(phrase_of(remark)), box, NARRATION, align="centre", middle=True)
