"""What can be done with a learner, on whichever tab it was made."""

from functools import partial

from game.checkers.evaluator import Evaluator
from game.screens.shell.app import App
from game.screens.shell.evaluators import ask_to_save_evaluator
from game.ui.frame import Ui
from game.ui.widgets import Button


def save_and_play(
    ui: Ui, app: App, name: str, learner: Evaluator | None, label: str = "lab.experiments.play"
) -> list[Button]:
    """Both are greyed out while there is no learner."""
    save = play = None
    if learner:
        save = partial(ask_to_save_evaluator, app, learner, name)
        play = partial(app.show, "play", lambda screen: screen.challenge(name, learner))
    return [
        Button(ui.say("common.save"), save, "save", "s ctrl+s"),
        Button(ui.say(label), play, keys="p"),
    ]
