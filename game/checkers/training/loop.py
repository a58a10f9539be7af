"""The four modules, joined in their loop."""

from typing import NamedTuple

from game.checkers.kernels.dice import Dice, reseed
from game.checkers.kernels.jit import kernel
from game.checkers.kernels.value import Hypothesis
from game.checkers.training.critic import criticise
from game.checkers.training.experiment_generator import propose_board
from game.checkers.training.generalizer import generalize
from game.checkers.training.performance_system import play_game
from learners.arrays import Ints
from learners.lms.updates import Examples, Rule


class Plan(NamedTuple):
    seed: int
    opening: int
    exploration: float
    rule: Rule


class Workbench(NamedTuple):
    """The loop's memory. It is left holding the latest game and what was learned from it."""

    trace: Ints
    examples: Examples
    moves: Ints
    dice: Dice


class Totals(NamedTuple):
    games: int
    examples: int
    squared_error: float
    diverged: bool
    first: int  # the plies between which the latest game was the learner's
    last: int


@kernel
def self_play(
    hypothesis: Hypothesis, plan: Plan, bench: Workbench, done: int, games: int
) -> tuple[int, int, float, bool, int, int]:
    """Learn from `games` more games, after the `done` that came before. Returns `Totals`."""
    trace, examples, moves, dice = bench
    played = total = first = last = 0
    total_error, diverged = 0.0, False
    while played < games and not diverged:
        reseed(dice, plan.seed, done + played)

        first = propose_board(trace, plan.opening, moves, dice)
        last = play_game(trace, first, hypothesis, plan.exploration, moves, dice)
        count = criticise(trace, first, last, hypothesis, examples)
        learned, error = generalize(hypothesis, examples, count, plan.rule)

        played, total, total_error = played + 1, total + learned, total_error + error
        diverged = learned < count
    return played, total, total_error, diverged, first, last
