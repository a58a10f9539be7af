"""The dialog that seats the players."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.checkers.evaluator import Evaluator, shipped_evaluator
from game.checkers.position import Piece, Side
from game.screens.board.art import draw_piece
from game.screens.board.names import side_name
from game.screens.play.picker import Picker
from game.screens.play.sitting import CHAMPION, LEVELS_BY_NAME, Computer, Players, Source
from game.ui.controls import Action
from game.ui.dialog import confirm_button, form, form_height, sheet
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.menu import menu
from game.ui.page import card
from game.ui.theme import CONTROL_HEIGHT, GAP, NARRATION
from game.ui.widgets import choices
from game.ui.wording import Phrase

_BROWSE = "/"  # no file can have this name


def usual_computer() -> Computer:
    return Computer("casual", "", shipped_evaluator())


def _usual_for(level: str) -> str:
    return CHAMPION if LEVELS_BY_NAME[level].champion else ""


def evaluator_title(name: str) -> Phrase:
    if name == CHAMPION:
        return Phrase("play.champion")
    return Phrase("play.named_evaluator", name=name) if name else Phrase("play.shipped_evaluator")


def computer_title(computer: Computer) -> Phrase:
    level = Phrase(f"play.level.{computer.level_name}")
    return Phrase("play.seat", level=level, evaluator=evaluator_title(computer.evaluator_name))


class NewGame:
    def __init__(
        self,
        players: Players,
        trained: dict[str, Evaluator | Path],
        picker: Picker,
        start: Callable[[Players], object],
    ) -> None:
        self.picker, self.start = picker, start
        usual = players.red or players.black or usual_computer()
        self.computers = {side: players.of(side) or usual for side in Side}
        self.is_person = {side: side in players.people for side in Side}
        seated = {c.evaluator_name: c.source for c in self.computers.values()}
        shipped: dict[str, Source] = {"": shipped_evaluator(), CHAMPION: None}
        self.evaluators = shipped | seated | trained

    def draw(self, ui: Ui, close: Action) -> None:
        confirm = confirm_button(ui.say("play.start"), self._start, close)
        content = sheet(ui, ui.say("play.new_game"), 1240, form_height(4) + 48, close, confirm)
        for side, box in zip(Side, content.columns(2, GAP), strict=True):
            self._draw_seat(ui, side, card(ui, box).inset(0, 8))

    def _draw_seat(self, ui: Ui, side: Side, box: Box) -> None:
        heading, box = box.cut_top(CONTROL_HEIGHT, 18)
        piece, heading = heading.cut_left(64, 12)
        draw_piece(ui, Piece(side, king=False), piece.centre, 72)
        ui.text(ui.say(side_name(side)), heading, NARRATION, bold=True)
        kind, box = box.cut_top(CONTROL_HEIGHT, 18)
        kinds = {True: ui.say("play.person"), False: ui.say("play.computer")}
        choose_kind = partial(self.is_person.__setitem__, side)
        choices(ui, ("kind", side), kind, kinds, self.is_person[side], choose_kind)
        if self.is_person[side]:
            ui.paragraph(
                ui.say("play.person_note"), box, colour=ui.theme.muted, middle=True, align="centre"
            )
            return
        computer = self.computers[side]

        def seat(name: str, source: Source) -> None:
            self.evaluators[name] = source
            self.computers[side] = self.computers[side].playing_by(name, source)

        def change_evaluator(name: str) -> None:
            if name == _BROWSE:
                self.picker.browse_for_champion(seat)
            else:
                seat(name, self.evaluators[name])

        def change_level(name: str) -> None:
            """The evaluator follows the level, unless another than the usual one was chosen."""
            self.computers[side] = replace(computer, level_name=name)
            if computer.evaluator_name == _usual_for(computer.level_name):
                change_evaluator(_usual_for(name))

        level, evaluator = form(ui, box, [ui.say("play.level_label"), ui.say("play.evaluator")])
        levels = {name: ui.say(f"play.level.{name}") for name in LEVELS_BY_NAME}
        menu(ui, ("level", side), level, levels, computer.level_name, change_level)
        menu(
            ui,
            ("evaluator", side),
            evaluator,
            {name: ui.say(evaluator_title(name)) for name in self.evaluators}
            | {_BROWSE: ui.say("play.champion_file.browse")},
            computer.evaluator_name,
            change_evaluator,
        )

    def _start(self) -> None:
        self.start(Players(*(None if self.is_person[s] else self.computers[s] for s in Side)))
