"""A learner that asks about one board at a time, so that a person can be its teacher."""

from dataclasses import dataclass, replace

import numpy as np

from game.checkers import rules
from game.checkers.evaluator import ZERO, Evaluator
from game.checkers.features import explain
from game.checkers.kernels.arena import Arena, score_moves
from game.checkers.kernels.board import board_of
from game.checkers.kernels.value import Hypothesis
from game.checkers.position import Move
from game.checkers.record import Game
from game.checkers.settings import TrainingSettings
from game.checkers.training.plan import TEACHER
from game.checkers.training.state import TrainerState
from game.checkers.training.teacher import Desk, compare, pick_hardest
from game.checkers.training.trainer import Trainer
from learners.lms.dense import fit
from learners.lms.updates import Examples

_SETTINGS = TrainingSettings()


@dataclass(frozen=True)
class Question:
    game: Game  # up to the board in question
    best: Move
    rival: Move  # the next best that leaves other features
    values: tuple[float, float]  # V̂ after each of the two


@dataclass(frozen=True)
class Answer:
    pupil: "Pupil"  # as the answer has left it
    right: tuple[Move, ...]


@dataclass(frozen=True)
class Pupil:
    """A pupil never changes: each answer gives a new one."""

    evaluator: Evaluator = ZERO
    asked: int = 0

    def question(self) -> Question:
        """Play a game against itself, and pick the board on which it came nearest to a tie."""
        state = TrainerState(_SETTINGS, self.evaluator.weights, self.asked)
        game, hypothesis = (
            Trainer.resume(state).train_recorded().game,
            Hypothesis.of(self.evaluator),
        )
        desk = Desk.new(len(self.evaluator.weights))
        pick_hardest(desk, game.trace, 0, hypothesis, 1)
        game = game.up_to(int(desk.gaps.argmin()))
        seen = {m: explain(self.evaluator, rules.after(game.position, m)) for m in game.legal_moves}
        best, *others = sorted(seen, key=lambda move: -seen[move].total)
        rival = next(move for move in others if seen[move].values != seen[best].values)
        return Question(game, best, rival, (seen[best].total, seen[rival].total))

    def told(self, question: Question, move: Move) -> Answer:
        """A person names one move, which rules out only those that leave other features."""
        position = question.game.position

        def features(candidate: Move) -> tuple[float, ...]:
            return explain(self.evaluator, rules.after(position, candidate)).values

        marks = [float(features(each) == features(move)) for each in question.game.legal_moves]
        return replace(self._marked(question, marks), right=(move,))

    def told_by_teacher(self, question: Question) -> Answer:
        game, arena = question.game, Arena.new()
        moves = list(rules.packed_moves(game.position).values())
        arena.trace[: len(game.positions)] = game.trace
        arena.choices.moves[: len(moves)] = moves
        teacher, depth = Hypothesis.of(TEACHER), _SETTINGS.teacher_depth
        score_moves(arena, teacher, len(game.moves), len(moves), depth, True)
        return self._marked(question, arena.choices.scores[: len(moves)].tolist())

    def _marked(self, question: Question, marks: list[float]) -> Answer:
        position, evaluator = question.game.position, self.evaluator
        moves = rules.packed_moves(position)
        example, hypothesis = Examples.empty(1, len(evaluator.weights)), Hypothesis.of(evaluator)
        packed = np.array(list(moves.values()), np.int64)
        if compare(board_of(position), packed, np.array(marks), hypothesis, example, 0):
            eta = _SETTINGS.learning_rate
            learned = fit(example.values, example.targets, eta=eta, start=evaluator.weights)
            evaluator = Evaluator(weights=tuple(learned.weights.tolist()))
        right = tuple(move for move, mark in zip(moves, marks, strict=True) if mark == max(marks))
        return Answer(Pupil(evaluator, self.asked + 1), right)
