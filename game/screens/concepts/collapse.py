"""Why the version space empties: a smallest set of rows that no conjunction fits."""

from dataclasses import dataclass
from functools import partial

from game.screens.concepts.writing import Columns, draw_treatment
from game.screens.table.learner_screen import LearnerScreen
from game.screens.table.study import Study
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.page import Page, card, narrate
from game.ui.theme import CONTENT, GAP
from game.ui.timeline import Timeline
from game.ui.widgets import Button, buttons
from learners.concepts.conflict import Conflict, find_conflict
from learners.concepts.find_s import find_s
from learners.concepts.task import Task
from learners.tables.reading import read_table
from learners.tables.table import Table

_ROWS, _COVER, _CAUGHT, _CAUSES = range(4)
_MOST_POSITIVES = 6


@dataclass(frozen=True, eq=False)
class _Case:
    task: Task
    conflict: Conflict
    borrowed: bool  # the table in use has no conflict, so this is a built-in one

    @classmethod
    def of(cls, table: Table) -> "_Case":
        task = Task(table)
        if conflict := find_conflict(task):
            return cls(task, conflict, borrowed=False)
        example = cls.of(read_table("sunny-or-cloudy"))
        return cls(example.task, example.conflict, borrowed=True)


class CollapseView:
    def __init__(self, screen: LearnerScreen) -> None:
        self.screen, self.cases = screen, Study(screen.app.workers, _Case.of)
        self.timeline = Timeline(_CAUSES + 1, seconds_per_step=4)

    def draw(self, ui: Ui, page: Page, table: Table) -> None:
        if (case := self.cases.get(ui, page, table)) is None:
            return
        step, task, conflict = self.timeline.advance(ui), case.task, case.conflict
        stage = draw_treatment(ui, page.stage, task)
        causes, rows = stage.cut_bottom(220, 16)
        rows = rows._replace(h=ui.motion.ease("rows", rows.h if step == _CAUSES else stage.h))
        title = ui.say(f"concepts.collapse.{'smallest' if conflict.smallest else 'irreducible'}")
        self._draw_rows(ui, card(ui, rows, title, task.table.name[:24]), case, step)
        twins = len(conflict.positives) == 1
        for name, box in zip(("noise", "outside"), causes.columns(2, GAP), strict=True):
            if step == _CAUSES:
                box = box.moved(0, ui.motion.ease(name, 0, start=60))
                text = ui.say(f"concepts.collapse.{name}.{'twins' if twins else 'text'}")
                ui.paragraph(
                    text, card(ui, box, ui.say(f"concepts.collapse.{name}.title")), CONTENT
                )
        first = "borrowed" if case.borrowed else "rows"
        key = (first, "cover", "caught", "twins" if twins else "causes")[step]
        narrate(ui, page, ui.say(f"concepts.collapse.{key}", count=len(conflict.positives) + 1))
        to_tree = Button(
            ui.say("concepts.collapse.to_tree"), partial(self._to_tree, task.table), keys="d"
        )
        self.timeline.draw(ui, buttons(ui, page.controls, [to_tree], from_right=True))

    def _draw_rows(self, ui: Ui, box: Box, case: _Case, step: int) -> None:
        task, conflict = case.task, case.conflict
        cover = find_s(task.language, map(task.example, conflict.positives))
        shown = conflict.positives[:_MOST_POSITIVES]
        count = len(shown) + 3
        heading, *rows = box.centred(box.w, min(box.h, 92 * count)).rows(count)
        columns = Columns(ui, task, box, gutter=190)
        columns.heading(heading)
        *above, middle, below = rows
        for place, row in (*zip(shown, above, strict=True), (conflict.negative, below)):
            if place == conflict.negative and step >= _CAUGHT:
                ui.panel(row.inset(0, 3), None, ui.theme.negative, 12, 4)
            columns.line(
                row, ui.say("concepts.row", number=task.rows[place] + 1), *task.example(place)
            )
        if step >= _COVER:
            middle = middle._replace(y=ui.motion.ease("cover", middle.y, start=above[-1].y))
            ui.panel(middle.inset(0, 3), ui.theme.glow, radius=12)
            negative = task.example(conflict.negative).instance if step >= _CAUGHT else None
            columns.line(middle, ui.say("concepts.collapse.tightest"), cover, against=negative)

    def _to_tree(self, table: Table) -> None:
        self.screen.desks["tree"].open(table)
        self.screen.app.show("tree", lambda tree: tree.show("grow"))
