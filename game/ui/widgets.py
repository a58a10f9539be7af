"""Buttons, choices, switches and sliders. Each draws itself and declares what it does."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Literal, TypeVar

from game.ui.controls import Action, Region
from game.ui.frame import Ui
from game.ui.geometry import Box, Point, clamp
from game.ui.theme import CONTROL, RADIUS, SMALLEST, mix

Value = TypeVar("Value", bound=Hashable)
_ICON, _PADDING, _SPACING = 30, 20, 12


@dataclass(frozen=True)
class Button:
    label: str
    action: Action | None  # None greys it out
    icon: str = ""
    keys: str = ""
    look: Literal["plain", "primary", "quiet"] = "plain"
    icon_only: bool = False

    def width(self, ui: Ui, height: float) -> float:
        if self.icon_only:
            return height
        icon = _ICON + 8 if self.icon else 0
        return ui.width_of(self.label, CONTROL, bold=True) + icon + 2 * _PADDING

    def draw(self, ui: Ui, box: Box) -> None:
        theme = ui.theme
        key = ("button", round(box.x), round(box.y))
        pointed = ui.region(Region(key, box, click=self.action))
        if self.keys:
            ui.shortcut(self.keys, self.label, self.action)
        fill, outline, ink = {
            "plain": (theme.card, theme.edge, theme.ink),
            "primary": (theme.accent, None, theme.on_accent),
            "quiet": (None, None, theme.ink),
        }[self.look]
        if not self.action:
            fill, outline, ink = None, fill and theme.rule, theme.edge
        elif pointed:
            fill = mix(fill or theme.paper, theme.ink, 0.2 if ui.is_held(key) else 0.09)
        ui.panel(box, fill, outline)
        if self.icon_only:
            ui.icon(self.icon, box.centre, ink)
            if pointed:
                ui.overlay(partial(tooltip, ui, self.label, box))
            return
        content = box.centred(min(box.w - 8, self.width(ui, box.h) - 2 * _PADDING), box.h)
        if self.icon:
            place, content = content.cut_left(_ICON, 8)
            ui.icon(self.icon, place.centre, ink)
        ui.text(self.label, content, CONTROL, ink, bold=True)


def buttons(ui: Ui, box: Box, row: list[Button], from_right: bool = False) -> Box:
    """Draw buttons side by side at one end of the box, and return the room left."""
    widths = [button.width(ui, box.h) for button in row]
    cut = box.cut_right if from_right else box.cut_left
    strip, rest = cut(sum(widths) + _SPACING * (len(row) - 1), 2 * _SPACING)
    for button, place in zip(row, strip.columns(widths, _SPACING), strict=True):
        button.draw(ui, place)
    return rest


def tooltip(ui: Ui, text: str, about: Box) -> None:
    width = min(ui.width_of(text, SMALLEST) + 28, ui.page.w - 16)
    x = clamp(about.centre[0] - width / 2, 8, ui.page.w - width - 8)
    y = about.bottom + 8 if about.y < ui.page.h / 2 else about.y - 50
    box = Box(x, y, width, 42)
    ui.panel(box, ui.theme.ink, radius=10)
    ui.uncount(box)
    ui.text(text, box, SMALLEST, ui.theme.paper, "centre", may_cut=True)


def choices_width(ui: Ui, options: Mapping[Value, str]) -> float:
    return sum(_choice_widths(ui, options)) + 8


def choices(
    ui: Ui,
    key: Hashable,
    box: Box,
    options: Mapping[Value, str],
    chosen: Value,
    choose: Callable[[Value], object],
) -> None:
    """A row of options of which one is on."""
    theme = ui.theme
    places = dict(zip(options, box.inset(4).columns(_choice_widths(ui, options)), strict=True))
    ui.panel(box, theme.well)
    if chosen in places:
        offset, width = ui.motion.travel(key, (places[chosen].x - box.x, places[chosen].w))
        thumb = places[chosen]._replace(x=box.x + offset, w=width)
        ui.panel(thumb, theme.card, theme.accent, RADIUS - 3, 3)
    for value, place in places.items():
        pointed = ui.region(Region((key, value), place, click=partial(choose, value)))
        ink = theme.accent if value == chosen else theme.ink if pointed else theme.muted
        ui.text(options[value], place, CONTROL, ink, "centre", bold=True)


def _choice_widths(ui: Ui, options: Mapping[Value, str]) -> list[float]:
    return [ui.width_of(label, CONTROL, bold=True) + 32 for label in options.values()]


def switch(ui: Ui, box: Box, label: str, on: bool, turn: Callable[[bool], object]) -> None:
    theme, key = ui.theme, ("switch", label)
    ui.region(Region(key, box, click=lambda: turn(not on)))
    place, words = box.cut_left(62, 14)
    track = place.centred(62, 36)
    ui.panel(track, theme.accent if on else theme.edge, radius=18)
    ui.circle((track.x + 18 + 26 * ui.motion.ease(key, float(on)), track.centre[1]), 13, theme.card)
    ui.text(label, words, CONTROL)


def switch_at_right(
    ui: Ui, box: Box, label: str, on: bool, turn: Callable[[bool], object], keys: str = ""
) -> Box:
    """Returns the room left in the box."""
    place, rest = box.cut_right(76 + ui.width_of(label, CONTROL), 28)
    switch(ui, place, label, on, turn)
    if keys:
        ui.shortcut(keys, label, partial(turn, not on))
    return rest


def list_row(ui: Ui, key: Hashable, box: Box, click: Action, chosen: bool = False) -> None:
    """The ground of one entry in a list, which is worked by the arrows rather than by Tab."""
    if ui.region(Region(key, box, click=click, tab_stop=False)) or chosen:
        ui.panel(box, ui.theme.tint if chosen else ui.theme.well, radius=10)


def progress_bar(ui: Ui, track: Box, share: float) -> None:
    ui.panel(track, ui.theme.rule)
    ui.panel(track._replace(w=track.w * share), ui.theme.accent)


def dial(
    ui: Ui,
    key: Hashable,
    box: Box,
    options: Mapping[Value, str],
    chosen: Value,
    choose: Callable[[Value], object],
    name_width: float,
) -> None:
    """A slider over ordered options, with the chosen one named beside it."""
    values = list(options)
    words, track = box.cut_right(name_width, 6)
    ui.text(options[chosen], words, CONTROL, bold=True, may_cut=True)
    slider(ui, key, track, values.index(chosen), len(values) - 1, lambda i: choose(values[i]))


def slider(
    ui: Ui,
    key: Hashable,
    box: Box,
    value: int,
    last: int,
    move: Callable[[int], object],
    origin: float = 0,
) -> Box:
    """A knob on the whole numbers from 0 to `last`. Returns its track, filled from `origin`."""
    theme = ui.theme
    track = box.centred(box.w - 32, 8)

    def move_to(point: Point) -> None:
        if (wanted := round(clamp((point[0] - track.x) / track.w, 0, 1) * last)) != value:
            move(wanted)

    def nudge(across: int, down: int) -> None:
        move(int(clamp(value + across - down, 0, last)))

    pointed = ui.region(Region(key, box, press=move_to, drag=move_to, arrows=nudge))
    share = value / max(1, last)
    eased = ui.motion.ease(key, share)
    knob, start = (track.x + track.w * s for s in (share if ui.is_held(key) else eased, origin))
    ui.panel(track, theme.rule)
    ui.panel(track._replace(x=min(knob, start), w=abs(knob - start)), theme.accent)
    ui.circle((knob, track.centre[1]), 16 if pointed else 14, theme.accent, theme.paper)
    return track
