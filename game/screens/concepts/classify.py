"""The version space votes on an instance, and chooses what to ask next."""

from dataclasses import dataclass
from functools import partial

from game.screens.concepts.secret import SecretConcept
from game.screens.concepts.tally import Poll, draw_tally, poll
from game.screens.concepts.writing import ROW, Columns, draw_treatment
from game.screens.table.builder import Builder, value_options
from game.screens.table.study import Study
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.jobs import Workers
from game.ui.numerals import percent, whole
from game.ui.page import Page, card, narrate
from game.ui.scrolling import BAR_WIDTH, scrolled_rows
from game.ui.tabs import parts
from game.ui.theme import CONTROL_HEIGHT, GAP
from game.ui.timeline import step_through
from game.ui.widgets import choices, choices_width
from learners.concepts.conjunctions import instance_of
from learners.concepts.task import Task
from learners.tables.instances import aligned, declared_instances
from learners.tables.table import Table

_MOST_NAMED = 8


@dataclass(frozen=True, eq=False)
class _Prepared:
    task: Task
    named: dict[str, tuple[float, ...]]  # instances that the table offers

    @classmethod
    def of(cls, table: Table) -> "_Prepared":
        task = Task(table)
        columns = aligned(declared_instances(table), task.columns)
        rows = zip(*(column.data.tolist() for column in columns), strict=True)
        named = {
            name[:12]: row
            for (name, _), row in zip(table.instances[:_MOST_NAMED], rows, strict=False)
        }
        _ = task.space.size
        return cls(task, named)


def _poll(question: tuple[Task, tuple[float, ...]]) -> Poll:
    task, values = question
    return poll(task, task.space, instance_of([int(value) for value in values]))


class ClassifyView:
    def __init__(self, workers: Workers) -> None:
        self.prepared, self.polls = Study(workers, _Prepared.of), Study(workers, _poll)
        self.builder, self.secret = Builder(), SecretConcept(workers)
        self.part = "vote"
        self.values: list[float] = []
        self._for: _Prepared | None = None

    def pick(self, place: int) -> None:
        """Show one of the instances that the table offers, once they are known."""
        if self._for and place < len(self._for.named):
            self.values = list([*self._for.named.values()][place])

    def draw(self, ui: Ui, page: Page, table: Table) -> None:
        if (prepared := self.prepared.get(ui, page, table)) is None:
            return
        task = prepared.task
        labels = {name: ui.say(f"concepts.classify.{name}") for name in ("vote", "secret")}
        page = parts(ui, page, labels, self.part, partial(setattr, self, "part"))
        page = page._replace(stage=draw_treatment(ui, page.stage, task))
        if self.part == "secret":
            self.secret.draw(ui, page, task)
            return
        if self._for is not prepared:
            self._for = prepared
            ui.motion.redraw_in()
            self.values = list(next(iter(prepared.named.values()), [0] * len(task.columns)))
        menus, below = page.stage.cut_top(34 + CONTROL_HEIGHT, 16)
        places = self.builder.places(ui, menus, task.columns)
        self.builder.menus(
            ui,
            "instance",
            places,
            lambda a: value_options(task.columns[a]),
            self.values,
            self.values.__setitem__,
        )
        self._draw_named(ui, page, prepared.named)
        if (
            polled := self.polls.get(ui, page._replace(stage=below), (task, tuple(self.values)))
        ) is None:
            return
        tally, voters = below.cut_right(520 if page.wide else 400, GAP)
        draw_tally(ui, card(ui, tally), polled)
        heading, body = card(ui, voters).cut_top(44, 6)
        columns = Columns(ui, polled.task, heading.cut_right(BAR_WIDTH)[1])
        columns.heading(heading)

        def draw_voter(index: int, row: Box) -> None:
            member = polled.members[index]
            specific, general = polled.space.boundaries
            label = "S" if member in specific else "G" if member in general else ""
            columns.line(
                row.centred(row.w, ROW + 6),
                label,
                member,
                member <= polled.instance,
                polled.instance,
            )

        height = max(ROW + 8, min(90, body.h / max(1, len(polled.members))))
        scrolled_rows(ui, "voters", body, len(polled.members), height, draw_voter)
        narrate(ui, page, _sentence(ui, polled))

    def _draw_named(self, ui: Ui, page: Page, named: dict[str, tuple[float, ...]]) -> None:
        names = list(named)
        if not names:
            return
        current = next((name for name in names if list(named[name]) == self.values), "")

        def choose(name: str) -> None:
            self.values = list(named[name])

        labels = {name: f"  {name}  " for name in names}
        place = page.controls.cut_right(min(page.controls.w, choices_width(ui, labels)))[0]
        choices(ui, "named", place, labels, current, choose)
        step_through(ui, names, current, choose)


def _sentence(ui: Ui, polled: Poll) -> str:
    vote = polled.vote
    if not vote.total:
        key = "unknown" if polled.space.size else "empty"
    elif vote.unanimous:
        key = "all" if vote.positive else "none"
    else:
        key = {True: "most", False: "few", None: "tie"}[vote.verdict]
    facts = {
        "yes": whole(vote.positive),
        "total": whole(vote.total),
        "confidence": percent(vote.confidence),
    }
    return ui.say(f"concepts.classify.{key}", **facts)
