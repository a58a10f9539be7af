"""The Train screen: keeps the run, and shows the view that is chosen."""

from game.checkers.settings import TrainingSettings
from game.checkers.training.run import Run
from game.screens.shell.app import App
from game.screens.train.session import Session
from game.screens.train.watch import Watch
from game.ui.frame import Ui
from game.ui.page import Page

_FILE = "training.json"
_SAVE_EVERY = 1.0  # seconds, while games go by faster than that


class Train:
    def __init__(self, app: App) -> None:
        self.app = app
        self.session = Session(app.workers, self._keep)
        self.session.open(app.keeper.restore(_FILE, Run) or TrainingSettings())
        self.watch = Watch(app, self.session)
        self._saved_at = 0.0

    def open_run(self, run: Run) -> None:
        self.session.open(run)

    def draw(self, ui: Ui, page: Page) -> None:
        self.watch.draw(ui, page)

    def leave(self) -> None:
        self.session.set_pace(False, self.session.speed)

    def _keep(self, run: Run) -> None:
        now = self.app.ui.motion.now
        if not self.session.racing or now >= self._saved_at + _SAVE_EVERY:
            self._saved_at = now
            self.app.keeper.keep(_FILE, run)


def open_screen(app: App) -> Train:
    return Train(app)
