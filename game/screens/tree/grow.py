"""ID3 growing a tree, with its arithmetic."""

from bisect import bisect_left
from functools import partial

from game.screens.table.study import Study
from game.screens.tree import arithmetic
from game.screens.tree.drawing import LARGEST, draw_tree
from game.screens.tree.figures import MOST_BRANCHES, Figure, Folds, left_out, short, tally, way_text
from game.screens.tree.growth import Growth, Phase, Step
from game.screens.tree.narration import sentence
from game.screens.tree.questions import question
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.jobs import Workers
from game.ui.menu import menu
from game.ui.page import Page, card, narrate, pseudocode
from game.ui.timeline import Timeline
from game.ui.viewport import Viewport
from learners.tables.table import Table
from learners.trees.examining import Examination, Trial
from learners.trees.settings import Criterion

_CODE = ("call", "leaf", "entropy", "try", "gains", "split")
_LINES = {
    Phase.COUNT: 0,
    Phase.LEAF: 1,
    Phase.ENTROPY: 2,
    Phase.TRY: 3,
    Phase.GAINS: 4,
    Phase.SPLIT: 5,
}


def _examined(key: tuple[Growth, Step]) -> tuple[Growth, Step, Examination]:
    growth, step = key
    return growth, step, growth.examine(growth.order[step.place])


class GrowView:
    def __init__(self, workers: Workers) -> None:
        self.growths, self.examinations = Study(workers, Growth), Study(workers, _examined)
        self.criterion, self.stride = Criterion.GAIN, "calculation"
        self.timeline = Timeline(seconds_per_step=3)
        self.viewport, self.folds = Viewport(LARGEST), Folds()
        self._steps: list[Step] = []
        self._name = ""

    def draw(self, ui: Ui, page: Page, table: Table) -> None:
        controls = self._draw_menus(ui, page.controls)
        if (growth := self.growths.get(ui, page, (table, self.criterion))) is None:
            return
        self._keep_place(growth)
        key = growth, self._steps[self.timeline.advance(ui)]
        self.timeline.draw(ui, controls)
        if not (
            shown := _examined(key) if growth.is_instant else self.examinations.get(ui, page, key)
        ):
            return
        growth, step, found = shown
        following = self._steps[min(self.timeline.position + 1, self.timeline.last)]
        ui.script.question = partial(question, ui, growth, step, found, following)
        trials = growth.shown_trials(found)
        trial = trials[step.trial] if step.phase is Phase.TRY and step.trial < len(trials) else None
        done = step.phase is Phase.DONE
        panel, stage = page.stage.cut_right(min(680, 0.465 * page.stage.w), 12)
        stage = page.stage if done else stage
        build = partial(self._figure, growth, step, found, trial)
        moment, focus = (growth, step, self.folds.state), None if done else growth.order[step.place]
        draw_tree(ui, stage, self.viewport, growth.model.table, moment, build, focus)
        ui.shortcut("l", ui.say("tree.unfold"), self.folds.toggle_all)
        if not done:
            code, sums = panel.cut_top(236, 10)
            pseudocode(
                ui, code, [ui.say(f"tree.code.{line}") for line in _CODE], _LINES[step.phase]
            )
            _draw_sums(ui, card(ui, sums).inset(0, -6), growth, step, found, trial)
        narrate(ui, page, ui.say(sentence(growth, step, found, trial)))

    def _draw_menus(self, ui: Ui, box: Box) -> Box:
        criterion, rest = box.cut_right(190, 10)
        stride, rest = rest.cut_right(240, 16)
        names = {each: ui.say(f"tree.criterion.{each}") for each in Criterion}
        keys = "c", ui.say("tree.criterion.title")
        menu(
            ui,
            "criterion",
            criterion,
            names,
            self.criterion,
            partial(setattr, self, "criterion"),
            keys=keys,
        )
        strides = {each: ui.say(f"tree.stride.{each}") for each in ("calculation", "node", "level")}
        keys = "s", ui.say("tree.stride.title")
        menu(
            ui, "stride", stride, strides, self.stride, partial(setattr, self, "stride"), keys=keys
        )
        return rest

    def _keep_place(self, growth: Growth) -> None:
        """Stay at the same node through an edit or a change of stride; a new table starts over."""
        old, steps = self._steps, growth.steps[self.stride]
        if steps is old:
            return
        same_table, position = self._name == growth.model.table.name, self.timeline.position
        self._steps, self._name, self.folds = steps, growth.model.table.name, Folds()
        self.timeline.resize(len(steps))
        chapters = [place for place, step in enumerate(steps) if step.phase is Phase.COUNT]
        self.timeline.chapters = chapters[1:] if len(chapters) < 40 else ()
        if not (old and same_table):
            self.timeline.go(0)
        elif old[position].phase is Phase.DONE:
            self.timeline.go(self.timeline.last)
        elif old[position] in steps:
            self.timeline.go(steps.index(old[position]))
        else:
            self.timeline.go(bisect_left(steps, old[position].place, key=lambda step: step.place))

    def _figure(
        self, growth: Growth, step: Step, found: Examination, trial: Trial | None
    ) -> Figure:
        model, node, done = growth.model, growth.order[step.place], step.phase is Phase.DONE

        def is_decided(other: int) -> bool:
            return done or growth.place_of.get(other, len(growth.order)) < step.place + step.settles

        path = () if done else model.tree.path_to(node)[: None if step.settles else -1]
        figures = self.folds.figures(model, is_decided, path)
        for other, figure in figures.items():
            if growth.has_tokens and figure.kind != "test":
                figure.tokens = growth.examine(other).sample
        if node in figures and not done:
            figures[node].lit = True
            if trial:
                _try_out(figures[node], growth, found, trial)
        return figures[0]


def _try_out(figure: Figure, growth: Growth, found: Examination, trial: Trial) -> None:
    table, test = growth.model.table, trial.test
    figure.kind, figure.title = "trial", short(table.attributes[test.attribute].name, 20) + "?"
    figure.tokens, figure.counts, figure.caption = None, None, ""
    for branch, counts in enumerate(trial.counts[:MOST_BRANCHES]):
        tokens = test.part(growth.model.data, found.sample, branch) if growth.has_tokens else None
        way, caption = way_text(table, test, branch), tally(table, counts)
        figure.children.append(
            Figure((figure.key, branch), "open", "", way, 0, counts, tokens, caption)
        )
    figure.children += left_out(figure.key, len(trial.counts) - MOST_BRANCHES)


def _draw_sums(
    ui: Ui, box: Box, growth: Growth, step: Step, found: Examination, trial: Trial | None
) -> None:
    table, criterion = growth.model.table, growth.model.settings.criterion
    gini = criterion is Criterion.GINI
    if step.phase is Phase.ENTROPY and not ui.script.asking:
        arithmetic.draw_impurity(ui, box, table, found.counts, gini)
    elif trial:
        arithmetic.draw_gain(ui, box, table, trial, float(found.counts.sum()), gini)
    elif step.phase in (Phase.GAINS, Phase.TRY):
        heading, bars = box.cut_top(48, 4)
        ui.text(ui.say(f"tree.criterion.{criterion}"), heading, bold=True)
        arithmetic.draw_gains(
            ui,
            bars,
            table,
            growth.shown_trials(found),
            found.best,
            criterion is Criterion.GAIN_RATIO,
        )
    else:
        tested = found.best.test.attribute if found.best and step.phase is Phase.SPLIT else 0
        arithmetic.draw_rows(ui, box, table, found.sample, tested)
