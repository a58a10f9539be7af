"""The class holds a secret concept, and the learner asks until one hypothesis is left."""

from dataclasses import dataclass
from functools import partial

from game.screens.concepts.tally import draw_split
from game.screens.concepts.writing import ROW, Columns, written
from game.screens.table.study import Study
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.jobs import Workers
from game.ui.numerals import whole
from game.ui.page import Page, card, narrate
from game.ui.scrolling import BAR_WIDTH, scrolled_rows
from game.ui.theme import CONTENT, GAP, NARRATION, TITLE
from game.ui.widgets import Button, buttons, switch_at_right
from learners.concepts.conjunctions import Instance
from learners.concepts.language import Example
from learners.concepts.queries import best_query
from learners.concepts.task import Task
from learners.concepts.version_space import VersionSpace

Answers = tuple[Example[Instance], ...]


@dataclass(frozen=True, eq=False)
class _Position:
    task: Task
    known: Answers  # from the table
    answers: Answers
    space: VersionSpace
    query: Instance | None


def _position(key: tuple[Task, bool, Answers]) -> _Position:
    task, whole_table, answers = key
    places = sorted(task.telling) if whole_table else task.is_positive.nonzero()[0][:1]
    known = tuple(map(task.example, places))
    space = VersionSpace.of(task.language, known + answers)
    return _Position(task, known, answers, space, best_query(space))


class SecretConcept:
    def __init__(self, workers: Workers) -> None:
        self.positions = Study(workers, _position)
        self.whole_table = False
        self.answers: Answers = ()
        self._task: Task | None = None

    def draw(self, ui: Ui, page: Page, task: Task) -> None:
        if task is not self._task:
            self._task, self.answers = task, ()
        label = ui.say("concepts.secret.whole_table")
        back = partial(setattr, self, "answers", self.answers[:-1]) if self.answers else None
        undo = Button(ui.say("play.undo"), back, "undo", "left pageup")
        rest = buttons(ui, page.controls, [undo], from_right=True)
        switch_at_right(ui, rest, label, self.whole_table, self._start_from)
        if (
            position := self.positions.get(ui, page, (task, self.whole_table, self.answers))
        ) is None:
            return
        question, history = page.stage.cut_bottom(330, 16)
        examples = position.known + position.answers
        heading, body = card(ui, history).cut_top(44, 4)
        columns = Columns(ui, position.task, heading.cut_right(BAR_WIDTH)[1], gutter=150)
        columns.heading(heading)

        def draw_example(index: int, row: Box) -> None:
            asked = index - len(position.known) + 1
            name = ui.say(
                "concepts.secret.answer" if asked > 0 else "concepts.secret.given", number=asked
            )
            columns.line(row, name, *examples[index])

        scrolled_rows(ui, "answers", body, len(examples), ROW + 2, draw_example, len(examples) - 1)
        size = position.space.size
        if position.query is not None:
            self._draw_question(ui, question, columns, position, position.query)
            key = "asks" if position.answers else "invite"
        else:
            specific = position.space.specific
            text = (
                ui.say("concepts.empty") if specific is None else written(position.task, specific)
            )
            ui.panel(question, ui.theme.tint, ui.theme.accent, 18, 3)
            ui.text(text, question.inset(GAP), TITLE, align="centre", bold=True, may_cut=True)
            key = ("empty", "found", "alike")[min(size, 2)]
        narrate(
            ui,
            page,
            ui.say(f"concepts.secret.{key}", size=whole(size), count=len(position.answers)),
        )

    def _draw_question(
        self, ui: Ui, box: Box, columns: Columns, position: _Position, query: Instance
    ) -> None:
        ui.panel(box, ui.theme.tint, ui.theme.accent, 18, 3)
        title, instance, below = box.inset(22, 14).rows([1, 1, 2], 8)
        ui.text(ui.say("concepts.secret.question"), title, NARRATION, bold=True)
        if columns.hidden:
            ui.paragraph(", ".join(position.task.spelled(query)), instance, CONTENT, middle=True)
        else:
            ui.panel(instance.inset(-8, 4), ui.theme.card)
            columns.line(instance, "", query)
        answers, split = below.columns(2, 64)
        bar, counts = split.inset(0, 14).cut_top(44, 10)
        draw_split(ui, bar, counts, position.space.vote(query))
        sides = ("yes", "y +", True), ("no", "n -", False)
        for (name, keys, positive), place in zip(
            sides, answers.inset(0, 24).columns(2, 16), strict=True
        ):
            answer = partial(
                setattr, self, "answers", (*position.answers, Example(query, positive))
            )
            Button(ui.say(f"concepts.secret.{name}"), answer, keys=keys, look="primary").draw(
                ui, place
            )

    def _start_from(self, whole_table: bool) -> None:
        self.whole_table, self.answers = whole_table, ()
