"""The Tree screen."""

from game.screens.shell.app import App
from game.screens.table.learner_screen import LearnerScreen
from game.screens.tree.biases import BiasesView
from game.screens.tree.choose import ChooseView
from game.screens.tree.entropy import EntropyView
from game.screens.tree.grow import GrowView
from game.screens.tree.overfitting import OverfittingView
from game.screens.tree.use import UseView


class Trees(LearnerScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, "tree")
        self.tab, grow = "grow", GrowView(app.workers)
        self.views = {
            "grow": grow,
            "choose": ChooseView(self),
            "entropy": EntropyView(),
            "use": UseView(app.workers, lambda: grow.criterion),
            "overfitting": OverfittingView(app.workers),
            "biases": BiasesView(app.workers),
        }


def open_screen(app: App) -> Trees:
    return Trees(app)
