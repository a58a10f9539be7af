"""The Train screen: a tab for each idea of the checkers learner."""

from functools import partial
from pathlib import Path
from typing import Protocol

from game.checkers.settings import TrainingSettings
from game.checkers.training.run import Run, Trial
from game.screens.shell.app import App
from game.screens.train.bowl import BowlView
from game.screens.train.credit import CreditView
from game.screens.train.experience import ExperienceView
from game.screens.train.experiments import ExperimentsView
from game.screens.train.loop import LoopView
from game.screens.train.place import Place
from game.screens.train.representations import RepresentationsView
from game.screens.train.session import Session
from game.screens.train.truth import TruthView
from game.screens.train.update import UpdateView
from game.screens.train.watch import Watch
from game.ui.frame import Ui
from game.ui.page import Page
from game.ui.tabs import tabs

_FILE = "training.json"


class View(Protocol):
    def draw(self, ui: Ui, page: Page) -> None: ...


class Train:
    wants_whole_header = True

    def __init__(self, app: App) -> None:
        self.app, self.tab = app, "watch"
        self.session = Session(app.workers, self._keep)
        self.session.open(app.keeper.restore(_FILE, Run) or Run.begin(TrainingSettings()))
        self.experience, self.experiments = ExperienceView(app), ExperimentsView(app)
        self.truth = TruthView(app.workers)
        self.features = RepresentationsView(app.workers)
        place = Place(app.workers)
        self.views: dict[str, View] = {
            "watch": Watch(app, self.session),
            "loop": LoopView(app.workers),
            "update": UpdateView(place),
            "credit": CreditView(place, partial(self.show, "update")),
            "bowl": BowlView(app.workers),
            "truth": self.truth,
            "features": self.features,
            "experience": self.experience,
            "experiments": self.experiments,
        }

    def open_trial(self, trial: Trial) -> None:
        self.show("experiments")
        self.experiments.add(trial)

    @property
    def takes_games(self) -> bool:
        """Whether a dropped PDN file is to be learned from, rather than replayed."""
        return self.tab == "experience"

    def open_games(self, file: Path) -> None:
        self.show("experience")
        self.experience.show("file")
        self.experience.from_file.shelf.open_path(file)

    def show(self, tab: str) -> None:
        self.leave()
        self.tab = tab

    def draw(self, ui: Ui, page: Page) -> None:
        labels = {name: ui.say(f"train.tab.{name}") for name in self.views}
        tabs(ui, page.header, labels, self.tab, self.show)
        self.views[self.tab].draw(ui, page)

    def leave(self) -> None:
        self.session.set_pace(False, self.session.speed)
        self.experience.leave()
        self.experiments.leave()
        self.truth.leave()
        self.features.leave()

    def _keep(self, run: Run) -> None:
        self.app.keeper.keep(_FILE, run, hurry=not self.session.racing)


def open_screen(app: App) -> Train:
    return Train(app)
