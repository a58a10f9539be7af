"""Where V̂ puts the won, the drawn and the lost boards: three histograms over one axis."""

from collections.abc import Hashable

from game.checkers.endings.audit import BIN_WIDTH, BINS, REACH, TRUE_VALUES
from game.screens.board.weights import sign_colour
from game.ui.axes import Linear
from game.ui.frame import Ui
from game.ui.geometry import Box, clamp
from game.ui.numerals import signed, whole
from game.ui.theme import CONTENT, CONTROL
from learners.arrays import Ints

_AXIS = Linear(-REACH - BIN_WIDTH / 2, REACH + BIN_WIDTH / 2)
_KINDS = ("won", "drawn", "lost")
_NAMES = 150
_HEADROOM = 34  # over the bars, for the name of the true value's line


def draw_spread(ui: Ui, key: Hashable, box: Box, counts: Ints, value: float, guess: float) -> None:
    """`value` and `guess` are the V and V̂ of the board in view, which is marked."""
    theme = ui.theme
    axis, rows = box.cut_bottom(36, 14)
    axis = axis.cut_left(_NAMES)[1]
    for tick in (-100, -50, 0, 50, 100):
        ui.label(signed(tick, 0), (_across(axis, tick), axis.centre[1]), CONTENT)
    ui.text("V̂", axis, CONTENT, align="right", bold=True)
    fills = (theme.positive, theme.edge, theme.negative)
    for index, row in enumerate(rows.rows(len(TRUE_VALUES), 12)):
        true, (names, area) = TRUE_VALUES[index], row.cut_left(_NAMES)
        colour, x = sign_colour(ui, true), _across(area, true)
        count, names = names.cut_bottom(30)
        ui.text(
            ui.say(f"lab.truth.{_KINDS[index]}_boards"),
            names.cut_bottom(38)[0],
            CONTENT,
            colour,
            bold=True,
        )
        ui.text(whole(int(counts[index].sum())), count, CONTROL, theme.muted)
        _draw_bars(ui, (key, index), area.cut_top(_HEADROOM)[1], counts[index], fills[index])
        ui.line((area.x, area.bottom), (area.right, area.bottom), theme.edge)
        ui.line((x, area.y + _HEADROOM), (x, area.bottom), theme.ink, 4)
        ui.label(f"V = {signed(true, 0)}", (x, area.y + 15), CONTENT, colour, bold=True)
        if true == value:
            place = _across(area, clamp(guess, -REACH, REACH))
            mark, truth = ui.motion.travel((key, "mark"), (place, x))
            level = ui.motion.ease((key, "level"), area.bottom + 7)
    ui.line((mark, level), (truth, level), theme.accent, 7)
    ui.circle((mark, level), 12, theme.glow, theme.accent, 5)


def _across(area: Box, value: float) -> float:
    return area.x + area.w * _AXIS.share(value)


def _draw_bars(ui: Ui, key: Hashable, area: Box, counts: Ints, colour: str) -> None:
    tallest = max(1, int(counts.max()))
    for index, (count, column) in enumerate(zip(counts.tolist(), area.columns(BINS), strict=True)):
        # The rare boards are the point here, so no bin that holds one is left invisible.
        height = ui.motion.ease((key, index), max(5, area.h * count / tallest) if count else 0)
        ui.panel(column.inset(1, 0).cut_bottom(height)[0], colour, radius=0)
