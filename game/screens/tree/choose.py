"""The class chooses each test, and compares its tree with ID3's."""

from functools import partial

from game.screens.table.learner_screen import LearnerScreen
from game.screens.table.study import Study
from game.screens.tree.arithmetic import bits, draw_gains
from game.screens.tree.drawing import LARGEST, draw_tree
from game.screens.tree.figures import (
    MOST_BRANCHES,
    MOST_TOKENS,
    Figure,
    left_out,
    short,
    tally,
    way_text,
)
from game.screens.tree.own_tree import MOST_ROWS, OwnTree, Path, Rival
from game.screens.tree.threshold import draw_gain_curve
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.numerals import percent
from game.ui.page import Page, card, narrate
from game.ui.theme import CONTENT, CONTROL
from game.ui.viewport import Viewport
from game.ui.widgets import Button, buttons, switch_at_right
from game.ui.wording import Phrase
from learners.tables.table import Table
from learners.trees.examining import Examination, Test, Trial
from learners.trees.measures import TIE


class ChooseView:
    def __init__(self, screen: LearnerScreen) -> None:
        self.screen, self.rivals = screen, Study(screen.app.workers, Rival.of)
        self.viewport = Viewport(LARGEST)
        self.with_identifiers = False
        self.history: list[OwnTree] = []
        self.path: Path | None = ()
        self._followed: object = None
        self.sliding: Test | None = None  # a threshold that is still being chosen

    def draw(self, ui: Ui, page: Page, table: Table) -> None:
        self._draw_controls(ui, page.controls, table)
        if (rival := self.rivals.get(ui, page, (table, self.with_identifiers))) is None:
            return
        if not self.history or self.history[0].rival is not rival:
            self._go([OwnTree(rival)])
            ui.motion.redraw_in()
        own, path, table = self.history[-1], self.path, rival.model.table
        shown = own.with_test(path, self.sliding) if self.sliding and path is not None else own
        panel, stage = page.stage.cut_right(640 if page.wide else 540, 12)
        scores, options = panel.cut_bottom(176, 10)
        build = partial(self._figure, shown, ())
        draw_tree(ui, stage, self.viewport, table, (own, path, self.sliding), build, path)
        _draw_scores(ui, card(ui, scores), shown)
        found = (
            None
            if path is None
            else ui.motion.remember(("found", own, path), partial(own.examine, path))
        )
        if found is None or path is None:
            ui.paragraph(
                ui.say("tree.choose.pick_node"), card(ui, options), align="centre", middle=True
            )
        elif self.sliding:
            self._draw_threshold(ui, options, found, self.sliding)
        else:
            inside = card(
                ui, options, ui.say("tree.choose.question"), ui.say("tree.criterion.gain")
            )
            draw_gains(ui, inside, table, found.trials, found.best, choose=self._choose)
            if found.best:
                ui.shortcut(
                    "right pagedown",
                    ui.say("tree.choose.as_id3"),
                    partial(self._split, found.best.test),
                )
        narrate(ui, page, ui.say(self._sentence(own)))

    def follow_id3(self, tests: int, slide: bool) -> None:
        """Start again and make ID3's first tests; with `slide`, open the next numeric attribute."""
        wanted = (self.history[0], tests, slide) if self.history else None
        if wanted is None or (wanted == self._followed and len(self.history) <= tests + 1):
            return
        self._go(self.history[:1])
        for number in range(tests + slide):
            if self.path is not None:
                found = self.history[-1].examine(self.path)
                numeric = [trial for trial in found.trials if trial.test.threshold is not None]
                if number < tests and found.best:
                    self._split(found.best.test)
                elif numeric:
                    self._choose(max(numeric, key=lambda trial: trial.gain))
        self._followed = wanted

    def _go(self, history: list[OwnTree]) -> None:
        self.history, self.path, self.sliding = history, history[-1].next_mixed(), None

    def _choose(self, trial: Trial) -> None:
        if trial.test.threshold is None:
            self._split(trial.test)
        else:
            self.sliding = trial.test

    def _split(self, test: Test) -> None:
        if self.path is not None:
            self._go([*self.history, self.history[-1].with_test(self.path, test)])

    def _select(self, path: Path) -> None:
        if self.sliding and path and path[:-1] == self.path:
            self._split(self.sliding)  # the branch is there only if this threshold is taken
        self.path, self.sliding = path, None

    def _draw_threshold(self, ui: Ui, box: Box, found: Examination, test: Test) -> None:
        model = self.history[-1].rival.model
        trial = Trial.of(model.data, found.sample, test)
        title = (
            f"{short(model.table.attributes[test.attribute].name)} {way_text(model.table, test, 0)}"
        )
        actions, plot = card(ui, box, title, f"Gain {bits(trial.gain)}").cut_bottom(52, 8)
        draw_gain_curve(ui, plot, model, found.sample, test, partial(setattr, self, "sliding"))
        row = [
            Button(ui.say("common.cancel"), partial(setattr, self, "sliding", None), keys="esc"),
            Button(
                ui.say("tree.choose.split_here"),
                partial(self._split, test),
                keys="enter right pagedown",
                look="primary",
            ),
        ]
        buttons(ui, actions, row, from_right=True)

    def _draw_controls(self, ui: Ui, box: Box, table: Table) -> None:
        began = len(self.history) > 1
        row = [
            Button(
                ui.say("table.undo"),
                partial(self._go, self.history[:-1]) if began else None,
                "undo",
                "left pageup",
            ),
            Button(
                ui.say("train.reset"),
                partial(self._go, self.history[:1]) if began else None,
                "reset",
                "r",
            ),
            Button(
                ui.say("tree.choose.trap"),
                partial(self.screen.picker.open, "greedy-trap"),
                keys="g",
            ),
        ]
        rest = buttons(ui, box, row)
        if aside := [column.name for column in table.columns if column.set_aside]:
            label = ui.say("tree.choose.let_in", name=short(aside[0]))
            turn = partial(setattr, self, "with_identifiers")
            switch_at_right(ui, rest, label, self.with_identifiers, turn, "d")

    def _figure(self, own: OwnTree, path: Path, way: str = "") -> Figure:
        model, spot, test = own.rival.model, own.spots[path], dict(own.tests).get(path)
        table = model.table
        figure = Figure(path, "open", "", way, spot.label, lit=path == self.path)
        if spot.is_mixed:
            figure.click = partial(self._select, path)
        if test:
            figure.kind, figure.title = "test", short(table.attributes[test.attribute].name, 20)
            count = test.branch_count(model.data)
            figure.children = [
                self._figure(own, (*path, branch), way_text(table, test, branch))
                for branch in range(min(count, MOST_BRANCHES))
            ] + left_out(path, count - MOST_BRANCHES)
            return figure
        figure.counts = spot.counts
        figure.tokens = spot.sample if len(table.examples) <= MOST_TOKENS else None
        if spot.is_mixed:
            figure.caption = tally(table, spot.counts)
        else:
            figure.kind, figure.title = "leaf", short(table.labels.domain[spot.label])
        return figure

    def _sentence(self, own: OwnTree) -> Phrase:
        rival, mine = own.rival, len(own.spots)
        model = rival.model
        if self.sliding:
            return Phrase("tree.choose.slide")
        first = own.tests[0][1].attribute if own.tests else model.tree.attribute(0)
        if (
            first >= 0
            and len(model.data.labels) <= model.data.sizes[first] + TIE
            and len(model.data.labels) > 3
        ):
            name = short(model.table.attributes[first].name)
            return Phrase(
                f"tree.choose.{'identifier_used' if own.tests else 'identifier'}", name=name
            )
        if own.next_mixed() is not None:
            return Phrase("tree.choose.go_on" if own.tests else "tree.choose.begin")
        verdict = "smaller" if mine < rival.size else "larger" if mine > rival.size else "same"
        return Phrase(f"tree.choose.{verdict}", mine=mine, theirs=rival.size)


def _draw_scores(ui: Ui, box: Box, own: OwnTree) -> None:
    rival = own.rival
    note = ui.say("tree.choose.sampled", count=MOST_ROWS) if rival.sampled else ""
    lines = [
        (note, ui.say("tree.choose.nodes"), ui.say("tree.choose.right")),
        (ui.say("tree.choose.yours"), f"{len(own.spots):,}", percent(own.accuracy)),
        ("ID3", f"{rival.size:,}", percent(rival.accuracy)),
    ]
    for index, (texts, row) in enumerate(zip(lines, box.rows(3), strict=True)):
        for place, (text, cell) in enumerate(zip(texts, row.columns([3, 2, 3]), strict=True)):
            size, colour = (CONTENT, ui.theme.ink) if index else (CONTROL, ui.theme.muted)
            ui.text(text, cell, size, colour, "right" if place else "left", bold=bool(index))
