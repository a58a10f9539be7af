"""The four modules, joined in their loop."""

from typing import NamedTuple

from game.checkers.kernels.arena import Arena
from game.checkers.kernels.dice import reseed
from game.checkers.kernels.jit import kernel
from game.checkers.kernels.trace import LONGEST_GAME, result_for
from game.checkers.kernels.value import Hypothesis
from game.checkers.training.critic import criticise
from game.checkers.training.experiment_generator import propose_board
from game.checkers.training.generalizer import generalize
from game.checkers.training.performance_system import play
from game.checkers.training.plan import RESULTS, Plan
from game.checkers.training.teacher import Desk, teach
from learners.arrays import Ints
from learners.lms.updates import Examples


class Workbench(NamedTuple):
    """The loop's memory. It is left holding the latest game and what was learned from it."""

    arena: Arena
    desk: Desk
    examples: Examples
    plies: Ints  # of the board that each example is about
    explored: Ints  # for each ply, whether its move was random


class Totals(NamedTuple):
    games: int
    examples: int
    squared_error: float
    diverged: bool
    last: int  # the ply at which the latest game ended


PlainTotals = tuple[int, int, float, bool, int]


@kernel
def train(
    hypothesis: Hypothesis, plan: Plan, bench: Workbench, done: int, games: int
) -> PlainTotals:
    """Learn from `games` more games, after the `done` that came before."""
    arena = bench.arena
    player = plan.teacher if plan.teacher_plays else hypothesis
    depth = plan.teacher_depth if plan.teacher_plays else plan.lookahead
    played = total = last = 0
    total_error, diverged = 0.0, False
    while played < games and not diverged:
        reseed(arena.dice, plan.seed, done + played)

        first = propose_board(arena, hypothesis, plan, bench.explored)
        last = play(arena, first, LONGEST_GAME, player, depth, plan.exploration, bench.explored)
        result = result_for(arena.trace, last, last)
        _, learned, error, diverged, _ = learn_from(hypothesis, plan, bench, first, last, result)

        played, total, total_error = played + 1, total + learned, total_error + error
    return played, total, total_error, diverged, last


@kernel
def learn_from(
    hypothesis: Hypothesis, plan: Plan, bench: Workbench, first: int, last: int, result: int
) -> PlainTotals:
    """The second half of the loop, for the finished game on the workbench."""
    arena, desk, examples, plies, _ = bench
    trace = arena.trace
    if plan.feedback == RESULTS:
        count = criticise(trace, first, last, result, hypothesis, plan.boards_before, examples)
        for row in range(count):
            plies[row] = first + row + (0 if plan.boards_before else 1)
    else:
        count = teach(desk, trace[: last + 1], first, hypothesis, plan, examples, plies)
    learned, error = generalize(hypothesis, examples, count, plan)
    return 1, learned, error, learned < count, last
