"""Draws a tree of figures, moving each node and token from where it last was."""

from collections import Counter
from collections.abc import Callable, Hashable
from typing import NamedTuple

import numpy as np

from game.screens.table.rows import class_colour, draw_class
from game.screens.tree.figures import Figure
from game.screens.tree.layout import BAR, CAPTION, PILL, TOKEN, Placed, lay_out, tokens_across
from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.theme import CONTENT
from game.ui.viewport import Lens, Viewport
from learners.arrays import Floats
from learners.tables.table import Table

LARGEST = 1.5  # the scale to which a small tree is enlarged
_MOST_MOVING = 150  # figures; more than this jump, to keep the frame rate
_WORDS_FROM = 0.9  # how far a new node has grown when its words fit
_DETAIL_FROM = 0.3  # the scale below which a node is a plain block


class _Pose(NamedTuple):
    x: float  # with y, the middle of its upper edge
    y: float
    width: float
    height: float
    grown: float


def draw_tree(
    ui: Ui,
    box: Box,
    viewport: Viewport,
    table: Table,
    moment: Hashable,
    build: Callable[[], Figure],
    focus: Hashable = None,
    dots: bool = False,
    walker: Hashable = None,
) -> None:
    """`build` is called again only when `moment` changes. An instance stands at `walker`."""
    key = "layout", viewport, moment, ui.scale, ui.language
    placed, extent = ui.motion.remember(key, lambda: lay_out(ui, build(), dots))
    followed = next((p for p in placed if p.figure.key == focus), None)
    aim = None if followed is None else (followed.top[0], followed.top[1] + 120)
    with viewport.over(ui, box, extent, aim, moment) as lens:
        moving = len(placed) <= _MOST_MOVING * (3 if dots else 1)
        poses: dict[Figure, _Pose] = {}
        for each in placed:
            pose = _Pose(*each.top, each.width, each.height, 1)
            if moving:
                parent = poses[each.parent.figure] if each.parent else None
                pose = _eased(ui, (viewport, each.figure.key), pose, parent)
            poses[each.figure] = pose
        painter = _Painter(ui, lens, table, poses)

        def paint() -> None:
            for each in placed:
                painter.edge(each)
            for each in placed:
                (painter.dot if dots or lens.scale < _DETAIL_FROM else painter.node)(each)

        if moving or lens.scale >= _DETAIL_FROM:
            paint()
        else:
            ui.backdrop((viewport, moment, lens), box, paint)
        for each in placed:
            painter.tokens(each)
            if each.figure.key == walker and walker is not None:
                place = ui.motion.travel(
                    "walker", (each.top[0] - each.width / 2 - 4, each.top[1] + 2)
                )
                ui.token(lens.at(place), 20 * max(0.6, lens.scale), ui.theme.series[1], "x")


def _eased(ui: Ui, key: Hashable, pose: _Pose, parent: _Pose | None) -> _Pose:
    """A new node swells from nothing below its parent, as fast as the others make room."""
    start = _Pose(parent.x, pose.y, 0, 0, 0) if parent else pose
    ends = zip(pose._fields, pose, start, strict=True)
    return _Pose(*(ui.motion.ease((key, name), end, first) for name, end, first in ends))


class _Painter:
    def __init__(self, ui: Ui, lens: Lens, table: Table, poses: dict[Figure, _Pose]) -> None:
        self.ui, self.lens, self.table, self.poses = ui, lens, table, poses
        self.size = lens.text_size(CONTENT)
        self.copies: Counter[int] = Counter()  # a row that lacks a value is in several places

    def box_of(self, placed: Placed) -> Box:
        x, y, width, height, _ = self.poses[placed.figure]
        return self.lens.around((x, y + height / 2), width, height)

    def edge(self, placed: Placed) -> None:
        if placed.parent is None:
            return
        ui, lens, figure = self.ui, self.lens, placed.figure
        (x, y, *_, grown), parent = self.poses[figure], self.poses[placed.parent.figure]
        start, end = lens.at((parent.x, parent.y + parent.height - 2)), lens.at((x, y))
        box = lens.box
        if (
            max(start[0], end[0]) < box.x
            or min(start[0], end[0]) > box.right
            or start[1] > box.bottom
            or end[1] < box.y
        ):
            return
        lit = figure.lit and placed.parent.figure.lit
        colour, pen = (ui.theme.accent, 7) if lit else (ui.theme.edge, 3)
        bend = end if placed.height < 40 or lens.scale < _DETAIL_FROM else lens.at((x, y - 50))
        ui.line(start, bend, colour, max(1, pen * lens.scale))
        if bend != end:
            ui.line(bend, end, colour, max(1, pen * lens.scale))
        if self.size and placed.height >= 40 and lens.scale >= _DETAIL_FROM:
            tag = lens.around((x, y - 29), ui.width_of(figure.way) + 10, 36)
            if figure.way and grown >= _WORDS_FROM and lens.shows(tag):
                ui.fill(tag, ui.theme.paper)
                ui.label(
                    figure.way, tag.centre, self.size, ui.theme.accent if lit else ui.theme.ink
                )

    def dot(self, placed: Placed) -> None:
        ui, figure, box = self.ui, placed.figure, self.box_of(placed)
        if self.lens.shows(box):
            colour = (
                class_colour(ui, self.table, figure.label)
                if figure.kind == "leaf"
                else ui.theme.ink
            )
            box = box.centred(max(box.w, 9), max(box.h, 9))
            if figure.kind != "test" and box.w >= 18 and box.w == box.h:
                draw_class(ui, self.table, figure.label, box.centre, box.w / 2)
            else:
                ui.panel(box, colour, radius=box.h / 2 if box.h > 8 else 0)
            if figure.lit:
                ui.circle(box.centre, 24, None, ui.theme.accent, 6)

    def node(self, placed: Placed) -> None:
        ui, theme, figure, scale = self.ui, self.ui.theme, placed.figure, self.lens.scale
        box = self.box_of(placed)
        if not self.lens.shows(box):
            return
        pointed = figure.click and ui.region(
            Region(("node", figure.key), box, click=figure.click, tab_stop=False)
        )
        fill, outline = {
            "test": (theme.tint, theme.accent),
            "trial": (theme.glow, theme.edge),
            "open": (theme.card, theme.edge),
            "fold": (theme.well, theme.edge),
            "leaf": (theme.card, class_colour(ui, self.table, figure.label)),
        }[figure.kind]
        if figure.lit or pointed:
            ui.panel(
                box.inset(-7 * scale), theme.accent if figure.lit else theme.edge, radius=20 * scale
            )
            ui.panel(box.inset(-2 * scale), theme.paper, radius=16 * scale)
        ui.panel(box, fill, outline, 14 * scale, 3 * scale)
        if self.poses[figure].grown < _WORDS_FROM:
            return
        if figure.title:
            words, box = box.cut_top(PILL * scale)
            if figure.kind == "leaf" and figure.tokens is None:  # or it would pass for one
                mark, words = words.cut_left(44 * scale)
                draw_class(
                    ui,
                    self.table,
                    figure.label,
                    (mark.centre[0] + 4 * scale, mark.centre[1]),
                    15 * scale,
                )
            elif figure.kind == "fold":
                mark, words = words.cut_right(40 * scale)
                ui.icon("down", mark.centre, theme.ink, 26 * scale)
            if self.size:
                ui.label(figure.title, words.centre, self.size, bold=True)
        if figure.caption:
            words, box = box.cut_bottom(CAPTION * scale)
            if self.size:
                ui.label(figure.caption, (words.centre[0], words.centre[1] - 3 * scale), self.size)
        if figure.tokens is None and figure.counts is not None:
            bar = box.cut_bottom(BAR * scale)[0].inset(12 * scale, 0).cut_top(12 * scale)[0]
            draw_mix(ui, bar, self.table, figure.counts)

    def tokens(self, placed: Placed) -> None:
        if (sample := placed.figure.tokens) is None:
            return
        count, labels = len(sample.rows), self.table.labels.data[self.table.examples[sample.rows]]
        across = tokens_across(count)
        left = placed.top[0] - (across - 1) * TOKEN / 2
        top = placed.top[1] + (PILL - 4 if placed.figure.title else 4) + TOKEN / 2 + 4
        for place, index in enumerate(np.argsort(labels, kind="stable").tolist()):
            row = int(sample.rows[index])
            self.copies[row] += 1
            target = left + place % across * TOKEN, top + place // across * TOKEN
            centre = self.lens.at(self.ui.motion.travel(("token", row, self.copies[row]), target))
            # A fraction of a row has that share of a token's area.
            radius = 14.5 * self.lens.scale * max(0.45, float(sample.weights[index]) ** 0.5)
            draw_class(self.ui, self.table, int(labels[index]), centre, radius)


def draw_mix(ui: Ui, bar: Box, table: Table, counts: Floats) -> None:
    """The classes in proportion, side by side."""
    present = np.flatnonzero(counts)[:30]
    if len(present) == 0:
        ui.fill(bar, ui.theme.rule)
        return
    for code, part in zip(
        present.tolist(), bar.columns(counts[present].tolist(), 1.5), strict=True
    ):
        ui.fill(part, class_colour(ui, table, code))
