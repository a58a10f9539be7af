"""The game itself: the board to move on, what stands beside it, and the buttons below."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.checkers.position import Move
from game.screens.board.grid import Grid
from game.screens.board.hand import Hand
from game.screens.board.view import Scene, draw_board, seconds_before_reply
from game.screens.play.evaluation_bar import EvaluationBar
from game.screens.play.layout import beside_board
from game.screens.play.move_field import MoveField
from game.screens.play.move_list import draw_moves
from game.screens.play.player_card import draw_player
from game.screens.play.sitting import Sitting
from game.screens.play.status import status
from game.screens.play.thinker import Thinker
from game.screens.shell.app import App
from game.ui.controls import Action
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.page import Page, narrate
from game.ui.script import Steps
from game.ui.widgets import Button, buttons
from game.ui.wording import Phrase


class GameView:
    def __init__(
        self,
        app: App,
        thinker: Thinker,
        sitting: Sitting,
        changed: Callable[[Sitting], object],
        new_game: Action,
    ) -> None:
        self.app, self.thinker, self.changed, self.new_game = app, thinker, changed, new_game
        self.field = MoveField()
        self._sound = ""
        self.bar = EvaluationBar()
        self.paused = not sitting.players.people
        self._show(sitting)

    def begin(self, sitting: Sitting) -> None:
        self.paused = False
        self.change(sitting)

    def change(self, sitting: Sitting) -> None:
        self.thinker.stop()
        self._show(sitting)
        self.changed(sitting)

    def draw(self, ui: Ui, page: Page) -> None:
        steps = Steps(self.sitting.cursor, len(self.sitting.line.moves), 1.6, self._go)
        ui.script.offer(steps)
        if self._computer_may_move and not self.app.dialogs:
            self._let_computer_move(ui)
        if self._sound:
            ui.sounds.append(self._sound)
        sitting, self._sound = self.sitting, ""
        bar, board, panel = beside_board(page)
        grid = Grid.fitted(board, sitting.bottom)
        scene = Scene(sitting.game.position.pieces(), sitting.last_move)
        sentence = status(sitting, self._computer_may_move)
        if self._person_may_move:
            self.hand.offer(ui, grid)
            if self.wants_hint:
                hint = self.thinker.hint(sitting)
                key = "play.status.hint" if hint else "play.status.hint_coming"
                sentence = Phrase(key, move=hint and hint.move)
                scene = replace(scene, arrows=[hint.move.path] if hint else ())
            if self.hand.mid_jump:
                sentence = Phrase("play.status.mid_jump")
            scene = self.hand.scene(scene)
        outlook = None if sitting.outcome else self.thinker.outlook(sitting)
        self.bar.draw(ui, bar, sitting.game, sitting.bottom, outlook)
        top, rest = panel.cut_top(112, 16)
        bottom, moves = rest.cut_bottom(112, 16)
        draw_player(ui, top, sitting, sitting.bottom.other)
        draw_moves(ui, moves, sitting.line, sitting.cursor, self._go)
        draw_player(ui, bottom, sitting, sitting.bottom)
        complaint = self.hand.complaint
        narrate(ui, page, ui.say(complaint or sentence), warning=bool(complaint))
        self._draw_controls(ui, page.controls)
        draw_board(ui, "play", grid, scene)  # last, so that a piece in the hand is on top

    @property
    def _computer_may_move(self) -> bool:
        sitting = self.sitting
        at_rest = self.paused or sitting.outcome or not sitting.at_end
        return bool(sitting.computer_to_move) and not at_rest

    @property
    def _person_may_move(self) -> bool:
        return not self.sitting.computer_to_move and not self.sitting.outcome

    def _show(self, sitting: Sitting) -> None:
        self.sitting, self.hand = sitting, Hand(sitting.game, self._play)
        self.wants_hint = False
        self.field.reset()
        self._reply_at = self.app.ui.motion.now + seconds_before_reply(sitting.last_move)

    def _let_computer_move(self, ui: Ui) -> None:
        choice = self.thinker.choice(self.sitting)
        if ui.motion.now < self._reply_at:
            ui.motion.redraw_in(self._reply_at - ui.motion.now)
        elif choice:
            self._play(choice.move)
            ui.motion.redraw_in()

    def _play(self, move: Move) -> None:
        self.change(self.sitting.played(move))
        self._sound = "capture" if move.captured else "move"

    def _go(self, cursor: int) -> None:
        self._step(self.sitting.at(cursor))

    def _step(self, sitting: Sitting) -> None:
        self.paused = not sitting.players.people
        self.change(sitting)

    def _play_on(self) -> None:
        self.begin(self.sitting.resumed())

    def _flip(self) -> None:
        """The position stays, and so do the search, the hint and a half-made jump."""
        self.sitting = replace(self.sitting, flipped=not self.sitting.flipped)
        self.changed(self.sitting)

    def _resign(self) -> None:
        self.change(self.sitting.resignation())

    def _advance(self) -> None:
        """One move of a paused game between computers."""
        if choice := self.thinker.choice(self.sitting):
            self._play(choice.move)

    def _draw_controls(self, ui: Ui, box: Box) -> None:
        sitting, people = self.sitting, self.sitting.players.people
        undone, redone = sitting.undone(), sitting.redone()
        undo = partial(self._step, undone) if undone else None
        redo: Action | None = partial(self._step, redone) if redone else None
        waiting = sitting.computer_to_move and not sitting.outcome and not self._computer_may_move
        if waiting and not redo:
            self.thinker.choice(sitting)
            redo = self._advance
        hint = partial(setattr, self, "wants_hint", True) if self._person_may_move else None
        resign = self._resign if people else None
        row = [
            Button(
                ui.say("play.new_game"),
                self.new_game,
                "plus",
                "n",
                "primary" if sitting.outcome else "plain",
            ),
            Button(
                ui.say("play.undo"),
                self.hand.put_back if self.hand.mid_jump else undo,
                "undo",
                "left pageup ctrl+z",
            ),
            Button(ui.say("play.redo"), redo, "redo", "right pagedown ctrl+y"),
            Button(ui.say("play.hint"), hint, "hint", "h"),
            Button(ui.say("play.flip"), self._flip, "flip", "f"),
            Button(ui.say("play.resign"), None if sitting.outcome else resign, "flag", "r"),
        ]
        rest = buttons(ui, box, row)
        ui.shortcut("home", ui.say("play.to_start"), partial(self._go, 0))
        ui.shortcut("end", ui.say("play.to_end"), partial(self._go, len(sitting.line.moves)))
        if waiting:
            play_on = Button(ui.say("play.play_on"), self._play_on, "play", "space", "primary")
            buttons(ui, rest, [play_on], from_right=True)
        elif not people and not sitting.outcome:
            pause = partial(setattr, self, "paused", True)
            button = Button(ui.say("common.pause"), pause, "pause", "space", "primary")
            buttons(ui, rest, [button], from_right=True)
        elif self._person_may_move:
            self.field.draw(ui, rest, self.hand.type)
