"""A tree as figures to draw, with what does not fit folded away."""

from collections import deque
from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

import numpy as np

from game.screens.table.rows import is_positive
from learners.arrays import Floats
from learners.tables.table import Table
from learners.trees.data import Sample
from learners.trees.examining import Test
from learners.trees.model import Model
from learners.trees.writing import amount, branch_text, threshold_text

Kind = Literal["test", "trial", "open", "leaf", "fold"]
MOST_TOKENS = 60
MOST_BRANCHES = 40
_MOST_FIGURES, _DEEPEST = 1500, 200


@dataclass(eq=False)
class Figure:
    key: Hashable
    kind: Kind
    title: str = ""
    way: str = ""  # the branch that leads to it
    label: int = 0
    counts: Floats | None = None  # drawn as a bar, unless there are tokens
    tokens: Sample | None = None
    caption: str = ""
    lit: bool = False
    click: Callable[[], object] | None = None
    children: list["Figure"] = field(default_factory=list)


def short(text: str, room: int = 14) -> str:
    room = room if text.isascii() else room * 2 // 3
    return text if len(text) <= room else text[: room - 1] + "…"


def way_text(table: Table, test: Test, branch: int) -> str:
    if test.threshold is not None:
        return f"{'≤>'[branch]} {threshold_text(test.threshold, 6)}"
    return short(branch_text(table, test, branch), 18)


def tally(table: Table, counts: Floats) -> str:
    """[9+, 5−], or without a positive class, a count for each."""
    if table.positive and len(counts) == 2:
        plus, minus = counts if is_positive(table, 0) else counts[::-1]
        return f"[{amount(plus)}+, {amount(minus)}−]"
    return f"[{', '.join(map(amount, counts))}]" if len(counts) <= 4 else amount(counts.sum())


class Folds:
    """Which subtrees show. They open from the root while there is room, and on a click."""

    def __init__(self, room: int = 28) -> None:
        self.room = room
        self.opened: frozenset[int] = frozenset()
        self.all_open = False

    def figures(
        self,
        model: Model,
        is_decided: Callable[[int], bool] = lambda _: True,
        path: Collection[int] = (),
        is_cut: Callable[[int], bool] = lambda _: False,
    ) -> dict[int, Figure]:
        """By node. Those on the path are always shown, and the undecided are drawn open."""
        table, tree = model.table, model.tree

        def figure(node: int, way: str) -> Figure:
            label, counts = tree.label(node), tree.counts[node]
            if not is_decided(node):
                return Figure(node, "open", "", way, label, counts, caption=tally(table, counts))
            if tree.is_leaf(node) or is_cut(node):
                return Figure(node, "leaf", short(table.labels.domain[label]), way, label, counts)
            return Figure(node, "test", short(table.attributes[tree.attribute(node)].name, 20), way)

        shown, waiting = {0: figure(0, "")}, deque([0])
        while waiting:
            node = waiting.popleft()
            parent, children = shown[node], tree.children(node)
            if parent.kind != "test":
                continue
            room = _MOST_FIGURES if self.all_open or node in self.opened else self.room
            fits = (
                len(shown) + min(len(children), MOST_BRANCHES) <= room or node in path or node == 0
            )
            if node in self.opened or not fits:
                parent.click = partial(self._toggle, node)
            if not fits or tree.depth(node) >= _DEEPEST:
                parent.kind, parent.counts = "fold", tree.counts[node]
                continue
            test = Test.at(tree, node, model.data)
            for child in sorted({*children[:MOST_BRANCHES], *(n for n in path if n in children)}):
                shown[child] = figure(child, way_text(table, test, child - children.start))
                parent.children.append(shown[child])
                waiting.append(child)
            parent.children += left_out(node, len(children) - len(parent.children))
        return shown

    @property
    def state(self) -> Hashable:
        return self.opened, self.all_open

    def toggle_all(self) -> None:
        self.opened, self.all_open = frozenset(), not self.all_open

    def _toggle(self, node: int) -> None:
        self.opened ^= {node}


def left_out(key: Hashable, count: int) -> list[Figure]:
    return (
        [Figure((key, "more"), "open", caption=f"+{count:,}", counts=np.zeros(0))]
        if count > 0
        else []
    )
