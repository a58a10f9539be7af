"""The entropy of a mix of positive and negative examples."""

from functools import partial

import numpy as np

from game.screens.table.rows import draw_class
from game.screens.tree.arithmetic import bits, draw_impurity
from game.ui.axes import Linear
from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Point, clamp
from game.ui.numerals import percent
from game.ui.page import Page, card, narrate
from game.ui.plot import Plot, Series
from game.ui.theme import GAP, NARRATION
from game.ui.widgets import dial
from learners.tables.table import Column, Table
from learners.trees.measures import impurity

SIZE = 14  # as in PlayTennis
_SIGNS = Table((Column.nominal("", "+−"),), target=0, positive="+")
_CURVE = [
    (share, impurity(np.array([share, 1 - share]), False))
    for share in np.linspace(0, 1, 201).tolist()
]


class EntropyView:
    def __init__(self) -> None:
        self.positives = 9

    def draw(self, ui: Ui, page: Page, table: Table) -> None:
        theme, counts = ui.theme, np.array([self.positives, SIZE - self.positives], float)
        panel, stage = page.stage.cut_right(600 if page.wide else 480, GAP)
        inside = card(ui, stage, ui.say("tree.entropy.title"))
        plot = Plot(ui, inside, Linear(0, 1, percent), Linear(0, 1.12), ui.say("tree.entropy.axis"))
        plot.draw([Series("", _CURVE)], markers=False)
        share = ui.motion.ease("mix", self.positives / SIZE)
        x, y = plot.at(share, impurity(np.array([share, 1 - share]), False))
        ui.line((x, y), (x, plot.area.bottom), theme.edge)
        ui.line((plot.area.x, y), (x, y), theme.edge)
        ui.circle((x, y), 22, theme.accent, theme.card, 5)
        value = bits(impurity(counts, False))
        side = 1 if share > 0.5 else -1
        inward = (x - side * 120, y + 8) if abs(share - 0.5) > 0.25 else (x + side * 60, y - 46)
        ui.label(
            ui.say("tree.bits", value=value),
            (inward[0], min(inward[1], plot.area.bottom - 30)),
            NARRATION,
            bold=True,
        )

        def drag(point: Point) -> None:
            self._set(round((point[0] - plot.area.x) / plot.area.w * SIZE))

        ui.region(Region("curve", plot.area.inset(-24), press=drag, drag=drag))
        tray, sums = panel.cut_top(220, 14)
        cells = [cell for row in card(ui, tray).rows(2) for cell in row.columns(SIZE // 2)]
        for index, cell in enumerate(cells):
            draw_class(
                ui, _SIGNS, int(index >= self.positives), cell.centre, min(34, cell.w / 2 - 3)
            )
        draw_impurity(ui, card(ui, sums), _SIGNS, counts, gini=False)
        key = {0: "pure", SIZE: "pure", SIZE // 2: "even"}.get(self.positives, "mixed")
        narrate(ui, page, ui.say(f"tree.entropy.{key}", value=value))
        mixes = {n: f"[{n}+, {SIZE - n}−]" for n in range(SIZE + 1)}
        dial(ui, "mix dial", page.controls, mixes, self.positives, self._set, 150)
        for keys, name, step in ("right pagedown", "more", 1), ("left pageup", "fewer", -1):
            ui.shortcut(
                keys, ui.say(f"tree.entropy.{name}"), partial(self._set, self.positives + step)
            )

    def _set(self, positives: int) -> None:
        self.positives = int(clamp(positives, 0, SIZE))
