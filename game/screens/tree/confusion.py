"""Which classes the tree takes for which."""

from functools import partial

import numpy as np

from game.screens.table.rows import draw_class
from game.screens.table.study import Study
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.jobs import Workers
from game.ui.numerals import percent
from game.ui.page import Page, narrate
from game.ui.theme import CONTENT, NARRATION, mix
from game.ui.widgets import switch_at_right
from learners.arrays import Ints
from learners.trees.learning import confusion, cross_validate
from learners.trees.model import Model

_FOLDS = 10
_MOST_CLASSES = 8


def _matrix(key: tuple[Model, bool]) -> tuple[Model, int, Ints]:
    model, unseen = key
    data = model.data
    folds = min(_FOLDS, len(data.labels)) if unseen and len(data.labels) > 1 else 0
    predicted = (
        cross_validate(data, model.settings, folds) if folds else model.hypothesis.classify(data)
    )
    capped = data._replace(
        labels=np.minimum(data.labels, _MOST_CLASSES), classes=min(data.classes, _MOST_CLASSES + 1)
    )
    matrix = confusion(capped, np.minimum(predicted, _MOST_CLASSES))
    return model, folds, matrix if data.classes <= _MOST_CLASSES else matrix[:-1, :-1]


class ConfusionPart:
    def __init__(self, workers: Workers) -> None:
        self.matrices, self.unseen = Study(workers, _matrix), True

    def draw(self, ui: Ui, page: Page, model: Model) -> None:
        label, turn = ui.say("tree.confusion.unseen"), partial(setattr, self, "unseen")
        switch_at_right(ui, page.controls, label, self.unseen, turn, "u")
        if (found := self.matrices.get(ui, page, (model, self.unseen))) is None:
            return
        model, folds, matrix = found
        theme, table, count = ui.theme, model.table, len(matrix)
        box = page.stage.centred(
            min(page.stage.w, 400 + 260 * count), min(page.stage.h, 200 + 230 * count)
        )
        side, rest = box.cut_left(300, 10)
        title, rest = rest.cut_top(50)
        top, grid = rest.cut_top(90, 6)
        ui.text(ui.say("tree.confusion.predicted"), title, NARRATION, theme.muted, "centre")
        ui.text(
            ui.say("tree.confusion.actual"),
            Box(side.x, top.y, side.w, top.h),
            NARRATION,
            theme.muted,
        )
        for code, (column, row) in enumerate(
            zip(top.columns(count, 6), grid.rows(count, 6), strict=True)
        ):
            name, (mark, words) = table.labels.domain[code], column.rows(2)
            draw_class(ui, table, code, mark.centre, 18)
            ui.text(name, words, CONTENT, align="centre", may_cut=True)
            draw_class(ui, table, code, (side.x + 20, row.centre[1]), 18)
            ui.text(name, Box(side.x + 50, row.y, side.w - 50, row.h), CONTENT, may_cut=True)
            for other, cell in enumerate(row.columns(count, 6)):
                cases, right = int(matrix[code, other]), code == other
                strength = 0.12 + 0.3 * cases / max(1, matrix[code].sum()) if cases else 0
                fill = mix(
                    theme.card, theme.accent if right else theme.negative, round(strength, 2)
                )
                ui.panel(cell, fill, theme.accent if right else theme.rule, 12, 4 if right else 2)
                size = 64 if count <= 3 and cases < 10_000 else CONTENT
                ui.text(
                    f"{cases:,}",
                    cell,
                    size,
                    None if cases else theme.muted,
                    "centre",
                    bool(cases),
                    True,
                )
        key = "some" if model.data.classes > count else "folds" if folds else "training"
        facts = {
            "right": int(matrix.trace()),
            "total": int(matrix.sum()),
            "share": percent(matrix.trace() / max(1, matrix.sum())),
        }
        narrate(ui, page, ui.say(f"tree.confusion.{key}", folds=folds, count=count, **facts))
