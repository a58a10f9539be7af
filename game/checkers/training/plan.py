"""A run's settings, in a shape that compiled code can read."""

from typing import NamedTuple, Self

import numpy as np

from game.checkers.evaluator import Evaluator
from game.checkers.kernels.value import Hypothesis
from game.checkers.settings import Boards, Experience, TrainingSettings
from learners.arrays import Ints
from learners.lms.updates import Rule

# The teacher counts material, with a king worth a man and a half. Its search does the rest.
TEACHER = Evaluator(weights=(0.0, 2.0, -2.0, 1.0, -1.0, 0.0, 0.0))

INITIAL_BOARD, NEW_BOARD, VARIATION = range(3)
RESULTS, RIGHT_MOVES, ANSWERS = range(3)
_STARTS = {Experience.NEW_BOARDS: NEW_BOARD, Experience.VARIATIONS: VARIATION}
_FEEDBACK = {Experience.TEACHER: RIGHT_MOVES, Experience.QUESTIONS: ANSWERS}
_EXPLORATION = {Experience.VARIATIONS: 0.0, Experience.WEAK_GAMES: 1.0}


class Plan(NamedTuple):
    seed: int
    opening: int
    start: int  # what the Experiment Generator proposes
    exploration: float
    lookahead: int
    teacher_plays: bool
    teacher: Hypothesis
    teacher_depth: int
    feedback: int  # what the Critic has to go on
    boards_before: bool
    without: Ints
    rule: Rule

    @classmethod
    def of(cls, settings: TrainingSettings) -> Self:
        kind = settings.experience
        return cls(
            seed=settings.seed,
            opening=settings.opening,
            start=_STARTS.get(kind, INITIAL_BOARD),
            exploration=float(_EXPLORATION.get(kind, settings.exploration)),
            lookahead=settings.lookahead,
            teacher_plays=kind in (Experience.TEACHER, Experience.GAMES),
            teacher=Hypothesis.of(TEACHER),
            teacher_depth=settings.teacher_depth,
            feedback=_FEEDBACK.get(kind, RESULTS),
            boards_before=settings.boards == Boards.BEFORE,
            without=np.array(settings.without, np.int64),
            rule=Rule.of(settings.update, settings.learning_rate),
        )
