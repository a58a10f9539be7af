"""The memory in which compiled code plays whole games, and searches of fixed depth within them."""

from typing import NamedTuple, Self

from game.checkers.kernels.alphabeta import (
    AGE,
    LIMIT,
    MAX_PLY,
    ROOT,
    UNLIMITED,
    Choices,
    Search,
    search_root,
)
from game.checkers.kernels.board import board_of
from game.checkers.kernels.dice import Dice, below, new_dice
from game.checkers.kernels.jit import helper, kernel, large_helper
from game.checkers.kernels.moves import list_moves
from game.checkers.kernels.trace import LONGEST_GAME, board_at, new_trace
from game.checkers.kernels.value import Hypothesis
from game.checkers.position import START
from learners.arrays import Floats

_TABLE_BITS = 10


class Arena(NamedTuple):
    search: Search
    choices: Choices
    dice: Dice

    @classmethod
    def new(cls) -> Self:
        search = Search.on(new_trace(board_of(START), LONGEST_GAME + MAX_PLY), _TABLE_BITS)
        search.dials[LIMIT] = UNLIMITED
        return cls(search, Choices.empty(), new_dice())


@large_helper
def best_move(arena: Arena, hypothesis: Hypothesis, ply: int, depth: int) -> int:
    """The moves are shuffled first, so ties fall at random, and depth 0 is a random mover."""
    search, choices, dice = arena
    moves = choices.moves
    count = list_moves(board_at(search.trace, ply), moves)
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
    arena.search.dials[ROOT] = ply
    arena.search.dials[AGE] += 1 << _TABLE_BITS
    search_root(arena.search, hypothesis, arena.choices, count, depth, exact)
