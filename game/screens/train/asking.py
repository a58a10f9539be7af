"""The learner asks about the board that it finds hardest, and a person or the teacher answers."""

from dataclasses import dataclass, replace
from functools import partial

from game.checkers.position import Move
from game.checkers.training.pupil import Answer, Pupil, Question
from game.checkers.yardsticks import Yardstick, measure
from game.screens.board.grid import Grid
from game.screens.board.hand import Hand
from game.screens.board.names import side_name
from game.screens.board.view import Scene, draw_board
from game.screens.board.weights import draw_weights
from game.screens.shell.app import App
from game.screens.train.curves import SHARE_AXIS
from game.ui.axes import Linear
from game.ui.frame import Ui
from game.ui.jobs import Memo
from game.ui.numerals import percent, signed
from game.ui.page import Page, card, narrate, waiting
from game.ui.plot import Plot, Series
from game.ui.theme import GAP
from game.ui.widgets import Button, buttons


@dataclass(frozen=True)
class _Turn:
    question: Question
    teachers_answer: Answer
    win_rate: float


def _prepare(pupil: Pupil) -> _Turn:
    question = pupil.question()
    score = measure(pupil.evaluator, Yardstick.RANDOM, 200)
    return _Turn(question, pupil.told_by_teacher(question), score.win_rate)


class Asking:
    def __init__(self, app: App) -> None:
        self._preparing = Memo(app.workers, _prepare)
        self._turns: dict[Pupil, _Turn] = {}
        self._start_over()

    def _start_over(self) -> None:
        self.earlier: list[tuple[Pupil, Answer]] = []  # each question that was answered and left
        self.pupil = Pupil()
        self.turn: _Turn | None = None
        self.hand: Hand | None = None
        self.answer: Answer | None = None

    def draw(self, ui: Ui, page: Page) -> None:
        pupil = self.answer.pupil if self.answer else self.pupil
        if pupil not in self._turns:
            latest = self._preparing.get(pupil)
            if latest and self._preparing.is_current(pupil):
                self._turns[pupil] = latest
        if (turn := self._turns.get(self.pupil)) and turn is not self.turn:
            self.turn, self.hand = turn, Hand(turn.question.game, self._told)
        if self.turn is None or self.hand is None:
            waiting(ui, page)
            return
        question, position = self.turn.question, self.turn.question.game.position
        asking = not self.answer and turn is not None
        so_far = dict.fromkeys([*(each for each, _ in self.earlier), self.pupil, pupil])
        win_rates = [(p.asked, self._turns[p].win_rate) for p in so_far if p in self._turns]
        board, panel = page.stage.cut_left(min(page.stage.h, page.stage.w - 620), GAP)
        weights, plot = panel.cut_top(350, 16)
        inside = card(
            ui, weights, ui.say("train.weights"), ui.say("lab.ask.answers", count=pupil.asked)
        )
        draw_weights(ui, "asking", inside, pupil.evaluator.weights)
        inside = card(ui, plot, ui.say("lab.ask.win_rate"), percent(win_rates[-1][1]))
        answers = Linear(0, 10 * (pupil.asked // 10 + 1))
        Plot(ui, inside, answers, SHARE_AXIS, ui.say("lab.ask.axis")).draw([Series("", win_rates)])
        grid = Grid.fitted(board, position.turn)
        moves = self.answer.right if self.answer else (question.best, question.rival)
        scene = Scene(position.pieces(), arrows=[move.path for move in moves])
        if asking:
            self.hand.offer(ui, grid)
            scene = self.hand.scene(replace(scene, arrows=()) if self.hand.path else scene)
        complaint = self.hand.complaint if asking else None
        narrate(
            ui,
            page,
            ui.say(complaint) if complaint else self._sentence(ui, question),
            bool(complaint),
        )
        label = "lab.ask.next" if self.answer else "lab.ask.teacher"
        teacher = partial(setattr, self, "answer", self.turn.teachers_answer) if asking else None
        row = [
            Button(ui.say("train.reset"), self._start_over, "reset", "r"),
            Button(
                ui.say("common.previous"),
                self._back if self.answer or self.earlier else None,
                "previous",
                "left pageup",
                "quiet",
                True,
            ),
            Button(
                ui.say(label),
                self._next if self.answer else teacher,
                "",
                "right pagedown space",
                "primary",
            ),
        ]
        buttons(ui, page.controls, row, from_right=True)
        draw_board(ui, "asking", grid, scene)

    def _told(self, move: Move) -> None:
        if self.turn:
            self.answer = self.pupil.told(self.turn.question, move)

    def _next(self) -> None:
        if self.answer:
            self.earlier.append((self.pupil, self.answer))
            self.pupil, self.answer = self.answer.pupil, None

    def _back(self) -> None:
        """Take the answer back or, from an open question, return to the answer before it."""
        if self.answer:
            self.answer = None
        elif self.earlier:
            self.pupil, self.answer = self.earlier.pop()
        self.turn = None  # so that the board is taken up afresh

    def _sentence(self, ui: Ui, question: Question) -> str:
        if self.answer:
            learned = self.answer.pupil.evaluator.weights != self.pupil.evaluator.weights
            right = self.answer.right
            key = "lab.ask.learned" if learned else "lab.ask.nothing"
            return ui.say(key, move=right[0], count=len(right))
        return ui.say(
            "lab.ask.question",
            side=side_name(question.game.position.turn),
            best=question.best,
            rival=question.rival,
            high=signed(question.values[0]),
            low=signed(question.values[1]),
        )
