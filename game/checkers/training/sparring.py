"""The champion's games against itself, and the training values that it takes from them."""

from typing import NamedTuple, Self

import numpy as np

from game.checkers.evaluator import WON
from game.checkers.feature_sets import PATTERNS
from game.checkers.kernels.arena import Arena
from game.checkers.kernels.deepening import Choices, deepen
from game.checkers.kernels.dice import below, reseed, uniform
from game.checkers.kernels.jit import helper, kernel
from game.checkers.kernels.moves import jumpers, list_moves
from game.checkers.kernels.odds import expected_result, value_foretelling
from game.checkers.kernels.table import forget
from game.checkers.kernels.techniques import SELECTIVE
from game.checkers.kernels.trace import NO_MOVE, PLAYING, QUIET, advance, board_at, verdict
from game.checkers.kernels.value import DECIDED
from game.checkers.levels import MAX_DEPTH
from learners.arrays import Floats, Ints

LONGEST = 250  # plies
_STALLED = 40  # quiet plies, after which half of the search's value stands in for the result
_MOST_OPENING = 14  # random plies
_EXPLORATION = 0.07
# The other games stop once they are hopeless, level, or only shuffling kings. These do not, as a
# search meets such boards all the time, and V̂ must know them too.
_PLAYED_OUT = 0.5
_HOPELESS, _SEARCHES_TO_RESIGN = 96.0, 3
_LEVEL, _SEARCHES_TO_DRAW, _EARLIEST_DRAW = 4.0, 10, 30
_SHUFFLING = 10  # quiet plies
_LATER_SHARE = 0.55  # of a training value, the part that comes from later in the game
_DISCOUNT = 0.998  # a nearer win is worth more, so a won game makes progress


class Ring(NamedTuple):
    """The memory for one game. For each ply, in expected result for the side to move:"""

    arena: Arena
    scratch: Choices
    results: Floats  # what the search made of the board
    shares: Floats  # how far to trust the rest of the game instead

    @classmethod
    def new(cls) -> Self:
        arena = Arena.new(table_bits=13)
        search = arena.search
        search.features, search.extends, search.techniques = PATTERNS.code, True, SELECTIVE
        return cls(arena, Choices.empty(), np.zeros(LONGEST), np.zeros(LONGEST))


class Sheet(NamedTuple):
    """The boards of some games, each with its V_train."""

    boards: Ints
    targets: Floats

    @classmethod
    def for_games(cls, games: int) -> Self:
        return cls(np.empty((games * LONGEST, 3), np.int64), np.empty(games * LONGEST))


@kernel
def spar(
    ring: Ring, weights: Floats, sheet: Sheet, seed: int, games: tuple[int, int], nodes: int
) -> int:
    """Play the games with numbers in a range, and return how many rows of the sheet they fill."""
    search, trace, rows = ring.arena.search, ring.arena.trace, 0
    for game in range(games[0], games[1]):
        reseed(ring.arena.dice, seed, game)
        forget(search)
        plies = play(ring, weights, nodes)
        later = final_result(ring, plies)
        for ply in range(plies - 1, -1, -1):
            share = ring.shares[ply]
            later = -later  # the next board's result was for the other side
            later = _DISCOUNT * ((1 - share) * ring.results[ply] + share * later)
            board = board_at(trace, ply)
            if not jumpers(board):  # the search plays captures out, and never asks V̂ about them
                sheet.boards[rows, 0], sheet.boards[rows, 1], sheet.boards[rows, 2] = board
                sheet.targets[rows] = -value_foretelling(later)  # for the side that just moved
                rows += 1
    return rows


@helper
def play(ring: Ring, weights: Floats, nodes: int) -> int:
    """One game, with about this many nodes of search a move. Returns its length."""
    _, trace, choices, dice, _ = ring.arena
    opening, played_out = 2 + below(dice, _MOST_OPENING - 1), uniform(dice) < _PLAYED_OUT
    ply = hopeless = level = 0
    while ply < LONGEST and trace[ply, QUIET] < _STALLED and verdict(trace, ply, ply) == PLAYING:
        count = list_moves(board_at(trace, ply), choices.moves)
        if count == 1 and ply > 0:
            ring.results[ply], ring.shares[ply], chosen = -ring.results[ply - 1], 1.0, 0
        else:
            think(ring, weights, ply, count, nodes)
            ring.results[ply] = result = expected_result(choices.scores[0])
            hopeless = hopeless + 1 if abs(result) > _HOPELESS else 0
            level = level + 1 if abs(result) < _LEVEL and ply > _EARLIEST_DRAW else 0
            chosen = below(dice, count) if ply < opening or uniform(dice) < _EXPLORATION else 0
            # What follows a random move says nothing of the board before it.
            ring.shares[ply] = 0.0 if chosen else _LATER_SHARE
        advance(trace, ply, choices.moves[chosen])
        ply += 1
        is_certain = hopeless >= _SEARCHES_TO_RESIGN or level >= _SEARCHES_TO_DRAW
        if (is_certain or trace[ply, QUIET] >= _SHUFFLING) and not played_out:
            break
    return ply


@helper
def think(ring: Ring, weights: Floats, ply: int, count: int, nodes: int) -> None:
    """Begin another depth for as long as fewer than `nodes` are spent."""
    search, _, choices, _, endings = ring.arena
    search.root, search.nodes = ply, 0
    for depth in range(MAX_DEPTH):
        deepen(search, weights, endings, (choices, ring.scratch), count, False, depth, depth + 1)
        if search.nodes >= nodes or abs(choices.scores[0]) > DECIDED:
            break


@helper
def final_result(ring: Ring, plies: int) -> float:
    """For the side to move where the game stopped."""
    trace = ring.arena.trace
    ending = verdict(trace, plies, plies)
    if ending != PLAYING:
        return -WON if ending == NO_MOVE else 0.0
    foreseen: float = -ring.results[plies - 1]
    return foreseen / 2 if trace[plies, QUIET] >= _STALLED else foreseen
