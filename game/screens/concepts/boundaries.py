"""S and G closing in, a line of the pseudocode at a time."""

from functools import partial

import numpy as np

from game.screens.concepts.lattice import Lattice
from game.screens.concepts.narration import sentence
from game.screens.concepts.questions import question
from game.screens.concepts.steps import Phase, Step, Walk
from game.screens.concepts.writing import ROW, Columns, draw_treatment
from game.screens.table.learner_screen import LearnerScreen
from game.screens.table.study import Study
from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.numerals import whole
from game.ui.page import Page, card, narrate, pseudocode
from game.ui.scrolling import BAR_WIDTH, scrolled_rows
from game.ui.theme import NARRATION, TITLE
from game.ui.timeline import Timeline
from game.ui.widgets import Button
from learners.concepts.conjunctions import NOTHING
from learners.tables import editing
from learners.tables.table import Table

_BAND = 260


class BoundariesView:
    def __init__(self, screen: LearnerScreen) -> None:
        self.screen, self.lattice = screen, Lattice()
        self.walks = Study(screen.app.workers, Walk.of)
        self.timeline = Timeline(seconds_per_step=3)
        self._walk: Walk | None = None

    def draw(self, ui: Ui, page: Page, table: Table) -> None:
        if (walk := self.walks.get(ui, page, table)) is None:
            return
        self._keep_place(walk)
        step = walk.steps[self.timeline.advance(ui)]
        ui.script.question = partial(question, ui, walk, step)
        band, stage = page.stage.cut_bottom(_BAND, 8)
        code, rows = band.cut_right(560 if page.wide else 490, 14)
        stage = draw_treatment(ui, stage, walk.task)
        counter, diagram = stage.cut_top(44)
        self.lattice.draw(ui, diagram, walk, step)
        _draw_sizes(ui, counter, walk, step)
        if not walk.trace.spaces[step.done].size:
            ui.label(ui.say("concepts.empty"), diagram.centre, TITLE, ui.theme.negative_text, True)
            why = Button(
                ui.say("concepts.see_why"),
                partial(self.screen.show, "collapse"),
                keys="w",
                look="primary",
            )
            why.draw(ui, diagram.centred(why.width(ui, 56), 56).moved(0, 80))
        inside = card(ui, rows).inset(-10, -4)
        if step.phase in (Phase.TRIM, Phase.FAIL) and self.lattice.pointed is None:
            _draw_comparison(ui, inside, walk, step)
        else:
            self._draw_rows(ui, inside, walk, step, table)
        side = "negative" if step.revision and not step.revision.example.positive else "positive"
        lines = [ui.say(f"concepts.{side}.code.{phase.name.lower()}") for phase in list(Phase)[:-1]]
        pseudocode(ui, code, lines, step.phase)
        narrate(ui, page, ui.say(sentence(walk, step)))
        self.timeline.draw(ui, page.controls)

    def _keep_place(self, walk: Walk) -> None:
        """After an edit, stay at the same number of examples; with another table, start over."""
        old, self._walk = self._walk, walk
        if old is walk:
            return
        edited = old is not None and old.task.table.name == walk.task.table.name
        done = old.steps[self.timeline.position].done if old and edited else 0
        settled = [place for place, step in enumerate(walk.steps) if step.phase is Phase.SETTLE]
        self.timeline.resize(len(walk.steps))
        self.timeline.chapters = settled[1:] if len(settled) < 40 else ()
        self.timeline.go(settled[min(done, len(settled) - 1)])

    def _draw_rows(self, ui: Ui, box: Box, walk: Walk, step: Step, table: Table) -> None:
        task, theme, pointed = walk.task, ui.theme, self.lattice.pointed
        heading, body = box.cut_top(40, 4)
        columns = Columns(
            ui, task, box.cut_right(BAR_WIDTH if len(task.rows) > 4 else 0)[1], gutter=64
        )
        columns.heading(heading)
        edit = self.screen.edit if task.table is table else lambda *_: None

        def draw_row(place: int, row: Box) -> None:
            (instance, positive), number = task.example(place), int(task.rows[place])
            if pointed is not None and pointed <= instance:
                ui.panel(row.inset(0, 1), theme.glow, theme.ink, 10, 2)
            elif pointed is None and place == step.place:
                ui.panel(row.inset(0, 1), theme.tint, theme.accent, 10, 2)
            movable = place > 0 and row.holds(ui.controls.pointer)
            columns.line(row, "" if movable else str(number + 1), instance, positive)
            sign = Box.around((columns.sign_x, row.centre[1]), ROW, ROW)
            ui.region(
                Region(
                    ("flip", place),
                    sign,
                    click=partial(edit, editing.flip_label, number),
                    tab_stop=False,
                )
            )
            if movable:
                move = partial(edit, editing.move_row, number, int(task.rows[place - 1]))
                Button(ui.say("table.move_up"), move, "up", icon_only=True).draw(
                    ui, row.cut_left(56)[0].inset(4, 2)
                )

        scrolled_rows(ui, "examples", body, len(task.rows), ROW + 4, draw_row, max(0, step.place))
        ui.shortcut(
            "r",
            ui.say("concepts.reverse"),
            partial(edit, editing.reordered, np.arange(len(table))[::-1]),
        )
        if step.place >= 0:
            ui.shortcut(
                "f",
                ui.say("table.keys.flip"),
                partial(edit, editing.flip_label, int(task.rows[step.place])),
            )


def _draw_sizes(ui: Ui, box: Box, walk: Walk, step: Step) -> None:
    sizes = list(dict.fromkeys(space.size for space in walk.trace.spaces[: step.done + 1]))
    words = ui.say("concepts.hypotheses", count=sizes[-1])
    now = ui.text(f"{whole(sizes[-1])} {words}", box, NARRATION, align="right", bold=True)
    earlier = ["…"] * (len(sizes) > 6) + [whole(size) for size in sizes[-6:-1]]
    history = "".join(f"{size} → " for size in earlier)
    ui.text(history, box.cut_right(now.w)[1], NARRATION, ui.theme.muted, "right", may_cut=True)


def _draw_comparison(ui: Ui, box: Box, walk: Walk, step: Step) -> None:
    """The example, and under it the members being tested, attribute by attribute."""
    if (revision := step.revision) is None:
        return
    instance, positive = revision.example
    tests_s = positive == (step.phase is Phase.FAIL)
    wrong = revision.failed if step.phase is Phase.FAIL else revision.dropped
    members = revision.before.specific if tests_s else revision.before.general
    shown = sorted(members, key=lambda member: member not in wrong)[:3]
    clash = min(shown[0] - instance, default=(0, 0))[0] if shown[0] is not NOTHING else 0
    columns = Columns(ui, walk.task, box, gutter=64, wanted=clash)
    heading, body = box.cut_top(40, 4)
    columns.heading(heading)
    began = ui.motion.remember(("compare", id(step)), lambda: ui.motion.now)
    done = ui.motion.progress(began, 0.5)
    example, *rows = body.cut_top(4 * (ROW + 4))[0].rows(4)
    columns.line(example, "d", instance, positive)
    for member, row in zip(shown, rows, strict=False):
        columns.line(row, "s" if tests_s else "g", member, against=instance, shown=done)
