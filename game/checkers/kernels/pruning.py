"""What a selective search spends less on, in order to see further where it matters.

Each is a bet that can be wrong, so none is made on the line that is expected to be played. Margins
are in the units of the champion's V̂.
"""

import numpy as np

from game.checkers.kernels.board import Board, handed_over
from game.checkers.kernels.jit import helper
from game.checkers.kernels.memory import MAX_PLY
from game.checkers.kernels.moves import MAX_MOVES, jumpers

_LOG = np.log(np.maximum(1, np.arange(max(MAX_PLY, MAX_MOVES) + 1)))


@helper
def is_out_of_reach(board: Board, depth: int, lead: float) -> bool:
    """Reverse futility: near the horizon a wide lead over beta lasts, unless a piece is hanging."""
    return depth <= 4 and lead >= 20 + 12 * depth and not jumpers(handed_over(board))


@helper
def shallow_trial(depth: int, lead: float) -> tuple[int, float]:
    """ProbCut: if a search of this depth beats beta by this margin, the full one would beat it too.

    The depth is 0 where no trial is worth making.
    """
    return 2 * depth // 5 if depth >= 4 and lead >= 0 else 0, 25.0 + 5 * depth


@helper
def moves_worth_trying(depth: int) -> int:
    """Late move pruning: near the horizon, the moves that are ordered last almost never matter."""
    return 4 + depth * depth


@helper
def reduction(depth: int, index: int, lead: float) -> int:
    """Late move reduction: a move that is ordered late is first tried this many plies less deep.

    The further the board is from mattering, the more so.
    """
    if index < 2 or depth < 2:
        return 0
    behind = min(2.0, max(-1.0, -lead / 100))
    return max(0, int(0.5 + 0.5 * _LOG[depth] * _LOG[index + 1] + behind))
