"""The Records tab: the games of a PDN file, and the board on which one is replayed."""

from collections.abc import Callable
from functools import partial

from game.checkers.pdn.model import UNFINISHED, Record, first_ply, move_number
from game.checkers.position import Side
from game.checkers.record import Game
from game.screens.board.grid import Grid
from game.screens.board.names import side_name
from game.screens.board.view import Scene, draw_board
from game.screens.play.reader import Reader
from game.screens.play.score_sheet import draw_score_sheet
from game.screens.play.shelf import Shelf
from game.screens.play.subject import Subject
from game.ui.controls import Action
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.page import Page, card, narrate, spinner
from game.ui.scrolling import scrolled_rows
from game.ui.text_field import TextField
from game.ui.theme import CONTENT, CONTROL, CONTROL_HEIGHT, GAP
from game.ui.widgets import Button, buttons, list_row
from learners.remarks import brief

_ROW = 76
_SCORES = {"1-0": "1–0", "0-1": "0–1", "1/2-1/2": "½–½", UNFINISHED: ""}
_NO_NAMES = {"", "?", "Black", "White", "Red"}


class RecordsView:
    def __init__(self, shelf: Shelf, play_from: Callable[[Game], object], analyse: Action) -> None:
        self.shelf, self.play_from, self.analyse = shelf, play_from, analyse
        self.field = TextField(submit=self._stop_typing, limit=60)
        self.bottom = Side.BLACK

    @property
    def subject(self) -> Subject | None:
        reader = self.shelf.reader
        if reader is None or self.shelf.loading or not reader.record.has_board:
            return None
        return Subject(*reader.whole_game(), self.bottom)

    def draw(self, ui: Ui, page: Page) -> None:
        shelf = self.shelf
        if shelf.loading:
            self.field.reset()
            name, share = shelf.loading
            spinner(ui, page.stage, ui.say("games.reading", name=brief(name), share=share))
            buttons(ui, page.controls, [Button(ui.say("common.cancel"), shelf.cancel)])
            return
        shelf.search(self.field.text)
        if (reader := shelf.reader) is None:
            above, below = page.stage.rows(2, GAP)
            words = above.cut_bottom(100)[0]
            ui.paragraph(ui.say("games.empty"), words, align="centre", middle=True)
            button = Button(ui.say("games.menu.open"), shelf.browse, "folder", "enter", "primary")
            place = below.cut_top(CONTROL_HEIGHT)[0]
            button.draw(ui, place.centred(button.width(ui, place.h), place.h))
            return
        reader.timeline.advance(ui)
        board, panel = page.stage.cut_left(min(page.stage.h, page.stage.w * 0.56), GAP)
        games, moves = panel.columns(2, GAP) if page.wide else panel.cut_top(320, 16)
        self._draw_list(ui, games)
        draw_score_sheet(ui, card(ui, moves), reader)
        narrate(ui, page, _sentence(ui, reader), warning=_at_fault(reader))
        self._draw_controls(ui, page.controls, reader)
        last = reader.last_ply
        pieces = reader.position.pieces() if reader.record.has_board else {}
        scene = Scene(pieces, last.move if last else None)
        draw_board(ui, ("record", shelf.chosen), Grid.fitted(board, self.bottom), scene)

    def _draw_list(self, ui: Ui, box: Box) -> None:
        shelf, theme = self.shelf, ui.theme
        top, box = box.cut_top(CONTROL_HEIGHT, 12)
        count = ui.say("games.count", found=len(shelf.found), total=len(shelf.records))
        tally, field = top.cut_right(ui.width_of(count, CONTROL) + 8, 12)
        self.field.draw(ui, field, ui.say("games.search"))
        ui.text(count, tally, CONTROL, theme.muted, "right")
        ui.shortcut(
            "ctrl+f", ui.say("games.search"), partial(setattr, ui.controls, "focus", self.field)
        )
        ui.panel(box, theme.card, theme.rule, radius=18)
        if not shelf.found:
            ui.paragraph(ui.say("games.none_found"), box.inset(GAP), align="centre", middle=True)
            return

        def draw_row(place: int, row: Box) -> None:
            index = shelf.found[place]
            choose = partial(shelf.choose, index)
            list_row(ui, ("record", index), row, choose, index == shelf.chosen)
            _draw_record(ui, row.inset(12, 3), index, shelf.records[index])

        at = shelf.found.index(shelf.chosen)
        key = ("records", id(shelf.found))
        scrolled_rows(ui, key, box.inset(8), len(shelf.found), _ROW, draw_row, follow=at)
        for name, label, to in ("up", "previous", at - 1), ("down", "next", at + 1):
            go = partial(shelf.choose, shelf.found[to]) if 0 <= to < len(shelf.found) else None
            ui.shortcut(name, ui.say(f"games.{label}"), go)

    def _draw_controls(self, ui: Ui, box: Box, reader: Reader) -> None:
        flip = partial(setattr, self, "bottom", self.bottom.other)
        has_board = reader.record.has_board
        play = partial(self._play_from, reader) if has_board else None
        row = [
            Button(ui.say("play.flip"), flip, "flip", "f", icon_only=True),
            Button(ui.say("analysis.analyse"), self.analyse if has_board else None, keys="a"),
            Button(ui.say("games.play_from"), play, keys="p"),
        ]
        if reader.in_variation:
            row.insert(0, Button(ui.say("games.leave_variation"), reader.leave, keys="backspace"))
        reader.timeline.draw(ui, buttons(ui, box, row, from_right=True))
        ply, index = reader.last_ply, reader.timeline.position - 1
        lines = ply.variations if ply and index >= reader.branch else ()
        enter = partial(reader.enter, index, lines[0]) if lines else None
        ui.shortcut("v", ui.say("games.enter_variation"), enter)

    def _play_from(self, reader: Reader) -> None:
        game, place = reader.whole_game()
        self.play_from(game.up_to(place))

    def _stop_typing(self) -> None:
        self.shelf.app.ui.controls.focus = None


def _draw_record(ui: Ui, box: Box, index: int, record: Record) -> None:
    black, red = (brief(record.player(side)) for side in Side)
    event = brief(record.tags.get("Event", ""))
    number = ui.say("games.untitled", number=index + 1)
    if {black, red} <= _NO_NAMES:
        title, details = event or number, [number] if event else []
    else:
        title, details = (
            ui.say("games.players", black=black or "?", red=red or "?"),
            [number, event],
        )
    upper, lower = box.rows([5, 4])
    ui.text(title, upper, CONTENT, may_cut=True)
    score = ui.say("games.error") if record.fault else _SCORES[record.result]
    corner, lower = lower.cut_right(ui.width_of(score, CONTROL, bold=True) + 4, 8)
    ink = ui.theme.negative_text if record.fault else ui.theme.ink
    ui.text(score, corner, CONTROL, ink, "right", bold=True)
    ui.text(" · ".join(filter(None, details)), lower, CONTROL, ui.theme.muted, may_cut=True)


def _at_end(reader: Reader) -> bool:
    return reader.timeline.position == reader.timeline.last and not reader.in_variation


def _at_fault(reader: Reader) -> bool:
    return _at_end(reader) and reader.record.fault is not None


def _sentence(ui: Ui, reader: Reader) -> str:
    record, turn = reader.record, reader.position.turn
    if record.fault and _at_end(reader):
        return ui.say("games.faulty", fault=record.fault.told(ui.language))
    if ply := reader.last_ply:
        number = move_number(first_ply(record.start) + reader.timeline.position - 1)
        said = ui.say("games.moved", number=number, side=side_name(turn.other), move=ply.move)
    else:
        said = ui.say("games.start", side=side_name(turn))
    if _at_end(reader) and record.result != UNFINISHED:
        return f"{said} {ui.say(f'games.result.{record.result}')}"
    return said
