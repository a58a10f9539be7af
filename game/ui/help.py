"""The overlay that lists the keys of the view beneath it."""

from game.ui import keys
from game.ui.controls import Action
from game.ui.dialog import sheet
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.theme import CONTROL, SMALLEST

_ROW, _WIDTH, _KEYS_WIDTH, _MOST_KEYS = 52, 1300, 236, 4
# Listed after the view's own keys.
_EVERYWHERE = ("[", "]", "f2", "ctrl+,", "?", "f11", ".", "q", "k", "j", "m", "ctrl+e")


class Help:
    def draw(self, ui: Ui, close: Action) -> None:
        shortcuts = sorted(ui.controls.shortcuts, key=lambda s: s.keys[0] in _EVERYWHERE)
        listed = {s.label: s.keys for s in shortcuts if s.label}
        listed[ui.say("common.next_control")] = ("tab", "enter")
        per_column = (len(listed) + 1) // 2
        content = sheet(
            ui,
            ui.say("common.keys"),
            _WIDTH,
            per_column * min(_ROW, (ui.page.h - 270) / per_column),
            close,
        )
        ui.shortcut("?", "", close)
        places = [row for column in content.columns(2, 32) for row in column.rows(per_column)]
        for (label, names), place in zip(listed.items(), places, strict=False):
            caps, words = place.cut_left(_KEYS_WIDTH, 12)
            _draw_caps(ui, caps, names)
            ui.text(label, words, CONTROL)


def _draw_caps(ui: Ui, box: Box, names: tuple[str, ...]) -> None:
    shown = [keys.shown(name) for name in names]
    for text in shown if len(shown) <= _MOST_KEYS else [f"{shown[0]}–{shown[-1]}"]:
        cap, box = box.cut_left(max(42, ui.width_of(text, SMALLEST, bold=True) + 18), 6)
        ui.panel(cap.inset(0, 4), ui.theme.card, ui.theme.edge, radius=8)
        ui.text(text, cap, SMALLEST, align="centre", bold=True)
