"""A tree on two numeric attributes, cutting their plane into boxes."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from game.screens.table.rows import class_colour, draw_class
from game.screens.table.study import Study
from game.screens.tree.figures import short, way_text
from game.ui.axes import Linear
from game.ui.dialog import form
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.jobs import Workers
from game.ui.menu import menu
from game.ui.page import Page, card, narrate
from game.ui.plot import Plot
from game.ui.theme import CONTENT, GAP, mix
from game.ui.timeline import Timeline
from learners.tables.reading import read_table
from learners.tables.table import Column, Table
from learners.trees.examining import Test
from learners.trees.model import Model
from learners.trees.settings import Settings

_MOST_CUTS, _MOST_POINTS = 200, 800
Bounds = tuple[tuple[float, float], ...]


@dataclass(frozen=True, eq=False)
class _Plane:
    model: Model
    numeric: list[Column]  # all that could be chosen
    pair: tuple[int, int]
    borrowed: bool  # the table in use lacks two numeric attributes, so this is Iris
    cuts: list[int]
    axes: list[Linear]

    @classmethod
    def of(cls, key: tuple[Table, tuple[int, int] | None]) -> "_Plane":
        table, pair = key

        def numeric_in(table: Table) -> list[Column]:
            return [
                c for c in table.attributes if c.is_numeric and not c.missing[table.examples].all()
            ]

        if borrowed := len(numeric_in(table)) < 2:
            table = read_table("iris")
        numeric = numeric_in(table)
        pair = pair if pair and max(pair) < len(numeric) else (len(numeric) - 2, len(numeric) - 1)
        columns = [numeric[index] for index in pair]
        model = Model.of(
            replace(table, columns=(*columns, table.labels), target=2, instances=()), Settings()
        )
        cuts = [
            node
            for node in model.tree.by_level()[: 3 * _MOST_CUTS].tolist()
            if not model.tree.is_leaf(node)
        ]
        axes = [
            Linear.around(float(np.nanmin(row)), float(np.nanmax(row)))
            for row in model.data.numbers
        ]
        return cls(model, numeric, pair, borrowed, cuts[:_MOST_CUTS], axes)


class RegionsPart:
    def __init__(self, workers: Workers) -> None:
        self.planes, self.timeline = Study(workers, _Plane.of), Timeline(seconds_per_step=1.5)
        self.pair: tuple[int, int] | None = None

    def draw(self, ui: Ui, page: Page, model: Model) -> None:
        if (plane := self.planes.get(ui, page, (model.table, self.pair))) is None:
            return
        if self.timeline.last != len(plane.cuts):
            self.timeline.resize(len(plane.cuts) + 1)
            self.timeline.go(min(2, self.timeline.last))
        done, table = self.timeline.advance(ui), plane.model.table
        panel, stage = page.stage.cut_right(440, GAP)
        x, y = table.attributes
        plot = Plot(
            ui,
            card(ui, stage, short(y.name, 30)),
            plane.axes[0],
            plane.axes[1],
            short(x.name, 30),
            grid=False,
        )
        _draw_plane(ui, plot, plane, done)
        menus, key = card(ui, panel).cut_top(140, 20)
        for side, place in enumerate(
            form(ui, menus, [ui.say("lab.bowl.across"), ui.say("lab.bowl.up")])
        ):
            options = {n: c.name for n, c in enumerate(plane.numeric) if n != plane.pair[1 - side]}
            menu(
                ui,
                ("axis", side),
                place,
                options,
                plane.pair[side],
                partial(self._choose, plane, side),
            )
        for (code, name), row in zip(enumerate(table.labels.domain), key.rows(10), strict=False):
            draw_class(ui, table, code, (row.x + 18, row.centre[1]), 17)
            ui.text(name, row.cut_left(48)[1], CONTENT, may_cut=True)
        if done:
            test = Test.at(plane.model.tree, plane.cuts[done - 1], plane.model.data)
            cut = f"{short(table.attributes[test.attribute].name)} {way_text(table, test, 0)}"
            narrate(ui, page, ui.say("tree.regions.cut", number=done, cut=cut))
        else:
            narrate(ui, page, ui.say("tree.regions.start"))
        if plane.borrowed:
            ui.paragraph(
                ui.say("tree.regions.borrowed"), key.cut_bottom(120)[0], CONTENT, ui.theme.muted
            )
        self.timeline.draw(ui, page.controls)

    def _choose(self, plane: _Plane, side: int, index: int) -> None:
        self.pair = (plane.pair[0], index) if side else (index, plane.pair[1])


def _draw_plane(ui: Ui, plot: Plot, plane: _Plane, done: int) -> None:
    model, tree = plane.model, plane.model.tree
    boxes: dict[int, Bounds] = {0: tuple((axis.low, axis.high) for axis in plane.axes)}
    lines = []
    for node in plane.cuts[:done]:
        test, bounds = Test.at(tree, node, model.data), list(boxes.pop(node))
        (low, high), cut = bounds[test.attribute], test.threshold or 0.0
        for child, span in zip(
            (*tree.children(node), None), ((low, cut), (cut, high), (cut, cut)), strict=True
        ):
            bounds[test.attribute] = span
            if child is None:
                lines.append([plot.at(*corner) for corner in zip(*bounds, strict=True)])
            else:
                boxes[child] = tuple(bounds)

    def draw_regions_and_points() -> None:
        for node, ((left, right), (bottom, top)) in boxes.items():
            (x, y), (x2, y2) = plot.at(left, top), plot.at(right, bottom)
            shade = mix(ui.theme.card, class_colour(ui, model.table, tree.label(node)), 0.2)
            ui.fill(Box(x, y, x2 - x, y2 - y), shade)
        count = len(model.data.labels)
        for row in range(0, count, 1 + count // _MOST_POINTS):
            if not np.isnan(point := model.data.numbers[:, row]).any():
                draw_class(
                    ui,
                    model.table,
                    int(model.data.labels[row]),
                    plot.at(*point),
                    12 if count < 400 else 8,
                )

    ui.backdrop((plane, done), plot.area, draw_regions_and_points)
    for number, (start, end) in enumerate(lines, start=1):
        tip = ui.motion.travel(("cut", number, plane), end, start) if number == done else end
        ui.line(start, tip, ui.theme.ink, 6 if number == done else 3)
