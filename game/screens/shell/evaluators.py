"""The evaluators that the user has trained: one file each in the saves folder."""

from functools import partial

from game import storage
from game.checkers.evaluator import Evaluator
from game.screens.shell.app import App
from game.screens.shell.naming import ask_for_name
from game.ui.wording import Phrase

_FOLDER = "evaluators"


def trained_evaluators(app: App) -> dict[str, Evaluator]:
    found = {}
    for path in sorted((app.keeper.folder / _FOLDER).glob("*.json")):
        if evaluator := app.keeper.restore(f"{_FOLDER}/{path.name}", Evaluator):
            found[path.stem] = evaluator
    return found


def ask_to_save_evaluator(app: App, evaluator: Evaluator, suggestion: str) -> None:
    write = partial(storage.save, document=evaluator)
    ask_for_name(app, Phrase("common.saves.evaluator"), _FOLDER, suggestion, ".json", write)
