"""The map of instances: coloured by vote as examples arrive, or by what two hypotheses cover."""

from dataclasses import dataclass
from functools import partial

from game.screens.concepts.instance_map import InstanceMap
from game.screens.concepts.writing import draw_sign, draw_treatment
from game.screens.table.builder import Builder, value_options
from game.screens.table.study import Study
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.jobs import Workers
from game.ui.numerals import indexed, percent, whole
from game.ui.page import Page, narrate
from game.ui.plot import marker, series_colour
from game.ui.tabs import parts
from game.ui.theme import CONTROL, CONTROL_HEIGHT, NARRATION, mix
from game.ui.timeline import Timeline
from learners.concepts.conjunctions import Conjunction
from learners.concepts.task import Task
from learners.concepts.trace import Trace
from learners.concepts.version_space import Vote
from learners.tables.table import Table

_ANY = -1


@dataclass(frozen=True, eq=False)
class _Survey:
    task: Task
    map: InstanceMap
    votes: list[list[Vote]]  # at the start and after each example, for each cell

    @classmethod
    def of(cls, table: Table) -> "_Survey":
        task = Task(table)
        grid = InstanceMap(task)
        return cls(
            task, grid, [list(map(space.vote, grid.instances)) for space in Trace.of(task).spaces]
        )


def vote_colour(ui: Ui, vote: Vote) -> str:
    """Pale enough for ink to be read on; strongest where the vote is unanimous."""
    lean = 2 * vote.positive / vote.total - 1 if vote.total else 0
    hue = ui.theme.positive if lean > 0 else ui.theme.negative
    return mix(ui.theme.card, hue, 0.55 if vote.unanimous else round(0.32 * abs(lean), 2))


class InstancesView:
    def __init__(self, workers: Workers) -> None:
        self.surveys = Study(workers, _Survey.of)
        self.timeline, self.builder = Timeline(), Builder()
        self.part = "votes"
        self.pair: list[list[float]] = []
        self._sizes: tuple[int, ...] = ()

    def draw(self, ui: Ui, page: Page, table: Table) -> None:
        if (survey := self.surveys.get(ui, page, table)) is None:
            return
        labels = {name: ui.say(f"concepts.map.{name}") for name in ("votes", "pair")}
        page = parts(ui, page, labels, self.part, partial(setattr, self, "part"))
        stage = draw_treatment(ui, page.stage, survey.task)
        if survey.map.held:
            line, stage = stage.cut_bottom(32)
            ui.text(
                ui.say("concepts.map.slice", count=survey.map.held),
                line,
                CONTROL,
                ui.theme.muted,
                "right",
            )
        (self._draw_votes if self.part == "votes" else self._draw_pair)(
            ui, page._replace(stage=stage), survey
        )

    def _draw_votes(self, ui: Ui, page: Page, survey: _Survey) -> None:
        if self.timeline.last != len(survey.votes) - 1:
            self.timeline.resize(len(survey.votes))
            self.timeline.go(self.timeline.last)
        done, task = self.timeline.advance(ui), survey.task
        seen, votes = dict(map(task.example, range(done))), survey.votes[done]
        latest = task.example(done - 1).instance if done else None
        for (instance, cell), vote in zip(survey.map.cells(ui, page.stage), votes, strict=True):
            ui.panel(
                cell,
                vote_colour(ui, vote),
                ui.theme.ink if instance == latest else ui.theme.rule,
                6,
                4 if instance == latest else 1,
            )
            if instance in seen:
                draw_sign(ui, cell.centre, seen[instance], min(19, cell.h / 2 - 3))
            elif vote.total:
                text = (
                    "−+"[bool(vote.positive)]
                    if vote.unanimous
                    else percent(vote.positive / vote.total)
                )
                ui.text(text, cell, NARRATION if vote.unanimous else CONTROL, align="centre")
        tally = {
            "yes": sum(vote.unanimous and vote.positive > 0 for vote in votes),
            "no": sum(vote.unanimous and vote.positive == 0 for vote in votes),
            "open": sum(not vote.unanimous for vote in votes),
        }
        key = "start" if done == 0 else "after" if votes[0].total else "empty"
        narrate(ui, page, ui.say(f"concepts.map.{key}", count=done, cells=len(votes), **tally))
        self.timeline.draw(ui, page.controls)

    def _draw_pair(self, ui: Ui, page: Page, survey: _Survey) -> None:
        task, language = survey.task, survey.task.language
        if self._sizes != language.sizes:
            self._sizes, count = language.sizes, len(language.sizes)
            # The book's h1 and h2: ⟨Sunny, ?, ?, Strong, ?, ?⟩ and ⟨Sunny, ?, ?, ?, ?, ?⟩.
            self.pair = [
                [0 if a in named else _ANY for a in range(count)]
                for named in ((0, min(3, count - 1)), (0,))
            ]
        menus, grid = page.stage.cut_top(34 + 2 * CONTROL_HEIGHT + 8, 12)
        names, menus = menus.cut_left(84)
        places = self.builder.places(ui, menus, task.columns)
        for style, values in enumerate(self.pair):
            down = style * (CONTROL_HEIGHT + 8)
            name = Box(names.x, names.y + 34 + down, names.w, CONTROL_HEIGHT)
            marker(ui, (name.x + 12, name.centre[1]), style)
            ui.text(
                indexed("h", style + 1),
                name.cut_left(30)[1],
                NARRATION,
                series_colour(ui, style),
                bold=True,
            )
            self.builder.menus(
                ui,
                style,
                places,
                lambda a: {_ANY: "?"} | value_options(task.columns[a]),
                values,
                values.__setitem__,
                down,
            )
        pair = [
            frozenset((a, int(v)) for a, v in enumerate(values) if v != _ANY)
            for values in self.pair
        ]
        for instance, cell in survey.map.cells(ui, grid):
            ui.panel(cell, ui.theme.card, ui.theme.rule, 6, 1)
            for style, (hypothesis, half) in enumerate(zip(pair, cell.columns(2), strict=True)):
                if hypothesis <= instance:
                    ui.panel(half, mix(ui.theme.card, series_colour(ui, style), 0.25), radius=6)
                    marker(ui, half.centre, style)
        counts = {
            name: whole(language.count_covered(h))
            for name, h in zip(("first", "second"), pair, strict=True)
        }
        narrate(ui, page, ui.say(f"concepts.map.{_relation(*pair)}", **counts))


def _relation(first: Conjunction, second: Conjunction) -> str:
    if first == second:
        return "same"
    return "first_above" if first < second else "second_above" if second < first else "neither"
