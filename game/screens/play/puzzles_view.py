"""The Puzzles tab: the classic endings, against a machine that resists as well as it can."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.checkers.kernels.trace import QUIET_LIMIT
from game.checkers.position import Move
from game.checkers.puzzles import MOVES_TO_HOLD, Coach, Puzzle, Standing, State, classic_puzzles
from game.checkers.record import Game
from game.screens.board.grid import Grid
from game.screens.board.hand import Hand
from game.screens.board.names import ending_phrase, side_name
from game.screens.board.view import Scene, draw_board, seconds_before_reply
from game.screens.play.layout import beside_board
from game.screens.play.move_field import MoveField
from game.screens.play.status import last_move
from game.screens.play.subject import Subject
from game.screens.shell.app import App
from game.storage import Saved
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.jobs import Memo
from game.ui.page import Page, card, narrate
from game.ui.scrolling import scrolled_rows
from game.ui.theme import CONTENT, CONTROL
from game.ui.widgets import Button, buttons, list_row
from game.ui.wording import Phrase

_FILE = "puzzles.json"


class SolvedPuzzles(Saved, frozen=True, kw_only=True):
    names: tuple[str, ...] = ()


class _Attempt(NamedTuple):
    puzzle: Puzzle
    game: Game


class PuzzlesView:
    def __init__(self, app: App) -> None:
        self.app, self.puzzles, self.field = app, classic_puzzles(), MoveField()
        self.solved = set((app.keeper.restore(_FILE, SolvedPuzzles) or SolvedPuzzles()).names)
        self._standings: Memo[_Attempt, Standing] = Memo(
            app.workers, lambda a: Coach().standing(*a)
        )
        self._attempts: dict[Puzzle, Game] = {}  # so that a look at another puzzle loses nothing
        self._must_win: dict[Puzzle, bool] = {}
        self._sound = ""
        self.choose(self.puzzles[0])

    @property
    def subject(self) -> Subject:
        return Subject(self.game, len(self.game.moves), self.puzzle.start.turn)

    def choose(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._show(self._attempts.get(puzzle) or Game(puzzle.start))

    def draw(self, ui: Ui, page: Page) -> None:
        standing = self._standing()
        if standing and standing.move and self._is_open(standing) and not self._players_turn:
            ui.motion.redraw_in(max(0.0, self._reply_at - ui.motion.now))
            if ui.motion.now >= self._reply_at:
                self._play(standing.move)
                standing = self._standing()
        if self._sound:
            ui.sounds.append(self._sound)
        game, self._sound = self.game, ""
        _, board, panel = beside_board(page)
        grid = Grid.fitted(board, self.puzzle.start.turn)
        scene = Scene.after(game.positions, game.moves, len(game.moves))
        may_move = self._players_turn and not game.outcome and self._is_open(standing)
        spoiled = bool(standing and standing.state is State.SPOILED)
        if may_move:
            self.hand.offer(ui, grid)
            if self.wants_hint and standing and standing.move:
                scene = replace(scene, arrows=[standing.move.path])
            scene = self.hand.scene(scene)
        elif spoiled and not self._players_turn:
            scene = replace(scene, badge="??")
        task, puzzles = panel.cut_top(320, 16)
        self._draw_task(ui, task, standing)
        self._draw_list(ui, card(ui, puzzles))
        complaint = self.hand.complaint
        sentence = ui.say(complaint or self._sentence(standing))
        narrate(ui, page, sentence, warning=bool(complaint) or spoiled)
        self._draw_controls(ui, page.controls, standing, may_move)
        draw_board(ui, "play", grid, scene)

    @property
    def _players_turn(self) -> bool:
        return self.game.position.turn is self.puzzle.start.turn

    @staticmethod
    def _is_open(standing: Standing | None) -> bool:
        return standing is None or standing.state in (State.ON_COURSE, State.TOO_SLOW)

    def _standing(self) -> Standing | None:
        attempt = _Attempt(self.puzzle, self.game)
        standing = self._standings.get(attempt)
        if standing is None or not self._standings.is_current(attempt):
            return None
        self._must_win[self.puzzle] = standing.must_win
        if standing.state is State.SOLVED and self.puzzle.name not in self.solved:
            self.solved.add(self.puzzle.name)
            self.app.keeper.keep(_FILE, SolvedPuzzles(names=tuple(sorted(self.solved))))
        return standing

    def _show(self, game: Game) -> None:
        self.game = self._attempts[self.puzzle] = game
        self.hand, self.wants_hint = Hand(game, self._play), False
        self.field.reset()
        last = game.moves[-1] if game.moves else None
        self._reply_at = self.app.ui.motion.now + seconds_before_reply(last)

    def _play(self, move: Move) -> None:
        self._show(self.game.played(move))
        self._sound = "capture" if move.captured else "move"

    def _undo(self) -> None:
        self._show(self.game.up_to((len(self.game.moves) - 1) // 2 * 2))

    def _draw_task(self, ui: Ui, box: Box, standing: Standing | None) -> None:
        theme, puzzle, game = ui.theme, self.puzzle, self.game
        inside = card(ui, box)
        goal, rest = inside.cut_top(56, 10)
        tally, idea = rest.cut_bottom(40)
        ui.paragraph(ui.say(f"puzzles.{puzzle.name}.idea"), idea)
        if (must_win := self._must_win.get(puzzle)) is None:
            return
        solved = standing and standing.state is State.SOLVED
        words = "solved" if solved else "to_win" if must_win else "to_draw"
        ui.panel(goal, theme.accent if solved else theme.tint)
        text = ui.say(f"puzzles.{words}", side=side_name(puzzle.start.turn))
        ui.text(text, goal, CONTENT, theme.on_accent if solved else theme.ink, "centre", True)
        if must_win:
            quiet = (len(game.recent_trace) - 1) // 2
            text = ui.say("puzzles.clock", used=quiet, most=QUIET_LIMIT // 2)
        else:
            text = ui.say("puzzles.held", used=(len(game.moves) + 1) // 2, most=MOVES_TO_HOLD)
        ui.text(text, tally, CONTROL, theme.muted)

    def _draw_list(self, ui: Ui, box: Box) -> None:
        theme, at = ui.theme, self.puzzles.index(self.puzzle)

        def draw_row(index: int, row: Box) -> None:
            puzzle = self.puzzles[index]
            list_row(ui, puzzle, row, partial(self.choose, puzzle), index == at)
            mark, words = row.inset(8, 0).cut_left(34, 8)
            if puzzle.name in self.solved:
                ui.icon("check", mark.centre, theme.accent)
            else:
                ui.circle(mark.centre, 8, None, theme.edge)
            ui.text(ui.say(f"puzzles.{puzzle.name}.title"), words, CONTENT, bold=index == at)

        scrolled_rows(ui, "puzzles", box.inset(-10, 0), len(self.puzzles), 43, draw_row, at)
        for key, name, step in ("up", "previous", -1), ("down", "next", 1):
            ui.shortcut(key, ui.say(f"puzzles.{name}"), partial(self._turn_to, step))

    def _turn_to(self, step: int) -> None:
        self.choose(self.puzzles[(self.puzzles.index(self.puzzle) + step) % len(self.puzzles)])

    def _draw_controls(self, ui: Ui, box: Box, standing: Standing | None, may_move: bool) -> None:
        state, begun = standing and standing.state, bool(self.game.moves)
        undo = self.hand.put_back if self.hand.mid_jump else self._undo if begun else None
        hint = partial(setattr, self, "wants_hint", True) if may_move else None
        again = partial(self._show, Game(self.puzzle.start)) if begun else None
        spoiled, solved = state is State.SPOILED, state is State.SOLVED
        row = [
            Button(
                ui.say("play.undo"),
                undo,
                "undo",
                "left pageup ctrl+z",
                "primary" if spoiled else "plain",
            ),
            Button(ui.say("play.hint"), hint, "hint", "h"),
            Button(ui.say("puzzles.again"), again, "reset", "home"),
            Button(
                ui.say("puzzles.next"),
                partial(self._turn_to, 1),
                "next",
                look="primary" if solved else "plain",
            ),
        ]
        rest = buttons(ui, box, row)
        if may_move:
            self.field.draw(ui, rest, self.hand.type)

    def _sentence(self, standing: Standing | None) -> Phrase:
        game, player = self.game, self.puzzle.start.turn
        if self.hand.mid_jump:
            return Phrase("play.status.mid_jump")
        if standing is None:
            return last_move(game) if game.moves else Phrase("puzzles.checking")
        state, verdict = standing.state, standing.verdict
        facts = {
            "side": side_name(player),
            "other": side_name(player.other),
            "move": game.moves[(len(game.moves) - 1) // 2 * 2] if game.moves else "",
            "count": ((verdict.plies or 0) + 1) // 2 if verdict else 0,
        }
        if game.outcome:
            second = Phrase(f"puzzles.{'done' if state is State.SOLVED else 'take_back'}")
            return Phrase("common.both", first=ending_phrase(game.outcome), second=second)
        if state is State.SOLVED:
            return Phrase("puzzles.draw_held", count=MOVES_TO_HOLD)
        if state is State.SPOILED:
            kind = "loses" if verdict and verdict.winner else "draws"
            first = Phrase(f"puzzles.{kind}{'' if standing.exact else '_by_search'}", **facts)
            return Phrase("common.both", first=first, second=Phrase("puzzles.take_back"))
        if self.wants_hint:
            return Phrase("play.status.hint", move=standing.move)
        if state is State.TOO_SLOW:
            return Phrase("puzzles.too_slow")
        if standing.exact:
            outlook = Phrase(f"puzzles.{'winning' if standing.must_win else 'holding'}", **facts)
        else:
            outlook = Phrase(f"puzzles.{'found' if verdict else 'unknown'}", **facts)
        source = Phrase(f"puzzles.{'by_table' if standing.exact else 'by_search'}", **facts)
        return Phrase(
            "common.both", first=last_move(game) if game.moves else source, second=outlook
        )
