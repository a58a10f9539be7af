"""A page of words, for an idea that no screen shows."""

from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.theme import NARRATION, TITLE

_HEADLINE = 64


def draw_slide(ui: Ui, stage: Box, title: str, points: list[str]) -> None:
    width = min(stage.w - 80, 1440)
    size = TITLE if _height(ui, points, width, TITLE) < stage.h - 170 else NARRATION
    head = 2 * _HEADLINE * 1.3 if ui.width_of(title, _HEADLINE, True) > width else _HEADLINE * 1.3
    box = stage.centred(width, min(stage.h, head + 56 + _height(ui, points, width, size)))
    heading, rest = box.cut_top(head, 20)
    ui.paragraph(title, heading, _HEADLINE, bold=True)
    rule, rest = rest.cut_top(8, 28)
    ui.panel(rule.cut_left(ui.motion.ease(("rule", title), 160, start=0))[0], ui.theme.accent)
    for point in points:
        row, rest = rest.cut_top(min(rest.h, ui.height_of(point, width - 48, size)), size * 0.6)
        ui.circle((row.x + 10, row.y + size * 0.68), 8, ui.theme.accent)
        ui.paragraph(point, row.cut_left(48)[1], size)


def _height(ui: Ui, points: list[str], width: float, size: float) -> float:
    return sum(ui.height_of(point, width - 48, size) + size * 0.6 for point in points)
