"""An instance that the user builds, walking down to its leaf."""

from functools import partial

import numpy as np

from game.screens.table.builder import Builder, value_options
from game.screens.tree.drawing import LARGEST, draw_tree
from game.screens.tree.figures import Figure, Folds, short, way_text
from game.ui.frame import Ui
from game.ui.page import Page, narrate
from game.ui.theme import CONTROL_HEIGHT
from game.ui.timeline import Timeline
from game.ui.viewport import Viewport
from learners.tables.instances import aligned, declared_instances
from learners.tables.table import MISSING, Column, number_text
from learners.trees.examining import Test
from learners.trees.model import Model
from learners.trees.tree import NO_EXAMPLES, UNKNOWN

_MOST_NUMBERS = 60
_NO_NUMBER = float("-inf")  # stands for NaN, which cannot be a menu's key


class WalkPart:
    def __init__(self) -> None:
        self.builder, self.viewport, self.folds = Builder(), Viewport(LARGEST), Folds()
        self.timeline = Timeline(seconds_per_step=0.9)
        self.values: list[float] = []
        self._model: Model | None = None

    def draw(self, ui: Ui, page: Page, model: Model) -> None:
        table, tree = model.table, model.tree
        fresh = model is not self._model
        if fresh:
            self._start(model)
        menus, stage = page.stage.cut_top(34 + CONTROL_HEIGHT, 12)
        columns = [
            _cell(column, value)
            for column, value in zip(table.attributes, self.values, strict=True)
        ]
        instance, path, branch = model.unlabelled(columns, 1), [0], 0
        while branch >= 0 and not tree.is_leaf(path[-1]):
            branch = int(
                Test.at(tree, path[-1], model.data).branches(instance, np.zeros(1, int))[0]
            )
            branch = branch if branch < len(tree.children(path[-1])) else UNKNOWN - 1
            path += [tree.children(path[-1])[branch]] if branch >= 0 else []
        self.timeline.resize(len(path))
        if fresh:
            self.timeline.go(self.timeline.last)
        walked = tuple(path[: self.timeline.advance(ui) + 1])

        def build() -> Figure:
            figures = self.folds.figures(model, path=walked)
            for node in walked:
                if node in figures:
                    figures[node].lit = True
            return figures[0]

        draw_tree(
            ui,
            stage,
            self.viewport,
            table,
            (model, walked, self.folds.state),
            build,
            walked[-1],
            walker=walked[-1],
        )
        if table.attributes:
            places = self.builder.places(ui, menus, table.attributes)

            def options(index: int) -> dict[float, str]:
                return ui.motion.remember(
                    ("options", model, index, self.values[index]),
                    partial(self._options, model, index),
                )

            self.builder.menus(ui, "walk", places, options, self.values, partial(self._change, ui))
        node, label = walked[-1], short(model.classify(columns, 1)[0])
        if tree.is_leaf(node):
            key = "empty_leaf" if tree.attribute(node) == NO_EXAMPLES else "leaf"
            narrate(ui, page, ui.say(f"tree.walk.{key}", label=label))
        else:
            test = Test.at(tree, node, model.data)
            name, value = (
                short(table.attributes[test.attribute].name, 20),
                short(columns[test.attribute].text(0)),
            )
            stuck = len(walked) == len(path)
            way = (
                ""
                if stuck
                else way_text(table, test, path[len(walked)] - tree.children(node).start)
            )
            key = "on" if not stuck else "missing" if branch == UNKNOWN else "unseen"
            narrate(
                ui, page, ui.say(f"tree.walk.{key}", name=name, value=value, way=way, label=label)
            )
        self.timeline.draw(ui, page.controls)

    def _start(self, model: Model) -> None:
        table, self._model, self.folds = model.table, model, Folds()
        columns, row = (
            (aligned(declared_instances(table), table.attributes), 0)
            if table.instances
            else (table.attributes, table.examples[0])
        )
        self.values = [float(np.nan_to_num(column.data[row], nan=_NO_NUMBER)) for column in columns]

    def _change(self, ui: Ui, index: int, value: float) -> None:
        self.values[index] = value
        self.timeline.replay(ui)

    def _options(self, model: Model, index: int) -> dict[float, str]:
        column = model.table.attributes[index]
        if not column.is_numeric:
            return value_options(column) | {MISSING: "?"}
        numbers = np.unique(column.data[:5000][~column.missing[:5000]])
        offered = {*numbers[:: 1 + len(numbers) // _MOST_NUMBERS].tolist(), self.values[index]} - {
            _NO_NUMBER
        }
        return {number: number_text(number) for number in sorted(offered)} | {_NO_NUMBER: "?"}


def _cell(attribute: Column, value: float) -> Column:
    if attribute.is_numeric:
        return Column(attribute.name, np.array([np.nan if value == _NO_NUMBER else value]))
    return Column(
        attribute.name, np.array([min(int(value), len(attribute.domain))]), (*attribute.domain, "…")
    )
