"""The version space as layers between S at the top and G at the bottom."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice, pairwise
from statistics import fmean
from typing import Literal

from game.screens.concepts.steps import Phase, Step, Walk
from game.screens.concepts.writing import written
from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Box, Point, clamp
from game.ui.theme import CONTENT, TITLE, mix
from game.ui.viewport import Lens, Viewport
from learners.concepts.conjunctions import NOTHING, Conjunction
from learners.concepts.version_space import VersionSpace

Look = Literal["boundary", "inner", "candidate", "failed", "rejected", "gone", "fold"]
_HEIGHT, _GAP, _MARGIN = 52, 16, 64
_MOST_LAYERS = 5  # between the boundaries
_MOST_OPENED = 120


@dataclass(frozen=True)
class Node:
    key: Hashable
    text: str
    look: Look
    hypothesis: Conjunction | None = None
    parent: Conjunction | None = None
    least_width: float = 0


@dataclass(frozen=True)
class Row:
    label: str
    lines: list[list[Node]]

    @property
    def nodes(self) -> list[Node]:
        return [node for line in self.lines for node in line]


class Lattice:
    def __init__(self) -> None:
        self.viewport = Viewport()
        self.opened: frozenset[Hashable] = frozenset()
        self.pointed: Conjunction | None = None

    def draw(self, ui: Ui, box: Box, walk: Walk, step: Step) -> None:
        builder = _Rows(ui, walk, step, box.w - 2 * _MARGIN, self.opened)
        moment = walk, id(step), self.opened
        rows = ui.motion.remember(("lattice", moment, box, ui.language), builder.build)
        places, extent = _placed(builder, rows, box.h)
        self.pointed = None
        with self.viewport.over(ui, box, extent, moment=moment) as lens:
            shown = {
                node.key: ui.motion.travel(
                    ("node", node.key), places[node.key], places.get(node.parent)
                )
                for row in rows
                for node in row.nodes
            }
            for upper, lower in pairwise(rows):
                _draw_edges(ui, lens, upper, lower, shown)
            for row in rows:
                for node in row.nodes:
                    self._draw_node(ui, lens, node, shown[node.key], builder.width(node))
                if row.label and row.lines and (size := lens.text_size(TITLE)):
                    first = row.nodes[0]
                    x, y = shown[first.key]
                    centre = lens.at((x - builder.width(first) / 2 - 14 - 14 * len(row.label), y))
                    ui.label(row.label, centre, size, ui.theme.accent, bold=True)
        folds = frozenset(n.key for row in rows for n in row.nodes if n.look == "fold")
        toggle = partial(setattr, self, "opened", frozenset() if self.opened else folds)
        ui.shortcut("l", ui.say("concepts.open_layers"), toggle)

    def _draw_node(self, ui: Ui, lens: Lens, node: Node, place: Point, width: float) -> None:
        theme, box = ui.theme, lens.around(place, width, _HEIGHT)
        if not lens.shows(box):
            return
        click = partial(self._toggle, node.key) if node.look == "fold" else None
        pointed = ui.region(Region(("node", node.key), box, click=click, tab_stop=False))
        if pointed and node.hypothesis is not None:
            self.pointed = node.hypothesis
        wrong = theme.card, theme.negative, theme.negative_text
        fill, outline, ink = {
            "boundary": (theme.tint, theme.accent, theme.ink),
            "inner": (theme.card, theme.edge, theme.ink),
            "candidate": (theme.glow, theme.edge, theme.ink),
            "fold": (theme.well, theme.well, theme.muted),
        }.get(node.look, wrong)
        faded = round(ui.motion.ease(("fade", node.key), 0.86 * (node.look == "gone")), 1)
        fill, outline, ink = (mix(colour, theme.paper, faded) for colour in (fill, outline, ink))
        ui.panel(box, fill, theme.ink if pointed else outline, box.h / 2, max(1, 3 * lens.scale))
        if size := lens.text_size(CONTENT):
            words = ui.text(
                node.text, box.inset(6 * lens.scale, 0), size, ink, "centre", may_cut=True
            )
            if node.look in ("rejected", "gone"):
                ui.line((words.x, box.centre[1]), (words.right, box.centre[1]), outline, 2)

    def _toggle(self, key: Hashable) -> None:
        self.opened ^= {key}


class _Rows:
    def __init__(
        self, ui: Ui, walk: Walk, step: Step, room: float, opened: frozenset[Hashable]
    ) -> None:
        self.ui, self.task, self.step, self.room, self.opened = ui, walk.task, step, room, opened
        self.space = walk.trace.spaces[step.done]

    def width(self, node: Node) -> float:
        return min(self.room, max(node.least_width, self.ui.width_of(node.text) + 32))

    def build(self) -> list[Row]:
        step, (specific, general) = self.step, self.space.boundaries
        if step.revision is None or step.phase in (Phase.ARRIVE, Phase.SETTLE):
            if specific == general:
                return [self._row("S=G", specific, lambda _: "boundary")]
            top, bottom = (
                self._row(*each, lambda _: "boundary") for each in (("S", specific), ("G", general))
            )
            return [top, *self._between(self.space), bottom]
        revision = step.revision

        def look(member: Conjunction) -> Look:
            if member in revision.dropped:
                return "rejected" if step.phase is Phase.TRIM else "gone"
            return (
                "failed" if member in revision.failed and step.phase >= Phase.FAIL else "boundary"
            )

        # A hypothesis may stand in two rows while it moves, so only its first place has its key.
        top, bottom = self._row("S", specific, look), self._row("G", general, look, specific)
        if step.phase < Phase.BRANCH:
            return [top, *self._between(self.space), bottom]
        now = {each.hypothesis for each in step.rejected}
        parents = {each.hypothesis: each.parent for each in revision.candidates}

        def candidates_look(h: Conjunction) -> Look:
            return "rejected" if h in now else "gone" if h in step.gone else "candidate"

        return [
            top,
            self._row("", list(parents), candidates_look, (*specific, *general), parents, 3),
            bottom,
        ]

    def _between(self, space: VersionSpace) -> list[Row]:
        ends = {*space.boundaries.specific, *space.boundaries.general}
        counts = list(space.layers)
        for member in ends - {NOTHING}:
            counts[len(member)] -= 1
        layers = [layer for layer in reversed(range(len(counts))) if counts[layer]]
        stride = -(-len(layers) // _MOST_LAYERS) or 1
        rows = []
        for start in range(0, len(layers), stride):
            group = layers[start : start + stride]
            members = (h for layer in group for h in space.members(layer) if h not in ends)
            count, key = sum(counts[layer] for layer in group), ("layer", *group)
            most = _MOST_OPENED if key in self.opened else 6 if count <= 6 and stride == 1 else 0
            nodes = [Node(h, written(self.task, h), "inner", h) for h in islice(members, most)]
            nodes.sort(key=lambda node: self._barycentre(node.hypothesis))
            if key not in self.opened and len(self._wrapped(nodes)) > 1:
                nodes = []
            rows.append(Row("", self._wrapped(nodes + self._fold(key, count, len(nodes)))))
        return rows

    def _barycentre(self, hypothesis: Conjunction | None) -> float:
        """The mean place of the members of G above it; in that order, few edges cross."""
        general = self.space.boundaries.general
        return fmean([n for n, g in enumerate(general) if hypothesis and g <= hypothesis] or [0])

    def _row(
        self,
        label: str,
        members: Sequence[Conjunction],
        look: Callable[[Conjunction], Look],
        taken: Sequence[Conjunction] = (),
        parents: dict[Conjunction, Conjunction] | None = None,
        most_lines: int = 2,
    ) -> Row:
        key = "row", label
        nodes = [
            Node(
                (label, h) if h in taken else h,
                written(self.task, h),
                look(h),
                h,
                (parents or {}).get(h),
            )
            for h in members[: _MOST_OPENED if key in self.opened else 24]
        ]
        while key not in self.opened and len(nodes) > 1:
            if len(self._wrapped(nodes + self._fold(key, len(members), len(nodes)))) <= most_lines:
                break
            nodes.pop()
        return Row(label, self._wrapped(nodes + self._fold(key, len(members), len(nodes))))

    def _fold(self, key: Hashable, count: int, shown: int) -> list[Node]:
        if shown < count:
            text = self.ui.say("concepts.more" if shown else "concepts.folded", count=count - shown)
            # A fuller layer is drawn wider, which gives the space its diamond shape.
            width = 0 if shown else min(900, 330 * math.log10(count + 1))
            return [Node(key, text, "fold", least_width=width)]
        return [Node(key, self.ui.say("concepts.fold_up"), "fold")] if key in self.opened else []

    def _wrapped(self, nodes: list[Node]) -> list[list[Node]]:
        lines: list[list[Node]] = []
        used = room = self.room * (1.5 if len(nodes) > 30 else 1)
        for node in nodes:
            if used + self.width(node) > room:
                lines, used = [*lines, []], 0
            lines[-1].append(node)
            used += self.width(node) + _GAP
        return lines


def _placed(builder: _Rows, rows: list[Row], height: float) -> tuple[dict[Hashable, Point], Box]:
    """Each node's centre, with the rows spread over the height, and the box round them all."""
    filled = sum(len(row.lines) for row in rows) * (_HEIGHT + 8)
    between = max(6.0, (height - filled) / max(1, len(rows) - 1))
    places: dict[Hashable, Point] = {}
    y, widest = 0.0, 1.0
    for row in rows:
        for line in row.lines:
            widths = [builder.width(node) for node in line]
            gap = clamp((builder.room - sum(widths)) / len(line), _GAP, 140)
            total = sum(widths) + gap * (len(line) - 1)
            boxes = Box(-total / 2, y, total, _HEIGHT + 8).columns(widths, gap)
            places |= {node.key: box.centre for node, box in zip(line, boxes, strict=True)}
            y, widest = y + _HEIGHT + 8, max(widest, total)
        y += between
    return places, Box(-widest / 2 - _MARGIN, 0.5, widest + 2 * _MARGIN, max(1, y - between - 1))


def _draw_edges(ui: Ui, lens: Lens, upper: Row, lower: Row, shown: dict[Hashable, Point]) -> None:
    """Join each hypothesis to those directly more general, and a candidate to its parent."""
    branching = any(node.parent is not None for node in (*upper.nodes, *lower.nodes))
    if not branching and max(len(upper.lines), len(lower.lines)) > 2:
        return
    for one in upper.nodes:
        for other in lower.nodes:
            if branching:
                joined = any(
                    a.parent is not None and a.parent == b.hypothesis and a.look != "gone"
                    for a, b in ((one, other), (other, one))
                )
            elif one.hypothesis is None or other.hypothesis is None:
                joined = 1 in (len(upper.nodes), len(lower.nodes))
            else:
                joined = other.hypothesis <= one.hypothesis
            if joined and "gone" not in (one.look, other.look):
                (x, y), (x2, y2) = shown[one.key], shown[other.key]
                start, end = lens.at((x, y + _HEIGHT / 2 - 2)), lens.at((x2, y2 - _HEIGHT / 2 + 2))
                ui.line(start, end, ui.theme.edge, max(1, 3 * lens.scale))
