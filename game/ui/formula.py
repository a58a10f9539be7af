"""A formula with its numbers written beneath it, term under term."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.theme import CONTENT, NARRATION


class Fraction(NamedTuple):
    top: str
    bottom: str


class Term(NamedTuple):
    symbol: str | Fraction
    figure: str | Fraction
    colour: str | None = None
    lit: bool = False


def operator(sign: str, below: str | None = None) -> Term:
    return Term(sign, sign if below is None else below)


def draw_formula(ui: Ui, box: Box, terms: Sequence[Term]) -> None:
    size = next((s for s in (NARRATION, 32) if sum(_widths(ui, terms, s)) <= box.w), CONTENT)
    widths = _widths(ui, terms, size)
    for term, column in zip(terms, box.centred(sum(widths), box.h).columns(widths), strict=True):
        if term.lit:
            ui.panel(column.inset(0, 12), ui.theme.glow)
        above, below = column.rows(2)
        _draw(ui, term.symbol, above, size, ui.theme.muted, False)
        _draw(ui, term.figure, below, size, term.colour or ui.theme.ink, term.lit)


def _widths(ui: Ui, terms: Sequence[Term], size: float) -> list[float]:
    def width(part: str | Fraction, bold: bool) -> float:
        return max(
            ui.width_of(text, size, bold) for text in ([part] if isinstance(part, str) else part)
        )

    padding = size / 3
    return [
        max(width(t.symbol, False), width(t.figure, t.lit)) + padding * (1 + t.lit) for t in terms
    ]


def _draw(ui: Ui, part: str | Fraction, box: Box, size: float, colour: str, bold: bool) -> None:
    if isinstance(part, str):
        ui.text(part, box, size, colour, "centre", bold)
        return
    x, y = box.centre
    ui.label(part.top, (x, y - size * 0.72), size, colour, bold)
    ui.line((box.x + 4, y), (box.right - 4, y), colour)
    ui.label(part.bottom, (x, y + size * 0.66), size, colour, bold)


def draw_line(
    ui: Ui, box: Box, parts: Sequence[str | Fraction], colour: str | None = None, bold: bool = False
) -> None:
    """One line of a formula, from the left of the box."""
    terms = [Term(part, part, lit=bold) for part in parts]
    size = next(
        (s for s in (NARRATION, 32) if sum(_widths(ui, terms, s)) <= box.w and 2.7 * s <= box.h),
        CONTENT,
    )
    for part, width in zip(parts, _widths(ui, terms, size), strict=True):
        place, box = box.cut_left(width)
        _draw(ui, part, place, size, colour or ui.theme.ink, bold)
