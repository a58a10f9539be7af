"""Where a selective search spends less, or more, in order to see further where it matters.

Each is a bet that can be wrong. Margins are in the units of the champion's V̂, and `lead` is how far
V̂ stands above beta. It is 0 on the line that is expected to be played, where no board is cut off.
"""

import numpy as np

from game.checkers.kernels.board import Board, handed_over
from game.checkers.kernels.jit import helper
from game.checkers.kernels.memory import MAX_PLY, Search
from game.checkers.kernels.moves import MAX_MOVES, is_capture, jumpers
from game.checkers.kernels.techniques import DULL_BOARDS, FORCED_MOVES, FUTILITY, LATE_MOVES, TRIAL
from game.checkers.kernels.trace import MOVE
from game.checkers.levels import MAX_DEPTH

_LOG = np.log(np.maximum(1, np.arange(max(MAX_PLY, MAX_MOVES) + 1)))


@helper
def is_out_of_reach(search: Search, board: Board, depth: int, lead: float) -> bool:
    """Reverse futility: near the horizon a wide lead over beta lasts, unless a piece is hanging."""
    if not search.techniques & FUTILITY:
        return False
    return depth <= 4 and lead >= 15 + 11 * depth and not jumpers(handed_over(board))


@helper
def shallow_trial(search: Search, depth: int, lead: float) -> tuple[int, float]:
    """ProbCut: if a search of this depth beats beta by this margin, the full one would beat it too.

    The depth is 0 where no trial is worth making.
    """
    return depth // 4 if search.techniques & TRIAL and lead >= 0 else 0, 15.0 + 4 * depth


@helper
def dullness(search: Search, depth: int, lead: float, favourite: int) -> int:
    """A board loses a ply if it is far behind, and another if no earlier depth found it a move."""
    if not search.techniques & DULL_BOARDS:
        return 0
    behind = depth > 1 and lead < -80
    return behind + (depth - behind >= 4 and not favourite)


@helper
def reduction(search: Search, depth: int, index: int, lead: float, repute: float) -> int:
    """Late move reduction: a move that is ordered late is first tried this many plies less deep.

    The further the board is from mattering, and the worse the move's repute, the more so.
    """
    if not search.techniques & LATE_MOVES or index < 2 or depth < 2:
        return 0
    behind = min(2.0, max(-1.0, -0.016 * lead))
    return max(0, int(0.8 + 0.7 * _LOG[depth] * _LOG[index + 1] + behind - repute))


@helper
def is_free(search: Search, ply: int, depth: int, only_move: int, expected: bool) -> bool:
    """A forced move costs no depth if it ends an exchange, or is on the `expected` line.

    It offers no choice to look into, and a sacrifice shows its point only after a run of them.
    """
    if not search.techniques & FORCED_MOVES or depth <= 0 or ply + depth >= MAX_DEPTH:
        return False
    return expected or (is_capture(only_move) and is_capture(search.path[search.root + ply, MOVE]))
