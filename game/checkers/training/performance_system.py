"""The Performance System: plays a game against itself with the current V̂, and leaves its trace."""

from game.checkers.kernels.arena import Arena, best_move
from game.checkers.kernels.dice import Dice, below, uniform
from game.checkers.kernels.jit import helper, large_helper
from game.checkers.kernels.moves import list_moves
from game.checkers.kernels.trace import NO_MOVE, PLAYING, advance, board_at, verdict
from game.checkers.kernels.value import VICTORY, Hypothesis, estimate
from learners.arrays import Ints


@large_helper
def play(
    arena: Arena,
    ply: int,
    until: int,
    hypothesis: Hypothesis,
    lookahead: int,
    exploration: float,
    explored: Ints,
) -> int:
    """Play on from `ply` to `until` or the end of the game, and return the ply reached.

    `explored` gets a 1 at each ply where there was a choice, and it was left to chance.
    """
    trace, moves, dice = arena.search.trace, arena.choices.moves, arena.dice
    while ply < until and verdict(trace, ply, ply) == PLAYING:
        explored[ply] = 0
        if uniform(dice) < exploration:
            count = list_moves(board_at(trace, ply), moves)
            move, explored[ply] = moves[below(dice, count)], count > 1
        elif lookahead == 1:
            move = choose_move(trace, ply, hypothesis, moves, dice)
        else:
            move = best_move(arena, hypothesis, ply, lookahead)
        advance(trace, ply, move)
        ply += 1
    return ply


@helper
def choose_move(trace: Ints, ply: int, hypothesis: Hypothesis, moves: Ints, dice: Dice) -> int:
    """The move whose resulting board scores best. Equals have equal chances."""
    best, equals = -VICTORY, 0
    for index in range(list_moves(board_at(trace, ply), moves)):
        move = moves[index]
        advance(trace, ply, move)
        score = worth(trace, ply + 1, hypothesis)
        if score > best:
            best, equals = score, 0
        if score == best:
            moves[equals] = move  # gathered at the front, among the moves already tried
            equals += 1
    choice: int = moves[below(dice, equals)]
    return choice


@helper
def worth(trace: Ints, ply: int, hypothesis: Hypothesis) -> float:
    """For the side that just moved: V̂, unless the game is over and there is nothing to estimate."""
    ending = verdict(trace, ply, ply)
    if ending == PLAYING:
        return estimate(hypothesis, board_at(trace, ply))
    return VICTORY if ending == NO_MOVE else 0.0
