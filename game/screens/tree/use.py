"""The finished tree at work: one instance, its rules, its errors, and its regions."""

from collections.abc import Callable
from functools import partial

from game.screens.table.study import Study
from game.screens.tree.confusion import ConfusionPart
from game.screens.tree.regions import RegionsPart
from game.screens.tree.rules import RulesPart
from game.screens.tree.walk import WalkPart
from game.ui.frame import Ui
from game.ui.jobs import Workers
from game.ui.page import Page
from game.ui.tabs import parts
from learners.tables.table import Table
from learners.trees.model import Model
from learners.trees.settings import Criterion, Settings


class UseView:
    def __init__(self, workers: Workers, criterion: Callable[[], Criterion]) -> None:
        self._criterion, self.part = criterion, "walk"
        self.models: Study[tuple[Table, Criterion], Model] = Study(
            workers, lambda key: Model.of(key[0], Settings(key[1]))
        )
        self.parts: dict[str, WalkPart | RulesPart | ConfusionPart | RegionsPart] = {
            "walk": WalkPart(),
            "rules": RulesPart(),
            "confusion": ConfusionPart(workers),
            "regions": RegionsPart(workers),
        }

    def draw(self, ui: Ui, page: Page, table: Table) -> None:
        labels = {name: ui.say(f"tree.use.{name}") for name in self.parts}
        page = parts(ui, page, labels, self.part, partial(setattr, self, "part"))
        if model := self.models.get(ui, page, (table, self._criterion())):
            self.parts[self.part].draw(ui, page, model)
