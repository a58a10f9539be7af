"""The seven weights as bars either side of zero."""

import math
from collections.abc import Hashable, Sequence

from game.screens.board.names import feature_name
from game.ui.axes import round_up
from game.ui.frame import Ui
from game.ui.geometry import Box, clamp
from game.ui.numerals import indexed, signed
from game.ui.theme import CONTENT


def draw_weights(ui: Ui, key: Hashable, box: Box, weights: Sequence[float]) -> None:
    theme = ui.theme
    names = [ui.say(feature_name(index)) for index in range(len(weights))]
    name_width = max(map(ui.width_of, names))
    largest = max(2, *map(abs, weights))
    reach = 10 * math.ceil(largest / 10) if 10 < largest < 100 else round_up(largest)
    for index, row in enumerate(box.rows(len(weights))):
        symbol, rest = row.cut_left(48, 6)
        name, rest = rest.cut_left(name_width, 12)
        figure, track = rest.cut_right(116 if reach <= 100 else 160, 8)
        ui.text(indexed("w", index), symbol, CONTENT, bold=True)
        ui.text(names[index], name, CONTENT, theme.muted)
        value = weights[index]
        draw_bar(ui, (key, index), track, value / reach)
        text = signed(value, 2 if reach < 1e3 else 0)
        ui.text(text, figure, CONTENT, sign_colour(ui, value), "right", bold=True)


def draw_bar(ui: Ui, key: Hashable, track: Box, share: float) -> None:
    """A bar from the middle of the track; `share` runs from −1 to 1."""
    middle = track.centre[0]
    length = ui.motion.ease(key, clamp(share, -1, 1)) * track.w / 2
    bar = Box(min(middle, middle + length), track.y, abs(length), track.h)
    colour = ui.theme.positive if length > 0 else ui.theme.negative
    ui.panel(bar.centred(bar.w, min(28, track.h * 0.62)), colour, radius=4)
    ui.line((middle, track.y), (middle, track.bottom), ui.theme.edge)


def sign_colour(ui: Ui, value: float) -> str:
    theme = ui.theme
    return theme.positive_text if value > 0 else theme.negative_text if value < 0 else theme.ink
