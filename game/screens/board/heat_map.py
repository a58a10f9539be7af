"""The champion's V̂ of one board: what each region adds, laid out as on the board."""

from collections.abc import Callable
from functools import partial
from statistics import fmean

from game.checkers.features import Regions
from game.screens.board.grid import Grid
from game.screens.board.weights import sign_colour
from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.numerals import signed
from game.ui.theme import CONTENT, mix

_HOTTEST = 25.0  # a region worth this much gets the strongest colour


def draw_heat_map(
    ui: Ui, box: Box, grid: Grid, regions: Regions, lit: int, light: Callable[[int], object]
) -> None:
    """`lit` is the region whose squares are lit on the board; pointing picks another."""
    theme, size = ui.theme, min(box.h, box.w * 0.55)
    left, sums = box.cut_left(size, 24)
    cells = [row.columns(3, 6) for row in left.centred(size, size).rows(3, 6)]
    for index, (squares, value) in enumerate(zip(regions.squares, regions.values, strict=True)):
        x, y = (round(fmean(axis) / 2) - 1 for axis in zip(*map(grid.place, squares), strict=True))
        cell = cells[y][x]
        if ui.region(Region(("region", index), cell, click=partial(light, index))) and index != lit:
            light(index)
            ui.motion.redraw_in()
        hue = theme.positive if value > 0 else theme.negative
        fill = mix(theme.card, hue, 0.5 * min(1.0, abs(value) / _HOTTEST))
        ui.panel(
            cell, fill, theme.ink if index == lit else theme.rule, 10, 4 if index == lit else 2
        )
        ui.text(signed(value), cell, CONTENT, align="centre", bold=True)
    *rows, total = sums.centred(min(sums.w, 400), 170).rows([1, 1, 1.3])
    terms = {"regions": sum(regions.values), "whole_board": regions.whole_board}
    for (name, value), row in zip(terms.items(), rows, strict=True):
        ui.text(ui.say(f"play.why.{name}"), row, CONTENT, theme.muted)
        ui.text(signed(value), row, CONTENT, sign_colour(ui, value), "right", True)
    ui.line((total.x, total.y + 4), (total.right, total.y + 4), theme.ink)
    colour = sign_colour(ui, regions.total)
    ui.text(f"V̂ = {signed(regions.total)}", total.moved(0, 6), 36, colour, "right", True)
