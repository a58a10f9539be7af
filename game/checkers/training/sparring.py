"""The champion's games against itself, and the training values that it takes from them."""

from typing import NamedTuple, Self

import numpy as np

from game.checkers.evaluator import WON
from game.checkers.kernels.alphabeta import EXTEND
from game.checkers.kernels.arena import Arena, place_of_max, score_moves
from game.checkers.kernels.board import Board
from game.checkers.kernels.dice import below, reseed, uniform
from game.checkers.kernels.jit import helper, kernel
from game.checkers.kernels.moves import jumpers, list_moves
from game.checkers.kernels.trace import NO_MOVE, PLAYING, QUIET, advance, board_at, verdict
from game.checkers.kernels.value import Hypothesis, fill_features
from learners.arrays import Floats, Ints
from learners.lms.updates import Examples, Rule, learn

LONGEST = 250  # plies
_STALLED = 24  # quiet plies, after which the search's value stands in for the result
_MOST_OPENING = 12  # random plies
_EXPLORATION = 0.03
_LATER_SHARE = 0.7  # of a training value, the part that comes from later in the game
_DISCOUNT = 0.997  # a nearer win is worth more, so a won game makes progress


class Sheet(NamedTuple):
    """The boards of some games, each with its V_train."""

    boards: Ints
    targets: Floats
    explored: Ints  # scratch: which moves of one game were random

    @classmethod
    def for_games(cls, games: int) -> Self:
        rows = games * LONGEST
        return cls(np.zeros((rows, 3), np.int64), np.zeros(rows), np.zeros(LONGEST, np.int64))


@kernel
def spar(
    arena: Arena,
    hypothesis: Hypothesis,
    sheet: Sheet,
    seed: int,
    games: tuple[int, int],
    depth: int,
) -> int:
    """Play the games with numbers in a range, and return how many rows of the sheet they fill."""
    arena.search.dials[EXTEND] = 1
    rows = 0
    for game in range(games[0], games[1]):
        reseed(arena.dice, seed, game)
        arena.search.history[:] = 0
        values = sheet.targets[rows:]
        plies = _play(arena, hypothesis, depth, values, sheet.explored)
        _mix_with_later(arena.search.trace, plies, values, sheet.explored)
        for ply in range(plies):
            board = board_at(arena.search.trace, ply)
            if not jumpers(board):  # the search plays captures out, and never asks V̂ about them
                sheet.boards[rows, 0], sheet.boards[rows, 1], sheet.boards[rows, 2] = board
                sheet.targets[rows] = -values[ply]  # V̂ speaks for the side that just moved
                rows += 1
    return rows


@helper
def _play(arena: Arena, hypothesis: Hypothesis, depth: int, values: Floats, explored: Ints) -> int:
    """One game. `values` gets what the search makes of each board, for the side to move."""
    trace, moves, dice = arena.search.trace, arena.choices.moves, arena.dice
    opening, ply = 2 + below(dice, _MOST_OPENING - 1), 0
    while ply < LONGEST and trace[ply, QUIET] < _STALLED and verdict(trace, ply, ply) == PLAYING:
        count = list_moves(board_at(trace, ply), moves)
        score_moves(arena, hypothesis, ply, count, depth, False)
        best = place_of_max(arena.choices.scores, count)
        values[ply] = min(WON, max(-WON, arena.choices.scores[best]))
        chosen = below(dice, count) if ply < opening or uniform(dice) < _EXPLORATION else best
        explored[ply] = chosen != best
        advance(trace, ply, moves[chosen])
        ply += 1
    return ply


@helper
def _mix_with_later(trace: Ints, plies: int, values: Floats, explored: Ints) -> None:
    """What followed a random move says nothing of the board before it."""
    ending = verdict(trace, plies, plies)
    later = -values[plies - 1] if ending == PLAYING else -WON if ending == NO_MOVE else 0.0
    for ply in range(plies - 1, -1, -1):
        share = 0.0 if explored[ply] else _LATER_SHARE
        later = values[ply] = _DISCOUNT * ((1 - share) * values[ply] - share * later)


@kernel
def study(hypothesis: Hypothesis, sheet: Sheet, rows: int, example: Examples, rule: Rule) -> None:
    """The textbook's LMS rule, on each row of the sheet in turn."""
    for row in range(rows):
        board = Board(sheet.boards[row, 0], sheet.boards[row, 1], sheet.boards[row, 2])
        fill_features(hypothesis.features, board, example.indices[0], example.values[0])
        example.targets[0] = sheet.targets[row]
        learn(hypothesis.weights, example, 1, rule)
