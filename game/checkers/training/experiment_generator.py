"""The Experiment Generator: proposes the board that the next game starts from."""

from game.checkers.kernels.arena import Arena
from game.checkers.kernels.dice import below
from game.checkers.kernels.jit import helper
from game.checkers.kernels.value import Hypothesis
from game.checkers.training.performance_system import play
from game.checkers.training.plan import NEW_BOARD, VARIATION, Plan
from learners.arrays import Ints

FURTHEST = 30  # plies into a game that a new board or a variation may lie


@helper
def propose_board(arena: Arena, hypothesis: Hypothesis, plan: Plan, explored: Ints) -> int:
    """Write the moves that lead to the board, and return its ply.

    By default this is the book's generator, which always proposes the initial board.
    """
    best_plies, random_plies = 0, plan.opening
    if plan.start == NEW_BOARD:
        random_plies += 1 + below(arena.dice, FURTHEST)
    elif plan.start == VARIATION:
        best_plies, random_plies = below(arena.dice, FURTHEST), random_plies + 1
    ply = play(arena, 0, best_plies, hypothesis, plan.lookahead, 0.0, explored)
    return play(arena, ply, ply + random_plies, hypothesis, plan.lookahead, 1.0, explored)
