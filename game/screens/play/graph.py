"""The evaluation graph: who stood better after each move, and where that was thrown away."""

from collections.abc import Callable

from game.checkers.analysis import Flaw
from game.checkers.evaluator import WON
from game.checkers.position import Side
from game.screens.board.names import side_name
from game.screens.play.analyst import Review
from game.ui import sprites
from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Box, Point, clamp
from game.ui.theme import CONTROL

_FILLS = {Side.BLACK: "#77777F", Side.RED: "#E2503F"}
_MARK_RADII = {Flaw.MISTAKE: 8, Flaw.BLUNDER: 17}


def draw_graph(
    ui: Ui, box: Box, review: Review, cursor: int, up: Side, go: Callable[[int], object]
) -> None:
    theme, last = ui.theme, max(1, len(review.game.moves))
    names = {side: ui.say(side_name(side)) for side in (up, up.other)}
    axis, plot = box.cut_left(max(ui.width_of(name, CONTROL) for name in names.values()), 10)
    area = plot.inset(10, 8)
    for name, half in zip(names.values(), axis.rows(2), strict=True):
        ui.text(name, half, CONTROL, theme.muted, "right")

    def at(ply: int, for_black: float = 0) -> Point:
        lead = for_black if up is Side.BLACK else -for_black
        return area.x + area.w * ply / last, area.centre[1] - area.h / 2 * lead / WON

    def jump(point: Point) -> None:
        ply = round(clamp((point[0] - area.x) / area.w, 0, 1) * last)
        # A mark is wider than a move, and a click on it means that move.
        marks = (p + 1 for p in review.flawed if abs(at(p + 1)[0] - point[0]) <= 10)
        go(min(marks, key=lambda mark: abs(mark - ply), default=ply))

    ui.region(Region("graph", plot, press=jump, drag=jump, tab_stop=False))
    ui.panel(area.inset(0, -4), theme.well, radius=6)
    points = [at(ply, reading.for_black) for ply, reading in review.readings.items()]
    if len(points) > 1:
        outline = [at(0), *points, at(len(points) - 1)]
        for side, half in zip(names, plot.rows(2), strict=True):
            ui.shapes(sprites.polygon(outline, _FILLS[side], 0.7), half)
        ui.shapes(sprites.polyline(points, theme.ink, 3), plot)
    ui.line(at(0), at(last), theme.edge, 2)
    x = area.x + area.w * ui.motion.ease("graph cursor", cursor / last)
    ui.line((x, plot.y), (x, plot.bottom), theme.accent, 5)
    for ply, judgement in sorted(review.flawed.items(), key=lambda item: item[1].loss):
        if (flaw := judgement.flaw) and ply + 1 < len(points):
            centre, radius = points[ply + 1], _MARK_RADII[flaw]
            ui.circle(centre, radius + 2, theme.card)
            if flaw is Flaw.BLUNDER:
                ui.token(centre, radius, theme.negative, flaw.value)
            else:
                ui.circle(centre, radius, theme.card, theme.negative, 4)
