"""The Performance System: plays a game against itself with the current V̂, and leaves its trace."""

from game.checkers.kernels.arena import Arena, best_move
from game.checkers.kernels.board import Board
from game.checkers.kernels.dice import Dice, below, uniform
from game.checkers.kernels.jit import helper, large_helper
from game.checkers.kernels.moves import can_move, list_moves, make_move
from game.checkers.kernels.trace import PLAYING, advance, board_at, verdict
from game.checkers.kernels.value import VICTORY, Hypothesis, estimate
from game.checkers.training.draws import draws, is_draw_near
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
    trace, moves, dice = arena.trace, arena.choices.moves, arena.dice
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
    equals = list_moves(board_at(trace, ply), moves)
    if equals > 1:
        equals = gather_best(trace, ply, hypothesis, moves[:equals])
    choice: int = moves[below(dice, equals)]
    return choice


@helper
def gather_best(trace: Ints, ply: int, hypothesis: Hypothesis, moves: Ints) -> int:
    """Bring the moves with the top score to the front, and return how many they are."""
    board, may_draw = board_at(trace, ply), is_draw_near(trace, ply)
    best, equals = -VICTORY, 0
    for index in range(len(moves)):
        move = moves[index]
        score = worth(make_move(board, move), hypothesis)
        if may_draw and draws(trace, ply, move):
            score = 0.0
        if score > best:
            best, equals = score, 0
        moves[equals] = move
        equals += score == best
    return equals


@helper
def worth(board: Board, hypothesis: Hypothesis) -> float:
    """For the side that just moved: V̂, unless it has won and there is nothing to estimate."""
    return estimate(hypothesis, board) if can_move(board) else VICTORY
