"""The dialog that makes a table from a known concept."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.ui.controls import Action
from game.ui.dialog import confirm_button, form, form_height, sheet
from game.ui.frame import Ui
from game.ui.numerals import percent
from game.ui.widgets import choices, dial
from learners.tables.generator import CONCEPTS, generate
from learners.tables.table import Table

_DIALS: dict[str, dict[Any, str]] = {
    "rows": {rows: f"{rows:,}" for rows in (10, 20, 50, 100, 200, 500, 1000, 10_000, 100_000)},
    "noise": {step / 20: percent(step / 20) for step in range(11)},
    "seed": {seed: str(seed) for seed in range(21)},
}


class GeneratorDialog:
    def __init__(self, accept: Callable[[Table], object]) -> None:
        self.accept = accept
        self.values: dict[str, Any] = {
            "concept": "disjunction",
            "rows": 50,
            "noise": 0.0,
            "seed": 0,
        }

    def draw(self, ui: Ui, close: Action) -> None:
        values = self.values
        confirm = confirm_button(
            ui.say("table.open"), lambda: self.accept(generate(**values)), close
        )
        content = sheet(ui, ui.say("table.generator.title"), 900, form_height(4), close, confirm)
        places = form(ui, content, [ui.say(f"table.generator.{name}") for name in values])
        for name, place in zip(values, places, strict=True):
            choose = partial(values.__setitem__, name)
            if name in _DIALS:
                dial(ui, name, place, _DIALS[name], values[name], choose, 120)
            else:
                concepts = {each: ui.say(f"table.generator.{each}") for each in CONCEPTS}
                choices(ui, name, place, concepts, values[name], choose)
