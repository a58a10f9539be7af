"""Choosing a learner's settings, and naming a learner by how it differs from the usual one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.checkers.settings import DEFAULT_ETA, MAX_LOOKAHEAD, Boards, Experience, TrainingSettings
from game.screens.board.names import feature_name
from game.ui.controls import Action
from game.ui.dialog import confirm_button, form, form_height, sheet
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.menu import menu
from game.ui.numerals import indexed, percent, plain
from game.ui.theme import CONTENT
from game.ui.widgets import Button, dial, switch
from learners.lms.forms import UpdateForm

ETAS = tuple(float(f"{digit}e{power}") for power in range(-5, 1) for digit in (1, 2, 5))
_EXPLORATIONS = (0.0, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1.0)
_USUAL = TrainingSettings()


@dataclass
class Setup:
    settings: TrainingSettings
    games: int | None = None  # None for a single run that goes on until it is stopped
    seeds: int = 1


class SetupDialog:
    def __init__(self, title: str, setup: Setup, start: Callable[[Setup], object]) -> None:
        self.title, self.setup, self.start = title, setup, start

    def draw(self, ui: Ui, close: Action) -> None:
        names = ["update", "eta", "exploration", "lookahead", "seed", "boards"]
        names += ["experience", "seeds", "games"] if self.setup.games else []
        confirm = confirm_button(ui.say("train.start"), partial(self.start, self.setup), close)
        content = sheet(ui, ui.say(self.title), 1240, form_height(len(names)), close, confirm)
        features, knobs = content.cut_right(400, 56)
        places = form(ui, knobs, [ui.say(f"train.setup.{name}") for name in names])
        for name, place in zip(names, places, strict=True):
            self._draw_knob(ui, name, place)
        heading, features = features.cut_top(56)
        ui.text(ui.say("train.setup.features"), heading, CONTENT, ui.theme.muted)
        without = set(self.setup.settings.without)
        for index, row in enumerate(features.cut_top(6 * 60)[0].rows(6), start=1):
            label = f"{indexed('x', index)}  {ui.say(feature_name(index))}"
            toggled = tuple(sorted(without ^ {index}))
            switch(ui, row, label, index not in without, partial(self._switch, toggled))

    def _draw_knob(self, ui: Ui, name: str, box: Box) -> None:
        setup, settings = self.setup, self.setup.settings
        kinds = {"update": UpdateForm, "boards": Boards, "experience": Experience}
        if name in kinds:
            options: dict[Any, str] = {v: ui.say(f"train.{name}_name.{v}") for v in kinds[name]}
            menu(ui, name, box, options, getattr(settings, name), partial(self._change, name))
            return
        scales: dict[str, tuple[Iterable[float], Callable[[float], str], Any]] = {
            "eta": (ETAS, plain, settings.learning_rate),
            "exploration": (_EXPLORATIONS, percent, settings.exploration),
            "lookahead": (range(1, MAX_LOOKAHEAD + 1), str, settings.lookahead),
            "seed": (range(21), str, settings.seed),
            "seeds": (range(1, 11), str, setup.seeds),
            "games": ((10**power for power in range(1, 8)), "{:,}".format, setup.games),
        }
        values, label, chosen = scales[name]
        options = {value: label(value) for value in sorted({*values, chosen})}
        change = partial(setattr, setup) if name in ("seeds", "games") else self._change
        dial(ui, name, box, options, chosen, partial(change, name), name_width=130)

    def _switch(self, without: tuple[int, ...], _: bool) -> None:
        self._change("without", without)

    def _change(self, name: str, value: object) -> None:
        # Each form has its own scale of η, so a new form starts from one at which it is stable.
        changes = {name: value, "eta": None} if name == "update" else {name: value}
        self.setup.settings = replace(self.setup.settings, **changes)


def describe(ui: Ui, settings: TrainingSettings) -> str:
    parts = [
        ui.say(f"train.{name}_name.{getattr(settings, name)}")
        for name in ("experience", "update", "boards")
        if getattr(settings, name) != getattr(_USUAL, name)
    ]
    parts.append(f"η = {plain(settings.learning_rate)}")
    figures = {
        "exploration": percent(settings.exploration),
        "lookahead": settings.lookahead,
        "seed": settings.seed,
        "opening": settings.opening,
        "teacher_depth": settings.teacher_depth,
        "without": " ".join(indexed("x", feature) for feature in settings.without),
        "start": "",
    }
    parts += [
        ui.say(f"train.differs.{name}", value=figure)
        for name, figure in figures.items()
        if getattr(settings, name) != getattr(_USUAL, name)
    ]
    return " · ".join(parts)


def stable_forms(ui: Ui, choose: Callable[[UpdateForm], object]) -> list[Button]:
    """What to offer when a run has diverged: each form at its own default η."""
    return [
        Button(
            ui.say(f"train.stable.{update}", eta=plain(DEFAULT_ETA[update])),
            partial(choose, update),
            keys=str(number),
            look="primary" if number == 1 else "plain",
        )
        for number, update in enumerate((UpdateForm.NORMALISED, UpdateForm.RAW), start=1)
    ]
