"""The side panel's sums: a node's rows, its entropy, one attribute's gain, and all the gains."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from game.screens.table.rows import class_colour, draw_class, fitting
from game.screens.tree.figures import short, tally, way_text
from game.ui.controls import Region
from game.ui.formula import Fraction, draw_line
from game.ui.frame import Ui
from game.ui.geometry import Box, clamp
from game.ui.numerals import number
from game.ui.scrolling import BAR_WIDTH, scrolled_rows
from game.ui.theme import CONTENT, CONTROL, NARRATION, SMALLEST
from learners.arrays import Floats
from learners.tables.table import Table
from learners.trees.data import Sample
from learners.trees.examining import Trial
from learners.trees.measures import TIE, impurity
from learners.trees.writing import amount

_ROW = 34
_MOST_TERMS = 3


def bits(value: float) -> str:
    return number(value, 3)


def draw_rows(ui: Ui, box: Box, table: Table, sample: Sample, wanted: int = 0) -> None:
    """A small table whole, with the node's rows lit; a larger one, only those rows."""
    theme, columns = ui.theme, table.attributes
    heading, body = box.cut_top(_ROW, 2)
    whole = len(table.examples) * _ROW <= body.h + 1
    rows = np.arange(len(table.examples)) if whole else sample.rows
    lit = set(sample.rows.tolist()) if whole else None

    def measure() -> list[float]:
        def cells(index: int) -> Sequence[str]:
            return columns[index].domain[:12] or [
                columns[index].text(row) for row in table.examples[:12]
            ]

        def width(index: int) -> float:
            name = ui.width_of(columns[index].name[:20], SMALLEST)
            return clamp(max([name, *map(ui.width_of, cells(index))]) + 12, 84, 240)

        return [width(index) if index < 60 else 140 for index in range(len(columns))]

    gutter = ui.width_of(f"{len(table):,}", CONTROL) + 14
    room = heading.cut_left(gutter)[1].cut_right(40 + (0 if whole else BAR_WIDTH))[1]
    widths, first = ui.motion.remember(("row widths", table, ui.scale), measure), 0
    while widths and fitting(widths, first, room)[-1][0] < wanted:
        first += 1
    places = fitting(widths, first, room) if widths else []
    for index, place in places:
        ui.text(columns[index].name, place.inset(4, 0), SMALLEST, theme.muted, may_cut=True)
    if len(places) < len(widths):
        ui.label("…", (room.right + 20, heading.centre[1]), CONTROL, theme.muted)
    ui.line((heading.x, heading.bottom), (heading.right, heading.bottom), theme.edge, 2)

    def draw_row(place: int, line: Box) -> None:
        row, here = int(table.examples[rows[place]]), lit is None or place in lit
        if here and lit is not None and len(lit) < len(rows):
            ui.panel(line.inset(-6, 1), theme.glow, radius=8)
        ui.text(f"{row + 1:,}", line.cut_left(gutter - 12)[0], CONTROL, theme.muted, "right")
        for index, cell in places:
            words = Box(cell.x + 4, line.y, cell.w - 8, line.h)
            ui.text(
                columns[index].text(row),
                words,
                CONTENT,
                theme.ink if here else theme.edge,
                may_cut=True,
            )
        draw_class(ui, table, int(table.labels.data[row]), (room.right + 20, line.centre[1]), 14)

    scrolled_rows(ui, "node rows", body, len(rows), _ROW, draw_row)


def draw_impurity(ui: Ui, box: Box, table: Table, counts: Floats, gini: bool) -> None:
    present, size = np.flatnonzero(counts > TIE).tolist(), amount(counts.sum())
    shown = present[:_MOST_TERMS]
    heading, rest = box.cut_top(56)
    ui.text(
        f"{'Gini' if gini else 'Entropy'}({tally(table, counts)})", heading, NARRATION, may_cut=True
    )
    *lines, result = rest.cut_top(min(rest.h, 116 * (len(shown) + 1)))[0].rows(len(shown) + 1)
    for code, line in zip(shown, lines, strict=True):
        share = Fraction(amount(counts[code]), size)
        lead, words = line.cut_left(76)
        ui.text(("= 1" if gini else "=") if line is lines[0] else "", lead, NARRATION)
        more = ["− …"] * (line is lines[-1] and len(present) > len(shown))
        draw_line(
            ui,
            words,
            ["−", share, "×" if gini else "log₂", share, *more],
            _text_colour(ui, table, code),
        )
    value = bits(impurity(counts, gini))
    ui.text(
        f"= {value if gini else ui.say('tree.bits', value=value)}", result, NARRATION, bold=True
    )


def draw_gain(ui: Ui, box: Box, table: Table, trial: Trial, size: float, gini: bool) -> None:
    """The weighted sum over the branches, and the gain that is left."""
    theme, known = ui.theme, trial.counts.sum(axis=0)
    branches = [branch for branch, counts in enumerate(trial.counts) if counts.sum() > TIE]
    heading, rest = box.cut_top(40, 2)
    result, rest = rest.cut_bottom(76)
    total, body = rest.cut_bottom(52)
    before = impurity(known, gini)
    terms = [
        trial.counts[b].sum() / known.sum() * impurity(trial.counts[b], gini) for b in branches
    ]

    def cells(row: Box) -> list[Box]:
        return row._replace(w=box.w - BAR_WIDTH).columns([2.6, 2.2, 0.5, 1.9, 0.5, 1.5])

    titles = "branch", "share", "", "gini" if gini else "entropy"
    for title, cell in zip(titles, cells(heading), strict=False):
        text = ui.say(f"tree.sum.{title}") if title else ""
        ui.text(text, cell, CONTROL, theme.muted, "left" if title == "branch" else "centre")

    def draw_branch(index: int, row: Box) -> None:
        counts = trial.counts[branches[index]]
        share = f"{amount(counts.sum())}/{amount(known.sum())}"
        share = share if len(share) <= 8 else bits(counts.sum() / known.sum())
        texts = (
            way_text(table, trial.test, branches[index]),
            share,
            "×",
            bits(impurity(counts, gini)),
            "=",
            bits(terms[index]),
        )
        for place, (text, cell) in enumerate(zip(texts, cells(row), strict=True)):
            ui.text(
                text,
                cell,
                CONTENT,
                align="left" if place == 0 else "right" if place == 5 else "centre",
                may_cut=place == 0,
            )

    scrolled_rows(
        ui, "branches", body, len(branches), clamp(body.h / len(branches), 44, 72), draw_branch
    )
    ui.line((total.x, total.y), (total.right, total.y), theme.ink)
    ui.text(ui.say("tree.sum.left"), total, CONTENT, theme.muted)
    ui.text(
        bits(sum(terms)),
        cells(total)[-1].inset(-10, 0).moved(-10, 0),
        CONTENT,
        align="right",
        bold=True,
    )
    difference = f"{bits(before)} − {bits(sum(terms))}"
    if known.sum() < size - TIE:
        difference = f"{bits(known.sum() / size)} × ({difference})"
    text = f"Gain = {difference} ≈ {bits(trial.gain)}"
    ui.panel(result.inset(-8, 4), theme.glow)
    ui.text(
        text,
        result,
        NARRATION if ui.width_of(text, NARRATION, True) < result.w else CONTENT,
        align="centre",
        bold=True,
    )


def merit_of(trial: Trial, ratio: bool) -> float:
    return trial.ratio if ratio else trial.gain


def tied_with(best: Trial, trials: Sequence[Trial], ratio: bool) -> list[Trial]:
    return [t for t in trials if abs(merit_of(t, ratio) - merit_of(best, ratio)) <= TIE]


def draw_gains(
    ui: Ui,
    box: Box,
    table: Table,
    trials: Sequence[Trial],
    best: Trial | None,
    ratio: bool = False,
    choose: Callable[[Trial], object] | None = None,
) -> None:
    theme = ui.theme
    top = max([merit_of(trial, ratio) for trial in trials] + [0.01])
    tied = tied_with(best, trials, ratio) if best else []

    def draw_bar(index: int, row: Box) -> None:
        trial, merit = trials[index], merit_of(trials[index], ratio)
        if choose:
            pointed = ui.region(Region(("choose", index), row, click=partial(choose, trial)))
            ui.panel(row.inset(-6, 3), theme.tint if pointed else theme.well)
        name, rest = row.inset(4, 0).cut_left(row.w * 0.37, 8)
        figure, track = rest.cut_right(84, 8)
        wins = any(trial is each for each in tied)
        ui.text(
            short(table.attributes[trial.test.attribute].name, 24),
            name,
            CONTENT,
            bold=wins,
            may_cut=True,
        )
        length = ui.motion.ease(("gain", trial.test.attribute), merit / top, start=0) * track.w
        bar = track.centred(track.w, 32)._replace(w=max(3, length))
        ui.panel(bar, theme.accent if wins else theme.edge, radius=5)
        if wins and len(tied) > 1:
            ink = theme.on_accent if bar.w > 80 else theme.accent
            ui.text(ui.say("tree.tie"), track.inset(10, 0), CONTROL, ink, bold=True)
        ui.text(bits(merit), figure, CONTENT, align="right", bold=wins)

    scrolled_rows(
        ui, "gains", box, len(trials), clamp(box.h / max(1, len(trials)), 52, 76), draw_bar
    )


def _text_colour(ui: Ui, table: Table, code: int) -> str:
    theme, fill = ui.theme, class_colour(ui, table, code)
    return {theme.positive: theme.positive_text, theme.negative: theme.negative_text}.get(
        fill, fill
    )
