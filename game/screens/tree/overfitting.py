"""Noise makes a tree grow past what helps, and pruning cuts it back."""

from dataclasses import dataclass
from functools import partial

from game.screens.table.study import Study
from game.screens.tree.drawing import draw_tree
from game.screens.tree.figures import Figure, Folds
from game.ui.axes import Linear
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.jobs import Workers
from game.ui.menu import menu
from game.ui.numerals import number, percent
from game.ui.page import Page, card, narrate
from game.ui.plot import Plot, Series, legend
from game.ui.theme import GAP
from game.ui.timeline import Timeline
from game.ui.viewport import Viewport
from game.ui.widgets import dial
from learners.tables.generator import generate
from learners.tables.table import Table
from learners.trees import overfitting, pruning
from learners.trees.data import Data
from learners.trees.model import Model
from learners.trees.overfitting import Stage
from learners.trees.settings import Pruning, Settings

TRAINING_ROWS, PRUNING_ROWS, TEST_ROWS = 200, 200, 5000
NOISES = [step / 20 for step in range(8)]
_METHODS = (Pruning.REDUCED_ERROR, Pruning.PESSIMISTIC)


@dataclass(frozen=True, eq=False)
class _Experiment:
    model: Model
    method: Pruning
    grown: list[Stage]
    cuts: pruning.Cuts
    pruned: list[Stage]

    @classmethod
    def of(cls, key: tuple[float, Pruning]) -> "_Experiment":
        noise, method = key

        def more(rows: int, seed: int) -> Data:
            table = generate(rows, noise, seed)
            return Data.of(table.attributes, table.labels)

        model = Model.of(generate(TRAINING_ROWS, noise), Settings())
        tree, sets = model.tree, [model.data, more(TEST_ROWS, seed=2)]
        if method is Pruning.REDUCED_ERROR:
            cuts = pruning.reduced_error_cuts(tree, more(PRUNING_ROWS, seed=1))
        else:
            cuts = pruning.pessimistic_cuts(tree)
        return cls(
            model,
            method,
            overfitting.growth(tree, sets),
            cuts,
            overfitting.pruning_stages(tree, cuts, sets),
        )


class OverfittingView:
    def __init__(self, workers: Workers) -> None:
        self.experiments = Study(workers, _Experiment.of)
        self.noise, self.method = 0.15, Pruning.REDUCED_ERROR
        self.timeline, self.viewport = Timeline(seconds_per_step=0.4), Viewport()
        self._shown: _Experiment | None = None

    def draw(self, ui: Ui, page: Page, table: Table) -> None:
        knobs, stage = page.stage.cut_top(52, 10)
        self._draw_knobs(ui, knobs)
        if (
            trial := self.experiments.get(ui, page._replace(stage=stage), (self.noise, self.method))
        ) is None:
            return
        full = len(trial.grown) - 1
        if trial is not self._shown:
            self._shown, self.timeline.chapters = trial, (full,)
            self.timeline.resize(len(trial.grown) + len(trial.pruned))
            self.timeline.go(full)
        step = self.timeline.advance(ui)
        grown, pruned = trial.grown[: step + 1], trial.pruned[: max(0, step - full)]
        picture, plot = stage.columns([4, 5], GAP)

        def build() -> Figure:
            split, cut = {stage.node for stage in grown}, {stage.node for stage in pruned}
            figures = Folds(room=10**4).figures(
                trial.model, is_cut=lambda n: n in cut or n not in split
            )
            if (latest := (pruned or grown)[-1].node) in figures and step != full:
                figures[latest].lit = True
            return figures[0]

        draw_tree(ui, picture, self.viewport, trial.model.table, (trial, step), build, dots=True)
        _draw_curves(ui, plot, trial, grown, pruned)
        narrate(ui, page, _sentence(ui, trial, grown, pruned))
        self.timeline.draw(ui, page.controls)

    def _draw_knobs(self, ui: Ui, box: Box) -> None:
        method, noise = box.cut_right(400, 40)
        noises = {each: ui.say("tree.overfit.noise", share=percent(each)) for each in NOISES}
        dial(
            ui,
            "noise",
            noise.cut_left(760)[0],
            noises,
            self.noise,
            partial(setattr, self, "noise"),
            260,
        )
        place = NOISES.index(self.noise)
        for key, name, to in (
            ("up", "more", min(place + 1, len(NOISES) - 1)),
            ("down", "less", max(0, place - 1)),
        ):
            ui.shortcut(
                key, ui.say(f"tree.overfit.{name}"), partial(setattr, self, "noise", NOISES[to])
            )
        names = {each: ui.say(f"tree.overfit.{each}") for each in _METHODS}
        menu(ui, "method", method, names, self.method, partial(setattr, self, "method"))


def _draw_curves(
    ui: Ui, box: Box, trial: _Experiment, grown: list[Stage], pruned: list[Stage]
) -> None:
    def series(name: str, stages: list[Stage], which: int, style: int) -> Series:
        label = f"{ui.say(f'tree.overfit.{name}')} {percent(stages[-1].accuracies[which])}"
        return Series(label, [(stage.size, stage.accuracies[which]) for stage in stages], style)

    lines = [series("training", grown, 0, 0), series("test", grown, 1, 1)]
    lines += [series("pruned", [grown[-1], *pruned], 1, 2)] if pruned else []
    inside = card(ui, box, ui.say("tree.overfit.accuracy"))
    legend(ui, inside, lines)
    lowest = min(min(stage.accuracies) for stage in trial.grown + trial.pruned)
    axes = Linear(0, trial.grown[-1].size * 1.04), Linear(min(0.5, lowest), 1, percent)
    Plot(ui, inside.cut_top(72)[1], *axes, ui.say("tree.overfit.size")).draw(lines)


def _sentence(ui: Ui, trial: _Experiment, grown: list[Stage], pruned: list[Stage]) -> str:
    now, full = (pruned or grown)[-1], trial.grown[-1]
    peak = max(trial.grown, key=lambda stage: stage.accuracies[1])
    facts = {
        "size": now.size,
        "training": percent(now.accuracies[0]),
        "test": percent(now.accuracies[1]),
    }
    if len(pruned) == len(trial.pruned) > 0:
        return ui.say(
            "tree.overfit.finished", before=percent(full.accuracies[1]), full=full.size, **facts
        )
    if pruned:
        places = 0 if trial.method is Pruning.REDUCED_ERROR else 2
        leaf, subtree = (number(errors[len(pruned) - 1], places) for errors in trial.cuts[1:])
        return ui.say(f"tree.overfit.cut_{trial.method}", leaf=leaf, subtree=subtree)
    if now is not full:
        return ui.say("tree.overfit.growing", **facts)
    key = "overfits" if peak.accuracies[1] > full.accuracies[1] + 0.01 else "fits"
    return ui.say(f"tree.overfit.{key}", peak=percent(peak.accuracies[1]), best=peak.size, **facts)
