"""The evaluators that the user has trained: one file each in the saves folder."""

from functools import partial
from pathlib import Path

from game import storage
from game.checkers.evaluator import Evaluator
from game.screens.shell.app import App
from game.screens.shell.files import CHAMPION_SUFFIX
from game.screens.shell.naming import ask_for_name
from game.ui.wording import Phrase

FOLDER = "evaluators"


def trained_evaluators(app: App) -> dict[str, Evaluator | Path]:
    """A champion is given by its path, as it takes a moment to load."""
    found: dict[str, Evaluator | Path] = {}
    for path in sorted((app.keeper.folder / FOLDER).glob("*.json")):
        if evaluator := app.keeper.restore(f"{FOLDER}/{path.name}", Evaluator):
            found[path.stem] = evaluator
    champions = sorted((app.keeper.folder / FOLDER).glob(f"*{CHAMPION_SUFFIX}"))
    return found | {path.name: path.absolute() for path in champions}


def ask_to_save_evaluator(app: App, evaluator: Evaluator, suggestion: str) -> None:
    write = partial(storage.save, document=evaluator)
    ask_for_name(app, Phrase("common.saves.evaluator"), FOLDER, suggestion, ".json", write)
