"""Four learners side by side: the stronger the bias, the more unseen instances each classifies."""

from dataclasses import dataclass

from game.screens.concepts.instance_map import InstanceMap
from game.screens.concepts.writing import draw_sign, draw_treatment
from game.screens.table.study import Study
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.jobs import Workers
from game.ui.numerals import indexed, power, whole
from game.ui.page import Page, narrate
from game.ui.theme import CONTENT, CONTROL
from game.ui.timeline import Timeline
from learners.concepts.bias import LEARNERS, Comparison
from learners.concepts.task import Task
from learners.tables.table import Table

_ACROSS = 8
_MOST_TERMS = 3


@dataclass(frozen=True, eq=False)
class _Results:
    comparison: Comparison
    map: InstanceMap
    answers: dict[str, list[bool | None]]

    @classmethod
    def of(cls, table: Table) -> "_Results":
        task = Task(table)
        comparison, grid = Comparison(task), InstanceMap(task)
        return cls(comparison, grid, comparison.answers(grid.instances))


class BiasView:
    def __init__(self, workers: Workers) -> None:
        self.results = Study(workers, _Results.of)
        self.timeline = Timeline(len(LEARNERS) + 2, seconds_per_step=5)

    def draw(self, ui: Ui, page: Page, table: Table) -> None:
        if (results := self.results.get(ui, page, table)) is None:
            return
        step, comparison = self.timeline.advance(ui), results.comparison
        task = comparison.task
        legend, cards = draw_treatment(ui, page.stage, task).cut_bottom(34, 4)
        key = "concepts.bias.key_slice" if results.map.held else "concepts.bias.key"
        ui.text(ui.say(key), legend, CONTROL, ui.theme.muted, "centre")
        for number, (name, box) in enumerate(
            zip(LEARNERS, cards.columns(4, 14), strict=True), start=1
        ):
            _draw_learner(ui, box, name, results, lit=number == step)
        facts = {
            "unseen": whole(comparison.unseen),
            "concepts": power(2, task.language.instances),
            "s": _disjunction(task, True) or "∅",
            "g": f"¬({_disjunction(task, False) or '∅'})",
            "count": whole(comparison.classified["elimination"]),
        }
        said = ("intro", *LEARNERS, "moral")[step]
        narrate(ui, page, ui.say(f"concepts.bias.says.{said}", **facts))
        self.timeline.draw(ui, page.controls)


def _disjunction(task: Task, positive: bool) -> str:
    rows = task.rows[task.is_positive == positive]
    terms = [indexed("d", int(row) + 1) for row in rows[:_MOST_TERMS]]
    return " ∨ ".join(terms + ["…"] * (len(rows) > _MOST_TERMS))


def _draw_learner(ui: Ui, box: Box, name: str, results: _Results, lit: bool) -> None:
    theme = ui.theme
    ui.panel(box, theme.card, theme.accent if lit else theme.rule, 18, 5 if lit else 2)
    title, rest = box.inset(16, 12).cut_top(74)
    bias, rest = rest.cut_top(74, 4)
    caption, rest = rest.cut_bottom(34)
    count, dots = rest.cut_bottom(64, 4)
    ui.paragraph(ui.say(f"concepts.bias.name.{name}"), title, CONTENT, None, "centre", True, True)
    ui.paragraph(ui.say(f"concepts.bias.assumes.{name}"), bias, CONTENT, theme.muted, "centre")
    answers, stored = results.answers[name], results.answers["rote"]
    rows = -(-len(answers) // _ACROSS)
    pitch = min(dots.w / _ACROSS, dots.h / rows, 56)
    grid = dots.centred(pitch * _ACROSS, pitch * rows)
    cells = (cell for row in grid.rows(rows) for cell in row.columns(_ACROSS))
    for answer, seen, cell in zip(answers, stored, cells, strict=False):
        if seen is not None:
            ui.panel(cell, theme.ink, radius=6)
        if answer is not None:
            draw_sign(ui, cell.centre, answer, pitch * 0.42)
        elif name == "unbiased" and seen is None:
            ui.circle(cell.centre, pitch * 0.36, None, theme.edge, 2)
            with ui.clipped(cell.columns(2)[0]):
                ui.circle(cell.centre, pitch * 0.36, theme.edge)
        else:
            ui.circle(cell.centre, pitch * 0.36, None, theme.edge, 2)
    classified = results.comparison.classified[name]
    ui.text(whole(classified), count, 56 if classified < 10**6 else 40, align="centre", bold=True)
    ui.text(ui.say("concepts.bias.classified"), caption, CONTROL, theme.muted, "centre")
