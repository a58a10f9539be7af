"""Direct feedback: boards with their right moves, in place of the Critic's estimates.

A right move gives no value to aim at, only an order. So the example is a difference: the features
after the right move less those after the learner's favourite wrong one, with V_train a margin.
"""

from typing import NamedTuple, Self

import numpy as np

from game.checkers.kernels.arena import Arena, place_of_max, score_moves
from game.checkers.kernels.board import Board
from game.checkers.kernels.jit import helper, kernel, large_helper
from game.checkers.kernels.moves import list_moves, make_move
from game.checkers.kernels.trace import LONGEST_GAME, board_at
from game.checkers.kernels.value import Hypothesis, estimate, fill_features
from game.checkers.training.plan import ANSWERS, Plan
from learners.arrays import Floats, Ints
from learners.lms.linear import predict
from learners.lms.updates import Examples

MARGIN = 10.0
QUESTIONS_PER_GAME = 8
NO_CHOICE, ASKED = np.inf, -1.0


class Desk(NamedTuple):
    """The teacher's memory. Its searches write over a trace, so it works on a copy of the game."""

    arena: Arena
    gaps: Floats  # for each ply, how near the learner is to a tie
    favourite: Floats  # the features that its best move leaves

    @classmethod
    def new(cls, width: int) -> Self:
        return cls(Arena.new(), np.zeros(LONGEST_GAME), np.zeros(width))


@large_helper
def teach(
    desk: Desk,
    game: Ints,
    first: int,
    hypothesis: Hypothesis,
    plan: Plan,
    examples: Examples,
    plies: Ints,
) -> int:
    """Write an example, and its ply, for each board shown or asked about. Returns how many."""
    arena, last = desk.arena, len(game) - 1
    trace, moves = arena.trace, arena.choices.moves
    for ply in range(last + 1):
        for column in range(game.shape[1]):
            trace[ply, column] = game[ply, column]
    if plan.feedback == ANSWERS:
        pick_hardest(desk, game, first, hypothesis, QUESTIONS_PER_GAME)
    count = 0
    for ply in range(last - 1, first - 1, -1):  # backwards, as a search spoils the later rows
        if plan.feedback != ANSWERS or desk.gaps[ply] == ASKED:
            board = board_at(trace, ply)
            choices = list_moves(board, moves)
            score_moves(arena, plan.teacher, ply, choices, plan.teacher_depth, True)
            if compare(board, moves[:choices], arena.choices.scores, hypothesis, examples, count):
                plies[count] = ply
                count += 1
    return count


@kernel
def compare(
    board: Board, moves: Ints, marks: Floats, hypothesis: Hypothesis, examples: Examples, row: int
) -> bool:
    """Write one board's example, unless all its moves are right: those with the top mark are."""
    top = marks[place_of_max(marks, len(moves))]
    right = wrong = 0
    right_value = wrong_value = -np.inf
    for index in range(len(moves)):
        move = moves[index]
        value = estimate(hypothesis, make_move(board, move))
        if marks[index] == top and value > right_value:
            right, right_value = move, value
        elif marks[index] < top and value > wrong_value:
            wrong, wrong_value = move, value
    if wrong == 0:
        return False
    features, weights, indices, values = hypothesis
    difference = examples.values[row]
    fill_features(features, make_move(board, right), examples.indices[row], difference)
    fill_features(features, make_move(board, wrong), indices, values)
    for k in range(len(values)):
        difference[k] -= values[k]
    # A right move that already leads by more than the margin is no error.
    lead = predict(weights, examples.indices[row], difference)
    examples.targets[row] = lead if lead > MARGIN else MARGIN
    return True


@kernel
def pick_hardest(desk: Desk, game: Ints, first: int, hypothesis: Hypothesis, count: int) -> None:
    """Mark as ASKED the `count` plies at which the learner comes nearest to a tie."""
    gaps, last = desk.gaps, len(game) - 1
    for ply in range(first, last):
        gaps[ply] = indecision(desk, board_at(game, ply), hypothesis)
    for _ in range(count):
        hardest, smallest = -1, NO_CHOICE
        for ply in range(first, last):
            if ASKED < gaps[ply] < smallest:
                hardest, smallest = ply, gaps[ply]
        if hardest >= 0:
            gaps[hardest] = ASKED


@helper
def indecision(desk: Desk, board: Board, hypothesis: Hypothesis) -> float:
    """How far its best move leads the next whose features differ; only those can teach it."""
    moves, values = desk.arena.choices.moves, hypothesis.values
    count = list_moves(board, moves)
    best, gap = -np.inf, NO_CHOICE
    for index in range(count):
        value = estimate(hypothesis, make_move(board, moves[index]))
        if value > best:
            best = value
            for k in range(len(values)):
                desk.favourite[k] = values[k]
    for index in range(count):
        value = estimate(hypothesis, make_move(board, moves[index]))
        for k in range(len(values)):
            if values[k] != desk.favourite[k] and best - value < gap:
                gap = best - value
    return gap
