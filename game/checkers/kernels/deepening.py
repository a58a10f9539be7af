"""The root of a search: its moves, scored at one depth, or at one depth after another."""

from typing import NamedTuple, Self

import numpy as np

from game.checkers.endings.index import MAX_PIECES, Entries
from game.checkers.kernels.alphabeta import INFINITY, NARROW, SOLVED, is_spent, join, negamax
from game.checkers.kernels.board import count_bits
from game.checkers.kernels.jit import helper, kernel, large_helper
from game.checkers.kernels.memory import MAX_PLY, Search
from game.checkers.kernels.moves import MAX_MOVES
from game.checkers.kernels.pruning import reduction
from game.checkers.kernels.techniques import ASPIRATION
from game.checkers.kernels.trace import advance, board_at
from game.checkers.kernels.value import DECIDED, VICTORY
from learners.arrays import Floats, Ints

NO_ENDINGS: Entries = np.zeros(0, np.uint8)
_DRIFT = 10.0  # how far a score is expected to move from one depth to the next


class Choices(NamedTuple):
    """The moves at the root, each with its score and the line that leads to that score."""

    moves: Ints
    scores: Floats
    lines: Ints

    @classmethod
    def empty(cls) -> Self:
        lines = np.zeros((MAX_MOVES, MAX_PLY + 2), np.int64)
        return cls(np.zeros(MAX_MOVES, np.int64), np.zeros(MAX_MOVES), lines)


@kernel
def deepen(
    search: Search,
    weights: Floats,
    endings: Entries,
    choices: tuple[Choices, Choices],
    count: int,
    exact: bool,
    reached: int,
    deepest: int,
) -> int:
    """Iterative deepening: each depth orders the next. Returns the depth that the answer is from.

    The moves go in by the first of `choices` and come out there, best first; the second is scratch.
    `reached` is the depth that they are from already, or 0.
    """
    found, trial = choices
    while reached < deepest and not (reached and is_settled(search, found, count, reached, exact)):
        for index in range(count):
            trial.moves[index], trial.scores[index] = found.moves[index], found.scores[index]
        done = score_choices(search, weights, endings, trial, count, reached + 1, exact)
        # The last depth's best move goes first, so any that beats it counts, even if time ran out.
        if done < count and (exact or not has_hope(trial, done)):
            break
        rank(trial, done, found)
        reached += 1
    return reached


@large_helper
def score_choices(
    search: Search,
    weights: Floats,
    endings: Entries,
    choices: Choices,
    count: int,
    depth: int,
    exact: bool,
) -> int:
    """Score the first `count` choices in turn; return how many were done within the node limit.

    Unless `exact`, a move that is no better than an earlier one scores minus infinity.
    """
    alpha = -INFINITY
    for index in range(count):
        move, guess = choices.moves[index], choices.scores[index]
        advance(search.path, search.root, move)
        score = -INFINITY
        if alpha == -INFINITY:
            score = true_score(search, weights, endings, depth, guess)
        elif beats(search, weights, endings, depth, index, alpha):
            score = true_score(search, weights, endings, depth, alpha + _DRIFT / 2)
        if is_spent(search):
            return index
        choices.scores[index] = score if score > alpha else -INFINITY
        if score > alpha:
            join(move, search.lines[1], choices.lines[index])
        if not exact:
            alpha = max(alpha, score)
    return count


@helper
def beats(
    search: Search, weights: Floats, endings: Entries, depth: int, index: int, alpha: float
) -> bool:
    """Whether the move just made scores above alpha, which is cheaper to tell than its score."""
    low, high = -alpha - NARROW, -alpha
    cut = reduction(search, depth, index, INFINITY, 0.0)
    if cut and -negamax(search, weights, endings, 1, depth - 1 - cut, low, high) <= alpha:
        return False
    return -negamax(search, weights, endings, 1, depth - 1, low, high) > alpha


@helper
def true_score(
    search: Search, weights: Floats, endings: Entries, depth: int, guess: float
) -> float:
    """Aspiration: a window round the guess prunes more, and is widened until it holds the score."""
    low, high, width = -INFINITY, INFINITY, _DRIFT
    if search.techniques & ASPIRATION and depth > 3 and abs(guess) < DECIDED:
        low, high = guess - width, guess + width
    while True:
        score = -negamax(search, weights, endings, 1, depth - 1, -high, -low)
        if low < score < high or is_spent(search):
            return score
        width = 3 * width if abs(score) < DECIDED else INFINITY
        low, high = (score - width, high) if score <= low else (low, score + width)


@helper
def has_hope(choices: Choices, count: int) -> bool:
    """Whether any of these moves does not lose. If none, one that was not tried may hold."""
    best = -INFINITY
    for index in range(count):
        best = max(best, choices.scores[index])
    return best > -DECIDED


@helper
def rank(trial: Choices, count: int, found: Choices) -> None:
    """Copy the first `count` choices over, best first, and equals in the order that they had."""
    for index in range(count):
        place, score = 0, trial.scores[index]
        for other in range(count):
            place += trial.scores[other] > score or (trial.scores[other] == score and other < index)
        found.moves[place], found.scores[place] = trial.moves[index], score
        if score > -INFINITY:
            join(trial.moves[index], trial.lines[index, 1:], found.lines[place])


@helper
def is_settled(search: Search, found: Choices, count: int, depth: int, exact: bool) -> bool:
    """Whether no depth could change these scores. A selective search may miss a quicker win."""
    own, enemy, _ = board_at(search.path, search.root)
    if found.lines[0, 1] == SOLVED and count_bits(own | enemy) <= MAX_PIECES:
        return True
    for index in range(count if exact else 1):
        score = abs(found.scores[index])
        if score < DECIDED or (search.techniques and VICTORY - score > depth):
            return False
    return True
