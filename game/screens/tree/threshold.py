"""A numeric attribute's gain at every threshold, with one that can be dragged along it."""

from collections.abc import Callable

import numpy as np

from game.screens.table.rows import draw_class
from game.ui.axes import Linear, round_up
from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Box, Point, clamp
from game.ui.plot import Plot, Series
from learners.trees.data import Sample
from learners.trees.examining import Test, Trial, candidate_cuts
from learners.trees.model import Model

_MOST_MARKS = 150


def draw_gain_curve(
    ui: Ui, box: Box, model: Model, sample: Sample, test: Test, move: Callable[[Test], object]
) -> None:
    data, attribute = model.data, test.attribute
    numbers = data.numbers[data.slots[attribute], sample.rows]
    distinct = np.unique(numbers[~np.isnan(numbers)])
    midpoints = distinct[:-1] / 2 + distinct[1:] / 2

    def survey() -> tuple[list[Point], list[Point]]:
        candidates = [(float(t), float(g)) for t, g in candidate_cuts(data, sample, attribute).T]
        tried = midpoints[:: 1 + len(midpoints) // _MOST_MARKS].tolist()
        gains = [(t, Trial.of(data, sample, Test(attribute, t)).gain) for t in tried]
        return sorted({*gains, *candidates}), candidates

    curve, candidates = ui.motion.remember(("gain curve", id(sample), attribute), survey)
    axis = Linear.around(float(distinct[0]), float(distinct[-1]))
    strip, box = box.cut_top(34)
    plot = Plot(ui, box, axis, Linear(0, round_up(max(0.05, *(gain for _, gain in curve)))))
    plot.draw([Series("", curve, style=4)], markers=False)
    for point in candidates if len(candidates) <= 30 else ():
        ui.circle(plot.at(*point), 7, ui.theme.ink)
    for index in range(0, len(numbers), 1 + len(numbers) // _MOST_MARKS):
        if not np.isnan(numbers[index]):
            centre = plot.at(numbers[index], 0)[0], strip.centre[1]
            draw_class(
                ui,
                model.table,
                int(data.labels[sample.rows[index]]),
                centre,
                13 if len(numbers) < 40 else 7,
            )
    here = int(np.abs(midpoints - (test.threshold or 0)).argmin())
    x, y = plot.at(midpoints[here], Trial.of(data, sample, test).gain)
    ui.line((x, strip.y), (x, plot.area.bottom), ui.theme.accent, 4)
    ui.circle((x, y), 15, ui.theme.accent, ui.theme.card)

    def go(place: int) -> None:
        move(Test(attribute, float(midpoints[int(clamp(place, 0, len(midpoints) - 1))])))

    def drag(point: Point) -> None:
        go(int(np.abs(midpoints - axis.value((point[0] - plot.area.x) / plot.area.w)).argmin()))

    ui.region(
        Region(
            "threshold",
            plot.area,
            press=drag,
            drag=drag,
            arrows=lambda across, _: go(here + across),
        )
    )
