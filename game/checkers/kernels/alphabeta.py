"""Alpha-beta search, in negamax form: a score is always for the side to move."""

from typing import NamedTuple, Self

import numpy as np

from game.checkers.endings.index import DRAWN as SOLVED_DRAW
from game.checkers.endings.index import UNKNOWN, Entries, probe
from game.checkers.feature_sets import TEXTBOOK
from game.checkers.kernels.board import Board
from game.checkers.kernels.jit import helper, kernel, large_helper
from game.checkers.kernels.moves import MAX_MOVES, is_capture, jumpers, list_moves
from game.checkers.kernels.ordering import new_history, reward, take_next
from game.checkers.kernels.table import (
    AT_LEAST,
    AT_MOST,
    Table,
    key_of,
    new_table,
    recall,
    remember,
)
from game.checkers.kernels.trace import (
    MOVE,
    NO_MOVE,
    PLAYING,
    QUIET,
    QUIET_LIMIT,
    advance,
    board_at,
    verdict,
)
from game.checkers.kernels.value import VICTORY, Hypothesis, estimate
from game.checkers.levels import MAX_DEPTH
from learners.arrays import Floats, Ints

MAX_PLY = MAX_DEPTH + 32  # each ply past the horizon, but for the last, captures a piece
LINES = MAX_PLY + 1
UNLIMITED = 1 << 62
INFINITY = 2 * VICTORY
NARROW = 1 / 1024  # the width of a window that only asks "better than alpha?"

# Places in `Search.dials`: the nodes so far and their limit, the root's row in the trace, the
# table's age, and whether captures are extended. Another thread stops a search by zeroing LIMIT.
NODES, LIMIT, ROOT, AGE, EXTEND = range(5)
# A line of play is a run of moves, closed by the reason why it goes no further.
ESTIMATED, DRAWN, LOST, SOLVED = 0, -1, -2, -3
NO_ENDINGS: Entries = np.zeros(0, np.uint8)


class Search(NamedTuple):
    """All the memory that a search works in."""

    dials: Ints
    trace: Ints  # the game up to ROOT, and then the line being tried
    # Row `ply` has its moves, and row `LINES + ply` the best line found from there. They share an
    # array because each call is passed every array here, and a seventh halved the measured speed.
    plies: Ints
    history: Ints
    table: Table
    endings: Entries

    @classmethod
    def on(cls, trace: Ints, table_bits: int) -> Self:
        plies = np.zeros((2 * LINES, max(MAX_MOVES, MAX_PLY + 1)), np.int64)
        dials, table = np.zeros(5, np.int64), new_table(table_bits)
        return cls(dials, trace, plies, new_history(), table, NO_ENDINGS)


class Choices(NamedTuple):
    """The moves at the root, each with its score and the line that leads to that score."""

    moves: Ints
    scores: Floats
    lines: Ints

    @classmethod
    def empty(cls) -> Self:
        lines = np.zeros((MAX_MOVES, MAX_PLY + 1), np.int64)
        return cls(np.zeros(MAX_MOVES, np.int64), np.zeros(MAX_MOVES), lines)


@kernel
def search_root(
    search: Search, hypothesis: Hypothesis, choices: Choices, count: int, depth: int, exact: bool
) -> int:
    """Score the first `count` choices in turn; return how many were done within the node limit.

    Unless `exact`, a move that is no better than an earlier one gets only an upper bound.
    """
    alpha = -INFINITY
    for index in range(count):
        move = choices.moves[index]
        advance(search.trace, search.dials[ROOT], move)
        score = -negamax(search, hypothesis, 1, depth - 1, -INFINITY, -alpha)
        if is_spent(search):
            return index
        choices.scores[index] = score
        join(move, search.plies[LINES + 1], choices.lines[index])
        if score > alpha and not exact:
            alpha = score
    return count


@large_helper
def negamax(
    search: Search, hypothesis: Hypothesis, ply: int, depth: int, alpha: float, beta: float
) -> float:
    """The score of the board at `ply`, if it lies between alpha and beta; otherwise a bound."""
    dials, trace, line = search.dials, search.trace, search.plies[LINES + ply]
    dials[NODES] += 1
    here = dials[ROOT] + ply
    board = board_at(trace, here)

    ending = verdict(trace, here, dials[ROOT])
    if ending != PLAYING:
        line[0] = LOST if ending == NO_MOVE else DRAWN
        return ply - VICTORY if ending == NO_MOVE else 0.0  # a later loss is a better one
    # A line enters the table at its start or by a capture.
    left = UNKNOWN
    if is_capture(trace[here, MOVE]) or ply == 1:
        left = probe(search.endings, board)
    if left != UNKNOWN:
        line[0] = SOLVED
        return solved_score(ply, left)
    line[0] = ESTIMATED
    if depth <= 0 and not (
        dials[EXTEND] and is_extended(hypothesis, board, trace[here, MOVE], depth)
    ):
        return -estimate(hypothesis, board)  # V̂ speaks for the side that just moved

    key = key_of(board, clock_in_reach(trace[here, QUIET], depth))
    favourite, bound, known = recall(search.table, key, dials[AGE], ply, depth)
    # A score inside the window is searched again even if known, so that it comes with its line.
    if (bound & AT_LEAST and known >= beta) or (bound & AT_MOST and known <= alpha):
        return known

    moves, history = search.plies[ply], search.history[ply & 1]
    count = list_moves(board, moves)
    best, bound = -INFINITY, AT_MOST
    for index in range(count):
        move = take_next(moves, index, count, favourite, history)
        advance(trace, here, move)
        # Principal variation search: later moves are expected to fail, which is cheap to prove.
        ceiling = beta if index == 0 or beta < alpha + NARROW else alpha + NARROW
        score = -negamax(search, hypothesis, ply + 1, depth - 1, -ceiling, -alpha)
        if ceiling <= score < beta:
            score = -negamax(search, hypothesis, ply + 1, depth - 1, -beta, -alpha)
        if is_spent(search):
            return 0.0
        if score > best:
            best = score
        if score >= beta:
            favourite, bound = move, AT_LEAST
            reward(history, move, depth)
            break
        if score > alpha:
            alpha, favourite, bound = score, move, AT_LEAST | AT_MOST
            join(move, search.plies[LINES + ply + 1], line)
    remember(search.table, key, dials[AGE], ply, depth, favourite, bound, best)
    return best


@helper
def solved_score(ply: int, left: int) -> float:
    """The score that the search would find, if it could follow the `left` plies to the end."""
    if left == SOLVED_DRAW:
        return 0.0
    return VICTORY - (ply + left) if left % 2 else ply + left - VICTORY


@helper
def is_extended(hypothesis: Hypothesis, board: Board, last_move: int, depth: int) -> bool:
    """Capture extension: an exchange that is under way at the horizon is played out.

    For the textbook's features it goes two plies at a time, so that every leaf is scored for the
    same side. Otherwise w0, which V̂ grants to whoever moved last, is a prize for the last capture,
    worth giving up pieces for.
    """
    if hypothesis.features != TEXTBOOK.code:
        return jumpers(board) != 0
    if depth % 2 == 1:
        return True
    return jumpers(board) != 0 and (depth == 0 or is_capture(last_move))


@helper
def is_spent(search: Search) -> bool:
    spent: bool = search.dials[NODES] > search.dials[LIMIT]
    return spent


@helper
def clock_in_reach(quiet: int, depth: int) -> int:
    """Near the forty-move limit, one board with two different counts is two different problems."""
    return quiet if quiet + depth >= QUIET_LIMIT else 0


@helper
def join(move: int, rest: Ints, line: Ints) -> None:
    line[0] = move
    length = 0
    while line[length] > 0:
        line[length + 1] = rest[length]
        length += 1
