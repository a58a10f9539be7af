"""The memory in which compiled code plays whole games, and searches of fixed depth within them."""

from typing import NamedTuple, Self

import numpy as np

from game.checkers.endings.index import Entries
from game.checkers.kernels.board import board_of
from game.checkers.kernels.deepening import NO_ENDINGS, Choices, score_choices
from game.checkers.kernels.dice import Dice, below, new_dice
from game.checkers.kernels.jit import helper, kernel, large_helper
from game.checkers.kernels.memory import Search, new_search
from game.checkers.kernels.moves import list_moves
from game.checkers.kernels.table import forget
from game.checkers.kernels.trace import MOVE, board_at
from game.checkers.kernels.value import Hypothesis
from game.checkers.position import START
from learners.arrays import Floats, Ints


class Arena(NamedTuple):
    search: Search
    trace: Ints  # the search's own path
    choices: Choices
    dice: Dice
    endings: Entries  # none: a learner plays every game out

    @classmethod
    def new(cls, table_bits: int = 8) -> Self:
        search = new_search(table_bits)
        search.path[0, :MOVE] = board_of(START)
        return cls(search, np.asarray(search.path), Choices.empty(), new_dice(), NO_ENDINGS)


@large_helper
def best_move(arena: Arena, hypothesis: Hypothesis, ply: int, depth: int) -> int:
    """The moves are shuffled first, so ties fall at random, and depth 0 is a random mover."""
    choices, dice = arena.choices, arena.dice
    moves = choices.moves
    count = list_moves(board_at(arena.trace, ply), moves)
    for index in range(1, count):
        other = below(dice, index + 1)
        moves[index], moves[other] = moves[other], moves[index]

    best = 0
    if depth > 0 and count > 1:
        score_moves(arena, hypothesis, ply, count, depth, False)
        best = place_of_max(choices.scores, count)
    move: int = moves[best]
    return move


@helper
def place_of_max(scores: Floats, count: int) -> int:
    best = 0
    for index in range(count):
        if scores[index] > scores[best]:
            best = index
    return best


@kernel
def score_moves(
    arena: Arena, hypothesis: Hypothesis, ply: int, count: int, depth: int, exact: bool
) -> None:
    """Score the first `count` of the arena's choices, with nothing left of earlier searches."""
    search = arena.search
    search.root, search.features = ply, hypothesis.features
    forget(search)
    score_choices(search, hypothesis.weights, arena.endings, arena.choices, count, depth, exact)
