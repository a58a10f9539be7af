"""Whole games between a one-ply learner and a searcher of fixed depth."""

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
from game.checkers.kernels.dice import Dice, below, new_dice, reseed
from game.checkers.kernels.jit import helper, kernel
from game.checkers.kernels.moves import list_moves
from game.checkers.kernels.trace import (
    LONGEST_GAME,
    PLAYING,
    advance,
    board_at,
    new_trace,
    result_for,
    verdict,
)
from game.checkers.kernels.value import Hypothesis
from game.checkers.position import START
from learners.arrays import Ints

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


@kernel
def duel(
    arena: Arena,
    learner: Hypothesis,
    opponent: Hypothesis,
    depth: int,
    opening: int,
    seed: int,
    results: Ints,
) -> None:
    """Fill `results` with the learner's +1, 0 or −1. It has Black in the even games."""
    trace = arena.search.trace
    for game in range(len(results)):
        # The colours share an opening. Training counts its games upwards, so these are others.
        reseed(arena.dice, seed, -1 - game // 2)
        ply = 0
        while verdict(trace, ply, ply) == PLAYING:
            learners_turn = ply % 2 == game % 2
            plies_ahead = 0 if ply < opening else 1 if learners_turn else depth
            move = best_move(arena, learner if learners_turn else opponent, ply, plies_ahead)
            advance(trace, ply, move)
            ply += 1
        results[game] = result_for(trace, ply, 1 + game % 2)


@helper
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
        search.dials[ROOT] = ply
        search.dials[AGE] += 1 << _TABLE_BITS
        search_root(search, hypothesis, choices, count, depth, False)
        for index in range(count):
            if choices.scores[index] > choices.scores[best]:
                best = index
    move: int = moves[best]
    return move
