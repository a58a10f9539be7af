"""The Concepts screen."""

from game.screens.concepts.bias import BiasView
from game.screens.concepts.boundaries import BoundariesView
from game.screens.concepts.classify import ClassifyView
from game.screens.concepts.collapse import CollapseView
from game.screens.concepts.instances import InstancesView
from game.screens.concepts.rectangles import RectanglesView
from game.screens.shell.app import App
from game.screens.table.learner_screen import LearnerScreen
from learners.tables.table import Table


class Concepts(LearnerScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, "concepts")
        self.tab = "boundaries"
        self.views = {
            "boundaries": BoundariesView(self),
            "instances": InstancesView(app.workers),
            "classify": ClassifyView(app.workers),
            "collapse": CollapseView(self),
            "bias": BiasView(app.workers),
            "rectangles": RectanglesView(),
        }

    def needs_positive(self, table: Table) -> bool:
        return self.tab != "rectangles" and table.positive is None and len(table.labels.domain) != 1


def open_screen(app: App) -> Concepts:
    return Concepts(app)
