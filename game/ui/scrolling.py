"""A list of equal rows that draws only those in view, however many there are."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Box, Point, clamp

BAR_WIDTH = 22


@dataclass
class _Scroll:
    first: float = 0
    followed: int | None = None


def scrolled_rows(
    ui: Ui,
    key: Hashable,
    box: Box,
    count: int,
    height: float,
    draw_row: Callable[[int, Box], object],
    follow: int | None = None,
) -> None:
    """Draw the rows that fit, always whole. A change of `follow` brings that row into view."""
    scroll = ui.motion.remember(("scroll", key), _Scroll)
    room = max(1, int(box.h / height + 0.01))
    hidden = max(0, count - room)
    if follow is not None and follow != scroll.followed:
        scroll.first = clamp(scroll.first, follow - room + 1, follow)
    scroll.followed = follow
    scroll.first = clamp(scroll.first, 0, hidden)

    def move(rows: float) -> None:
        scroll.first += rows

    if hidden:
        wheel = Region((key, "wheel"), box, wheel=lambda turn: move(-2 * turn), tab_stop=False)
        ui.region(wheel)
        bar, box = box.cut_right(BAR_WIDTH)
        length = max(44.0, bar.h * room / count)

        def drag(point: Point) -> None:
            scroll.first = (point[1] - bar.y - length / 2) / max(1, bar.h - length) * hidden

        ui.region(Region((key, "bar"), bar, press=drag, drag=drag, arrows=lambda _, d: move(d)))
        top = bar.y + (bar.h - length) * scroll.first / hidden
        ui.panel(Box(bar.right - 10, bar.y, 10, bar.h), ui.theme.well)
        ui.panel(Box(bar.right - 10, top, 10, length), ui.theme.edge)
    first = round(scroll.first)
    for index in range(first, min(count, first + room)):
        draw_row(index, Box(box.x, box.y + (index - first) * height, box.w, height))
