"""All instances as one grid, with some attributes down the side and the rest along the top."""

from collections.abc import Iterator
from itertools import product
from math import prod

from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.theme import CONTROL
from learners.concepts.conjunctions import Instance, instance_of
from learners.concepts.task import Task

_MOST_ROWS, _MOST_COLUMNS = 12, 9
_HEADING = 34


class InstanceMap:
    """Attributes that do not fit are held at the values of the first positive example."""

    def __init__(self, task: Task) -> None:
        self.task, sizes = task, task.language.sizes
        self.down: list[int] = []
        self.across: list[int] = []
        for attribute, size in enumerate(sizes):
            rows, columns = (prod(sizes[a] for a in side) for side in (self.down, self.across))
            half_way = len(self.down) >= min(3, (len(sizes) + 1) // 2)
            if rows * size <= _MOST_ROWS and not half_way:
                self.down.append(attribute)
            elif columns * size <= _MOST_COLUMNS and len(self.across) < 3:
                self.across.append(attribute)
        self.held = len(sizes) - len(self.down) - len(self.across)
        base = (
            task.values[task.is_positive.argmax()].tolist() if len(task.rows) else [0] * len(sizes)
        )
        self.instances: list[Instance] = []
        for values in product(*(range(sizes[a]) for a in self.down + self.across)):
            chosen = dict(zip(self.down + self.across, values, strict=True))
            self.instances.append(instance_of([chosen.get(a, own) for a, own in enumerate(base)]))

    def cells(self, ui: Ui, box: Box) -> Iterator[tuple[Instance, Box]]:
        """Draw the headings, and yield each instance with its cell."""
        columns = self.task.columns
        sides = [
            min(
                520 / len(self.down),
                max(ui.width_of(t[:20], CONTROL) for t in (columns[a].name, *columns[a].domain))
                + 20,
            )
            for a in self.down
        ]
        names = [
            min(170, ui.width_of(columns[a].name[:20], CONTROL, bold=True) + 16)
            for a in self.across
        ]
        left, top = sum(sides), _HEADING * max(1, len(self.across))
        grid = Box(box.x + left, box.y + top, box.w - left - max(names, default=0), box.h - top)
        rows = [grid]
        for attribute, place in zip(
            self.down, Box(box.x, grid.y, left, grid.h).columns(sides), strict=True
        ):
            ui.text(
                columns[attribute].name,
                place._replace(y=grid.y - _HEADING, h=_HEADING),
                CONTROL,
                None,
                "centre",
                True,
                True,
            )
            rows = [part for row in rows for part in row.rows(len(columns[attribute].domain))]
            self._label(ui, attribute, [place._replace(y=row.y, h=row.h) for row in rows])
        strips = [grid]
        for level, attribute in enumerate(self.across):
            y = box.y + _HEADING * level
            ui.text(
                columns[attribute].name,
                Box(grid.right + 8, y, max(names) - 8, _HEADING),
                CONTROL,
                bold=True,
                may_cut=True,
            )
            strips = [
                part for strip in strips for part in strip.columns(len(columns[attribute].domain))
            ]
            self._label(ui, attribute, [strip._replace(y=y, h=_HEADING) for strip in strips])
        cells = (row.overlap(strip).inset(2) for row in rows for strip in strips)
        return zip(self.instances, cells, strict=True)

    def _label(self, ui: Ui, attribute: int, places: list[Box]) -> None:
        values = self.task.columns[attribute].domain
        for index, place in enumerate(places):
            ui.panel(place.inset(2), ui.theme.well, radius=6)
            ui.text(
                values[index % len(values)],
                place.inset(4, 0),
                CONTROL,
                align="centre",
                may_cut=True,
            )
