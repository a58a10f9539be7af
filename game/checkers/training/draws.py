"""Whether a move would draw. Looking back over the game for each one is slow, and seldom needed."""

from game.checkers.kernels.board import handed_over
from game.checkers.kernels.jit import helper
from game.checkers.kernels.trace import (
    FORTY_MOVES,
    OWN,
    QUIET,
    QUIET_LIMIT,
    REPEATED,
    advance,
    board_at,
    verdict,
)
from learners.arrays import Ints


@helper
def is_draw_near(trace: Ints, ply: int) -> bool:
    """False where no move can draw.

    A move can repeat only those boards on which the waiting side stood as it does now.
    """
    quiet, waiting = trace[ply, QUIET], handed_over(board_at(trace, ply)).own
    seen = 0
    for earlier in range(ply - 3, ply - quiet - 1, -2):
        seen += trace[earlier, OWN] == waiting
    return bool(seen >= 2 or quiet + 1 >= QUIET_LIMIT)


@helper
def draws(trace: Ints, ply: int, move: int) -> bool:
    """This writes over the next row."""
    advance(trace, ply, move)
    return verdict(trace, ply + 1, ply + 1) in (REPEATED, FORTY_MOVES)
