"""V̂ of one board as a sum: each feature times its weight."""

from collections.abc import Callable
from functools import partial

from game.checkers.features import Explanation
from game.screens.board.names import feature_name
from game.screens.board.weights import sign_colour
from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.numerals import indexed, number, signed
from game.ui.theme import CONTENT


def draw_feature_sum(
    ui: Ui, box: Box, explanation: Explanation, lit: int, light: Callable[[int], object]
) -> None:
    """`lit` is the feature whose pieces are lit on the board; pointing at a row picks another."""
    theme = ui.theme
    *rows, total = box.rows([1.0] * len(explanation.values) + [1.25])
    terms = list(zip(explanation.values, explanation.weights, strict=True))
    weight_width = max(ui.width_of(f"×  {number(weight, 2)}") for _, weight in terms)
    term_width = max(ui.width_of(f"=  {signed(x * w)}", bold=True) for x, w in terms)
    spacing = 10 if box.w < 640 else 28
    for index, (row, (value, weight)) in enumerate(zip(rows, terms, strict=True)):
        region = Region(("feature", index), row, click=partial(light, index))
        if ui.region(region) and index != lit:
            light(index)
            ui.motion.redraw_in()
        if index == lit:
            ui.panel(row.inset(-10, 0), theme.glow, radius=10)
        symbol, rest = row.cut_left(34, 4)
        term, rest = rest.cut_right(term_width, spacing)
        factor, rest = rest.cut_right(weight_width, spacing)
        count, name = rest.cut_right(ui.width_of(number(value, 0), bold=True), 4)
        ui.text(indexed("x", index), symbol, CONTENT, bold=True)
        ui.text(ui.say(feature_name(index, explanation.side)), name, CONTENT, theme.muted)
        ui.text(number(value, 0), count, CONTENT, align="right", bold=True)
        ui.text("×", factor, CONTENT, theme.muted)
        ui.text(number(weight, 2), factor, CONTENT, align="right")
        ui.text("=", term, CONTENT, theme.muted)
        product = value * weight
        ui.text(signed(product), term, CONTENT, sign_colour(ui, product), "right", True)
    ui.line((total.x, total.y + 4), (total.right, total.y + 4), theme.ink)
    sum_text = f"V̂ = {signed(explanation.total)}"
    ui.text(sum_text, total.moved(0, 6), 36, sign_colour(ui, explanation.total), "right", True)
