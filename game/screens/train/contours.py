"""Draws a bowl from above, and a path of descent across it."""

from itertools import pairwise

from game.ui.axes import Linear
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.plot import Plot, marker, series_colour
from game.ui.theme import CONTENT, mix
from learners.arrays import Floats
from learners.lms.bowl import Bowl

STOCHASTIC, BATCH = 3, 0  # their styles on a plot
_RINGS = 9


def draw_contours(ui: Ui, box: Box, bowl: Bowl, reach: float, across: str, up: str) -> Plot:
    """Both axes have one scale, so that descent is seen to cross the contours squarely.

    `reach` is from the minimum to the top edge, in units of weight.
    """
    theme, (x, y) = ui.theme, bowl.minimum
    heading, box = box.cut_top(30)
    ui.text(up, heading.moved(24, 0), CONTENT, theme.muted, bold=True)
    vertical = Linear(y - reach, y + reach)
    area = Plot.area_in(ui, box, vertical, titled=True)
    wide = reach * area.w / area.h
    plot = Plot(ui, box, Linear(x - wide, x + wide), vertical, across, grid=False)
    corners = [(x + a * wide, y + b * reach) for a in (-1, 1) for b in (-1, 1)]
    highest = max(map(bowl.error, corners)) - bowl.error(bowl.minimum)

    def draw_rings() -> None:
        for ring in range(_RINGS):
            # Each ring has under half the excess error of the one outside it.
            points = [plot.at(*point) for point in bowl.contour(highest * 0.6 * 0.4**ring)]
            shade = mix(theme.card, theme.edge, 0.05 + 0.035 * ring)
            ui.polygon(points, shade, shade, plot.area)
            with ui.clipped(plot.area):
                for start, end in pairwise(points):
                    ui.line(start, end, mix(theme.card, theme.edge, 0.75))

    ui.backdrop((across, up, reach), plot.area, draw_rings)
    ui.panel(plot.area, None, theme.edge, radius=0)
    return plot


def draw_path(ui: Ui, plot: Plot, path: Floats, style: int) -> None:
    points, colour = [plot.at(*weights) for weights in path.tolist()], series_colour(ui, style)
    with ui.clipped(plot.area):
        for start, end in pairwise(points):
            ui.line(start, end, colour, 5 if style == BATCH or len(points) < 20 else 3)
        for point in points if style == BATCH else ():
            ui.circle(point, 6, colour)
        marker(ui, points[-1], style)
        ui.icon("close", plot.area.centre, ui.theme.ink, 34)
