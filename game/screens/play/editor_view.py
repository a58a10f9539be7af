"""The Set up tab: any position, made by placing, dragging and removing pieces."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import product

from game.checkers.fen import format_fen
from game.checkers.position import CROWNING_ROW, START, Piece, Position, Side
from game.checkers.record import Game
from game.checkers.rules import legal_moves
from game.screens.board.art import draw_piece
from game.screens.board.grid import Grid
from game.screens.board.names import side_name
from game.screens.board.view import Scene, draw_board
from game.screens.play.layout import beside_board
from game.screens.play.subject import Subject
from game.ui.controls import Action, Region
from game.ui.frame import Ui
from game.ui.geometry import Box, Point
from game.ui.page import Page, card, narrate
from game.ui.theme import CONTENT, CONTROL_HEIGHT
from game.ui.widgets import Button, buttons, choices
from game.ui.wording import Phrase

_PIECES = [Piece(side, king) for side, king in product(Side, (False, True))]
_ARMY = START.black.bit_count()


def objection(position: Position) -> Phrase | None:
    """Why no game can be played from this position."""
    for side, squares in (Side.BLACK, position.black), (Side.RED, position.red):
        if not squares:
            return Phrase("editor.no_pieces", side=side_name(side))
        if (count := squares.bit_count()) > _ARMY:
            return Phrase("editor.too_many", side=side_name(side), count=count, most=_ARMY)
    if not legal_moves(position):
        return Phrase("editor.no_move", side=side_name(position.turn))
    return None


class EditorView:
    def __init__(
        self, play_from: Callable[[Game], object], analyse: Action, copy: Action, paste: Action
    ) -> None:
        self.play_from, self.analyse, self.copy, self.paste = play_from, analyse, copy, paste
        self.position, self.bottom = START, Side.BLACK
        self.tool: Piece | None = _PIECES[0]  # None rubs out
        self.history: list[Position] = []
        self._lifted: int | None = None
        self._carried: Piece | None = None

    @property
    def subject(self) -> Subject:
        return Subject(Game(self.position), 0, self.bottom)

    def change(self, position: Position) -> None:
        if position != self.position:
            self.history.append(self.position)
            self.position = position

    def draw(self, ui: Ui, page: Page) -> None:
        _, board, panel = beside_board(page)
        grid, fault = Grid.fitted(board, self.bottom), objection(self.position)
        palette, panel = panel.cut_top(min(340, 0.43 * panel.h), 16)
        turn, fen = panel.cut_top(CONTROL_HEIGHT + 80, 16)
        self._draw_palette(ui, card(ui, palette, ui.say("editor.pieces")), grid)
        sides = {side: ui.say(side_name(side)) for side in Side}
        place = card(ui, turn, ui.say("editor.turn")).cut_top(CONTROL_HEIGHT)[0]
        choices(ui, "turn", place, sides, self.position.turn, self._give_move_to)
        pass_move = partial(self._give_move_to, self.position.turn.other)
        ui.shortcut("t", ui.say("editor.turn"), pass_move)
        self._draw_fen(ui, card(ui, fen, "FEN"))
        narrate(ui, page, ui.say(fault or "editor.how"), warning=bool(fault))
        self._draw_controls(ui, page.controls, playable=not fault)
        press, release = partial(self._press, grid), partial(self._release, grid)
        ui.region(Region("board", grid.area, press=press, release=release))
        scene, pointer = Scene(self.position.pieces()), ui.controls.pointer
        if ui.controls.held is None:
            self._lifted = self._carried = None
        if self._lifted in scene.pieces and self._lifted:
            scene = replace(scene, held=(self._lifted, pointer))
        draw_board(ui, "play", grid, scene, hop_seconds=0.2)
        if self._carried:
            draw_piece(ui, self._carried, pointer, grid.cell * 1.15)

    def _give_move_to(self, side: Side) -> None:
        self.change(replace(self.position, turn=side))

    def _put(self, square: int | None, piece: Piece | None, vacated: int | None = None) -> None:
        """A man that is put on its crowning row is crowned, as it would be in a game."""
        pieces = {at: p for at, p in self.position.pieces().items() if at not in (square, vacated)}
        if square and piece:
            pieces[square] = Piece(piece.side, piece.king or square in CROWNING_ROW[piece.side])
        self.change(Position.of(pieces, self.position.turn))

    def _press(self, grid: Grid, point: Point) -> None:
        square = grid.square_at(point)
        if square in self.position.pieces():
            self._lifted = square
        else:
            self._put(square, self.tool)

    def _release(self, grid: Grid, point: Point) -> None:
        lifted, square, before = self._lifted, grid.square_at(point), self.position
        self._lifted = None
        if lifted is None or (square is None and grid.area.holds(point)):
            return
        if square != lifted:
            self._put(square, before.pieces().get(lifted), vacated=lifted)
            return
        self._put(square, self.tool)
        if self.position == before:
            self._put(square, None)

    def _draw_palette(self, ui: Ui, box: Box, grid: Grid) -> None:
        theme = ui.theme
        bin_place, pieces = box.cut_right((box.w - 24) / 3, 12)
        cells = [cell for row in pieces.rows(2, 12) for cell in row.columns(2, 12)]
        ui.shortcut("1 2 3 4 5", ui.say("editor.choose"), None)

        def take(tool: Piece | None, _: Point) -> None:
            self.tool = self._carried = tool

        def drop(point: Point) -> None:
            self._carried = None
            self._put(grid.square_at(point), self.tool)

        tools = zip([*_PIECES, None], [*cells, bin_place], strict=True)
        for number, (tool, cell) in enumerate(tools, start=1):
            choose = partial(setattr, self, "tool", tool)
            ui.shortcut(str(number), "", choose)
            region = Region(("tool", number), cell, choose, partial(take, tool), release=drop)
            if ui.region(region) and tool != self.tool:
                ui.panel(cell, theme.well)
            elif tool == self.tool:
                ui.panel(cell, theme.tint, theme.accent, stroke=4)
            if tool:
                draw_piece(ui, tool, cell.centre, min(112, cell.h))
            else:
                icon, words = cell.centred(cell.w, 110).rows([3, 2])
                ui.icon("bin", icon.centre, theme.ink, 56)
                ui.text(ui.say("editor.remove"), words, CONTENT, align="centre")

    def _draw_fen(self, ui: Ui, box: Box) -> None:
        row, words = box.cut_bottom(CONTROL_HEIGHT, 4)
        spaced = format_fen(self.position).replace(",", ", ")
        ui.paragraph(spaced, words, CONTENT, ui.theme.muted, may_cut=True)
        copy, paste = ui.say("editor.copy"), ui.say("editor.paste")
        buttons(ui, row, [Button(copy, self.copy), Button(paste, self.paste)])

    def _draw_controls(self, ui: Ui, box: Box, playable: bool) -> None:
        def undo() -> None:
            self.position = self.history.pop()

        clear = partial(self.change, Position.of({}, self.position.turn))
        flip = partial(setattr, self, "bottom", self.bottom.other)
        row = [
            Button(ui.say("editor.start"), partial(self.change, START), "reset", "home"),
            Button(ui.say("editor.clear"), clear, "bin", "delete"),
            Button(ui.say("editor.undo"), undo if self.history else None, "undo", "ctrl+z left"),
            Button(ui.say("play.flip"), flip, "flip", "f"),
        ]
        play = (lambda: self.play_from(Game(self.position))) if playable else None
        ways_on = [
            Button(ui.say("analysis.analyse"), self.analyse if playable else None, keys="a"),
            Button(ui.say("games.play_from"), play, keys="p", look="primary"),
        ]
        buttons(ui, buttons(ui, box, row), ways_on, from_right=True)
