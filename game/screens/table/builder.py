"""A row of menus that builds an instance or a hypothesis, with a value for each attribute."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial

from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.menu import menu
from game.ui.theme import CONTROL, CONTROL_HEIGHT
from game.ui.widgets import Button, buttons
from learners.tables.table import Column

MOST_OPTIONS = 200
_NARROWEST = 168


class Builder:
    """Pages through the attributes where they do not all fit."""

    def __init__(self) -> None:
        self._first = 0

    def places(self, ui: Ui, box: Box, columns: Sequence[Column]) -> list[tuple[int, Box]]:
        """Draw the attributes' names along the top of the box, and return the room under each."""
        room = len(columns)
        if room * _NARROWEST > box.w:
            room = max(1, int((box.w - 150) / _NARROWEST))
            steps = ("previous", self._first - room), ("next", self._first + room)
            turn = [
                Button(
                    ui.say(f"table.columns_{name}"),
                    partial(setattr, self, "_first", max(0, first))
                    if -room < first < len(columns)
                    else None,
                    name,
                    icon_only=True,
                )
                for name, first in steps
            ]
            strip = box.cut_top(34)[1].cut_top(CONTROL_HEIGHT)[0]
            box = box._replace(w=buttons(ui, strip, turn, from_right=True).w)
        self._first = min(self._first, len(columns) - room)
        places = []
        for index, place in enumerate(
            box.cut_left(min(box.w, 320 * room))[0].columns(room, 8), self._first
        ):
            name, below = place.cut_top(32, 2)
            ui.text(columns[index].name, name.inset(6, 0), CONTROL, ui.theme.muted, may_cut=True)
            places.append((index, below))
        return places

    def menus(
        self,
        ui: Ui,
        key: Hashable,
        places: Sequence[tuple[int, Box]],
        options: Callable[[int], Mapping[float, str]],
        values: Sequence[float],
        choose: Callable[[int, float], object],
        down: float = 0,
    ) -> None:
        for index, place in places:
            offered, box = options(index), place.moved(0, down)._replace(h=CONTROL_HEIGHT)
            caption = offered.get(values[index], "?")
            menu(ui, (key, index), box, offered, values[index], partial(choose, index), caption)


def value_options(column: Column) -> dict[float, str]:
    return dict(enumerate(column.domain[:MOST_OPTIONS]))
