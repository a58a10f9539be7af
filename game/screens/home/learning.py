"""Home's previews of the screens that learn from tables."""

import math

from game.screens.table.rows import ROW, draw_cells
from game.screens.tree.drawing import draw_tree
from game.screens.tree.figures import Figure, Folds
from game.screens.tree.growth import Growth
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.theme import TITLE
from game.ui.viewport import Viewport
from learners.concepts.task import Task
from learners.concepts.trace import Trace
from learners.concepts.version_space import VersionSpace
from learners.tables.reading import read_table
from learners.tables.table import Table
from learners.trees.settings import Criterion


class Learning:
    def __init__(self) -> None:
        self.table, self.task = read_table("playtennis"), Task(read_table("enjoysport"))
        self.growth, self.viewport = Growth((self.table, Criterion.GAIN)), Viewport()
        self.spaces = Trace.of(self.task).spaces

    def draw(self, ui: Ui, screen: str, box: Box, beat: int) -> None:
        if screen == "concepts":
            _draw_space(ui, box, self.spaces[beat // 2 % len(self.spaces)])
        elif screen == "tree":
            self._draw_tree(ui, box, beat % (len(self.growth.order) + 2))
        else:
            _draw_rows(ui, box, self.table, beat)

    def _draw_tree(self, ui: Ui, box: Box, decided: int) -> None:
        def build() -> Figure:
            places = self.growth.place_of
            return Folds().figures(self.growth.model, lambda node: places[node] < decided)[0]

        with ui.inert():
            draw_tree(ui, box, self.viewport, self.table, decided, build)


def _draw_space(ui: Ui, box: Box, space: VersionSpace) -> None:
    """Each layer of the version space as a bar, from S at the top to G at the bottom."""
    ends, bars = box.cut_left(44)
    figure, bars = bars.cut_right(100)
    rows = bars.rows(len(space.layers), 5)
    filled = [place for place, count in enumerate(reversed(space.layers)) if count]
    for place, (count, row) in enumerate(zip(reversed(space.layers), rows, strict=True)):
        width = ui.motion.ease(("layer", place), row.w * math.log1p(count) / 6)
        ui.panel(row.centred(width, row.h), ui.theme.accent, radius=row.h / 2)
    for name, place in ("S", filled[0]), ("G", filled[-1]):
        ui.label(name, (ends.centre[0], ui.motion.ease(name, rows[place].centre[1])), bold=True)
    ui.text(str(space.size), figure, TITLE, align="right", bold=True)


def _draw_rows(ui: Ui, box: Box, table: Table, beat: int) -> None:
    count = min(len(table), int(box.h / ROW) - 1)
    heading, *rows = box.centred(box.w, ROW * (count + 1)).rows(count + 1)
    shown = (1, table.target) if box.w < 480 else (1, 3, table.target)
    lit = rows[beat % count]
    ui.panel(lit._replace(y=ui.motion.ease("lit row", lit.y)), ui.theme.tint, radius=10)
    for index, place in zip(shown, heading.columns(len(shown)), strict=True):
        ui.text(table.columns[index].name, place.inset(12, 0), bold=True, may_cut=True)
    ui.line((box.x, heading.bottom), (box.right, heading.bottom), ui.theme.edge)
    for row, place in enumerate(rows):
        draw_cells(ui, table, row, list(zip(shown, place.columns(len(shown)), strict=True)))
