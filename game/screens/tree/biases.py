"""ID3's one path through all trees, beside Candidate-Elimination's whole version space."""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np

from game.screens.concepts.instance_map import InstanceMap
from game.screens.concepts.writing import draw_sign
from game.screens.table.study import Study
from game.screens.tree.figures import short
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.jobs import Workers
from game.ui.numerals import whole
from game.ui.page import Page, card, narrate
from game.ui.theme import CONTENT, CONTROL, GAP, NARRATION, TITLE
from game.ui.timeline import Timeline
from game.ui.widgets import choices, choices_width
from learners.concepts.task import Task
from learners.concepts.version_space import Vote
from learners.remarks import InputError
from learners.tables.instances import aligned
from learners.tables.reading import read_table
from learners.tables.table import Column, Table
from learners.trees.examining import examine, reaching
from learners.trees.model import Model
from learners.trees.settings import Settings

_PATH, _SPACE, _MAP, _RAZOR, _KINDS = range(5)
_MOST_CHOICES, _MOST_RIVALS = 5, 7


@dataclass(frozen=True, eq=False)
class _Contest:
    task: Task
    size: int  # of the tree
    choices: list[tuple[str, int, int]]  # at each test: the winner, its place, and how many vied
    map: InstanceMap
    said: list[tuple[bool, Vote]]  # by the tree and by the version space, of each cell
    borrowed: bool

    @classmethod
    def of(cls, key: tuple[Table, bool]) -> "_Contest":
        table, borrow = key
        try:
            task = Task(read_table("enjoysport") if borrow else table)
            _ = task.space.layers
        except InputError:
            return cls.of((table, True))
        model, grid = Model.of(task.table, Settings()), InstanceMap(task)
        tree, order, chosen = model.tree, model.tree.by_level(), []
        for node in [n for n in order[:200].tolist() if not tree.is_leaf(n)][:_MOST_CHOICES]:
            found = examine(model.data, model.settings, *reaching(tree, model.data, node))
            rivals = [trial.test.attribute for trial in found.trials]
            name = task.table.attributes[tree.attribute(node)].name
            chosen.append((name, rivals.index(tree.attribute(node)), len(rivals)))
        cells = np.array([[value for _, value in sorted(instance)] for instance in grid.instances])
        given = [
            Column(c.name, values, c.values)
            for c, values in zip(task.columns, cells.T, strict=True)
        ]
        labels = model.classify(aligned(given, task.table.attributes), len(cells))
        said = [
            (label == task.positive, task.space.vote(x))
            for label, x in zip(labels, grid.instances, strict=True)
        ]
        return cls(task, len(order), chosen, grid, said, borrow)


class BiasesView:
    def __init__(self, workers: Workers) -> None:
        self.contests, self.borrow = Study(workers, _Contest.of), True
        self.timeline = Timeline(_KINDS + 1, seconds_per_step=6)

    def draw(self, ui: Ui, page: Page, table: Table) -> None:
        names = {True: "EnjoySport", False: short(table.name) or ui.say("tree.biases.this_table")}
        place, controls = page.controls.cut_right(choices_width(ui, names), GAP)
        step = self.timeline.advance(ui)
        self.timeline.draw(ui, controls)
        if (contest := self.contests.get(ui, page, (table, self.borrow))) is None:
            return
        choices(ui, "which table", place, names, contest.borrowed, partial(setattr, self, "borrow"))
        facts: dict[str, object] = {"size": whole(contest.task.space.size), "nodes": contest.size}
        key = ("path", "space", "map", "razor", "kinds")[step]
        if step == _MAP:
            facts |= _draw_map(ui, page.stage, contest)
        elif step == _KINDS:
            _draw_kinds(ui, page.stage)
        else:
            left, right = page.stage.columns(2, GAP)
            _draw_path(ui, _side(ui, left, "id3", step != _SPACE), contest)
            _draw_space(ui, _side(ui, right, "elimination", step == _SPACE), contest.task)
        empty = not contest.task.space.size and step in (_SPACE, _MAP)
        narrate(ui, page, ui.say(f"tree.biases.says.{key}{'_empty' * empty}", **facts))


def _side(ui: Ui, box: Box, name: str, lit: bool) -> Box:
    ui.panel(box, ui.theme.card, ui.theme.accent if lit else ui.theme.rule, 18, 5 if lit else 2)
    title, rest = box.inset(24, 16).cut_top(52)
    about, rest = rest.cut_top(40, 16)
    ui.text(ui.say(f"tree.biases.{name}.title"), title, NARRATION, align="centre", bold=True)
    ui.text(ui.say(f"tree.biases.{name}.about"), about, CONTENT, ui.theme.muted, "centre")
    return rest


def _draw_path(ui: Ui, box: Box, contest: _Contest) -> None:
    """From a lone leaf, each test is one of several ways on. The others are never revisited."""
    theme, rows = (
        ui.theme,
        box.centred(box.w, min(box.h, 230 * (len(contest.choices) + 1))).rows(
            len(contest.choices) + 1
        ),
    )
    here, pills = rows[0].centre, [(rows[0].centre, ui.say("tree.biases.leaf"))]
    for (name, place, count), row in zip(contest.choices, rows[1:], strict=True):
        shown = min(count, _MOST_RIVALS)
        place = min(place, shown - 1)
        shares = [3.0 if index == place else 1.0 for index in range(shown)]
        ends = [cell.centre for cell in row.columns(shares)]
        for index, end in enumerate(ends):
            if index != place:
                ui.line(here, end, theme.edge)
                ui.circle(end, 20, theme.well, theme.edge)
        ui.line(here, ends[place], theme.accent, 7)
        here = ends[place]
        pills.append((here, f"+ {short(name, 12)}"))
    for centre, text in pills:
        pill = Box.around(centre, ui.width_of(text, bold=True) + 32, 52)
        ui.panel(pill, theme.accent, radius=26)
        ui.text(text, pill, CONTENT, theme.on_accent, "centre", True)


def _draw_space(ui: Ui, box: Box, task: Task) -> None:
    """Every layer of conjunctions, with the part of it that fits the examples."""
    theme, space = ui.theme, task.space
    caption, bars = box.cut_bottom(60, 8)
    everything = [1]
    for size in task.language.sizes:
        everything = [a + size * b for a, b in zip([*everything, 0], [0, *everything], strict=True)]
    layers = list(zip(everything, space.layers or [0] * len(everything), strict=True))[::-1]
    widest = math.log(max(everything) + 1)
    for (count, fitting), row in zip(
        layers, bars.rows(len(layers), min(10, 60 / len(layers))), strict=True
    ):
        for number, colour in (count, theme.well), (fitting, theme.accent):
            bar = row.centred(row.w * math.log(number + 1) / widest, row.h)
            ui.panel(bar, colour, radius=row.h / 2)
        if fitting and row.h > 34 and bar.w > ui.width_of(whole(fitting), bold=True):
            ui.label(whole(fitting), row.centre, CONTENT, theme.on_accent, True)
    text = ui.say(
        "tree.biases.fitting", size=whole(space.size), all=whole(task.language.hypotheses)
    )
    ui.text(text, caption, NARRATION, align="centre", bold=True)


def _draw_map(ui: Ui, box: Box, contest: _Contest) -> dict[str, object]:
    theme, opposed, alone = ui.theme, 0, 0
    key, grid = box.cut_bottom(34, 4)
    ui.text(ui.say("tree.biases.key"), key, CONTROL, theme.muted, "centre")
    for (_, cell), (tree_says, vote) in zip(contest.map.cells(ui, grid), contest.said, strict=True):
        differs = vote.unanimous and vote.verdict != tree_says
        opposed, alone = opposed + differs, alone + (not vote.unanimous)
        ui.panel(
            cell,
            theme.glow if differs else theme.card,
            theme.ink if differs else theme.rule,
            6,
            3 if differs else 1,
        )
        (left, right), radius = (
            cell.centred(min(cell.w, 96), cell.h).columns(2),
            min(17, cell.h / 2 - 4),
        )
        draw_sign(ui, left.centre, tree_says, radius)
        if vote.unanimous:
            draw_sign(ui, right.centre, bool(vote.positive), radius)
        else:
            ui.circle(right.centre, radius - 2, None, theme.edge, 2)
    return {"opposed": opposed, "alone": alone, "cells": len(contest.said)}


def _draw_kinds(ui: Ui, box: Box) -> None:
    columns = box.centred(box.w, min(box.h, 720)).columns(3, GAP)
    for name, place in zip(("id3", "elimination", "lms"), columns, strict=True):
        title, *parts, verdict = card(ui, place).rows([1.1, 2, 2, 1.3], 10)
        ui.paragraph(
            ui.say(f"tree.biases.{name}.title"), title, NARRATION, None, "centre", True, True
        )
        for part, row in zip(("space", "search"), parts, strict=True):
            label, words = row.cut_top(44)
            ui.text(ui.say(f"tree.biases.{part}"), label, CONTROL, ui.theme.muted, "centre")
            ui.paragraph(ui.say(f"tree.biases.{name}.{part}"), words, 32, align="centre")
        ui.panel(verdict, ui.theme.tint)
        ui.text(ui.say(f"tree.biases.{name}.bias"), verdict, TITLE, ui.theme.accent, "centre", True)
