"""The views of one screen, named along its header."""

from collections.abc import Callable, Mapping
from functools import partial

from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.page import Page
from game.ui.theme import GAP
from game.ui.widgets import choices, choices_width


def tabs(
    ui: Ui, header: Box, labels: Mapping[str, str], chosen: str, choose: Callable[[str], object]
) -> Box:
    """Draw the tabs, and return the room left in the header."""
    place, rest = header.cut_left(min(header.w, choices_width(ui, labels)), 16)
    choices(ui, "tabs", place, labels, chosen, choose)
    names = list(labels)
    for key, name, step in ("[", "previous_tab", -1), ("]", "next_tab", 1):
        neighbour = names[(names.index(chosen) + step) % len(names)]
        ui.shortcut(key, ui.say(f"common.{name}"), partial(choose, neighbour))
    return rest


def parts(
    ui: Ui, page: Page, labels: Mapping[str, str], chosen: str, choose: Callable[[str], object]
) -> Page:
    """Draw a choice among the parts of one tab, and return the page that is left."""
    place, rest = page.controls.cut_left(choices_width(ui, labels), GAP)
    choices(ui, ("parts", *labels), place, labels, chosen, choose)
    for number, (name, label) in enumerate(labels.items(), start=1):
        ui.shortcut(str(number), label, partial(choose, name))
    return page._replace(controls=rest)
