"""Line plots with a grid, bands, markers and a legend."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui import sprites
from game.ui.axes import Axis
from game.ui.frame import Ui
from game.ui.geometry import Box, Point
from game.ui.theme import CONTROL, STROKE, mix

_PEN = 4.5
_MARKERS = (
    '<circle r="8.5"/>',
    '<path d="M-7.5-7.5h15v15h-15z"/>',
    '<path d="M0-10.5 10 8h-20z"/>',
    '<path d="M0-11 11 0 0 11-11 0z"/>',
    '<path d="M0 10.5 10-8h-20z"/>',
)
LEGEND_ROW = 34


class Series(NamedTuple):
    label: str
    points: Sequence[Point]
    style: int = 0  # picks the colour, and the marker that tells it apart without colour
    band: Sequence[tuple[float, float, float]] = ()  # x, low, high
    faint: bool = False  # set back, while another is talked about


class Plot:
    """Creating one draws its axes; its methods then draw on them."""

    def __init__(
        self, ui: Ui, box: Box, x: Axis, y: Axis, x_title: str = "", grid: bool = True
    ) -> None:
        self.ui, self.x, self.y = ui, x, y
        theme = ui.theme
        self.area = area = self.area_in(ui, box, y, bool(x_title))
        for tick in y.ticks(_rows(area.h)):
            level = self.at(0, tick)[1]
            ui.line((area.x - 7, level), (area.right if grid else area.x, level), theme.rule, 2)
            place = Box(box.x, level - 15, area.x - box.x - 12, 30)
            ui.text(y.label(tick), place, CONTROL, theme.muted, "right")
        for tick in x.ticks(max(2, int(area.w / 84))):
            place_x = self.at(tick, 0)[0]
            ui.line(
                (place_x, area.y if grid else area.bottom),
                (place_x, area.bottom + 7),
                theme.rule,
                2,
            )
            ui.label(x.label(tick), (place_x, area.bottom + 25), CONTROL, theme.muted)
        ui.line((area.x, area.bottom), (area.right, area.bottom), theme.edge, STROKE)
        if x_title:
            ui.label(x_title, (area.centre[0], box.bottom - 13), CONTROL, theme.muted)

    @staticmethod
    def area_in(ui: Ui, box: Box, y: Axis, titled: bool) -> Box:
        """What is left of the box for data, once the axes have their labels."""
        height = box.h - (80 if titled else 52)
        beside = max(ui.width_of(y.label(tick), CONTROL) for tick in y.ticks(_rows(height))) + 14
        return Box(box.x + beside, box.y + 14, box.w - beside - 26, height)

    def at(self, x: float, y: float) -> Point:
        across, up = self.x.share(x) - 0.5, self.y.share(y) - 0.5
        # Far-off points are pulled straight in: drawing time grows with a line's whole length.
        shrink = max(1, abs(across) / 4, abs(up) / 4)
        across, up = across / shrink + 0.5, up / shrink + 0.5
        return self.area.x + across * self.area.w, self.area.bottom - up * self.area.h

    def draw(self, series: Sequence[Series], markers: bool = True) -> None:
        bands, lines = [], []
        for _, points, style, band, faint in sorted(series, key=lambda line: not line.faint):
            colour = series_colour(self.ui, style, faint)
            if len(band) > 1 and not faint:
                upper = [self.at(x, high) for x, _, high in band]
                lower = [self.at(x, low) for x, low, _ in reversed(band)]
                bands.append(sprites.polygon(upper + lower, colour, 0.16))
            if len(points) > 1:
                dashes = "11 11" if style % 2 else ""  # so that a line on top hides none below
                lines.append(sprites.polyline((self.at(*p) for p in points), colour, _PEN, dashes))
        self.ui.shapes("".join(bands + lines), self.area.inset(-4))
        for line in series:
            if line.points and markers:
                marker(self.ui, self.at(*line.points[-1]), line.style, line.faint)


def _rows(height: float) -> int:
    return max(2, min(7, int(height / 52)))


def series_colour(ui: Ui, style: int, faint: bool = False) -> str:
    return mix(ui.theme.series[style % len(ui.theme.series)], ui.theme.card, 0.6 * faint)


def marker(ui: Ui, centre: Point, style: int, faint: bool = False) -> None:
    shape = _MARKERS[style % len(_MARKERS)]
    svg = f'<g fill="{series_colour(ui, style, faint)}">{shape}</g>'
    ui.shapes(svg, Box.around(centre, 24, 24), Box(-12, -12, 24, 24))


def legend(ui: Ui, box: Box, series: Sequence[Series]) -> Box:
    """Name the series along the top of the box, and return the room left below."""
    x, y = box.x, box.y
    for line in series:
        width = ui.width_of(line.label, CONTROL, bold=True)
        if x > box.x and x + 30 + width > box.right:
            x, y = box.x, y + LEGEND_ROW
        marker(ui, (x + 11, y + LEGEND_ROW / 2), line.style)
        place = Box(x + 30, y, min(width, box.w - 30), LEGEND_ROW)
        ui.text(line.label, place, CONTROL, series_colour(ui, line.style), bold=True)
        x += width + 54
    return box.cut_top(y - box.y + LEGEND_ROW, 4)[1]
