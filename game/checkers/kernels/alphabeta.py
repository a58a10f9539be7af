"""Alpha-beta search, in negamax form: a score is always for the side to move.

Plain alpha-beta is the loop at the foot of `negamax`. What comes before it answers without that
loop where it can: by the rules, by V̂ at the horizon, from the table, or by a bet from `pruning`.
"""

from game.checkers.endings.index import DRAWN as SOLVED_DRAW
from game.checkers.endings.index import MAX_PIECES, UNKNOWN, Entries, probe
from game.checkers.feature_sets import PATTERNS, TEXTBOOK
from game.checkers.kernels.board import Board, count_bits
from game.checkers.kernels.jit import helper, large_helper
from game.checkers.kernels.memory import Search
from game.checkers.kernels.moves import is_capture, jumpers, list_moves
from game.checkers.kernels.ordering import repute, reward, route_of, take_next
from game.checkers.kernels.pruning import (
    dullness,
    is_free,
    is_out_of_reach,
    reduction,
    shallow_trial,
)
from game.checkers.kernels.table import AT_LEAST, AT_MOST, EXACT, key_of, recall, remember
from game.checkers.kernels.trace import MOVE, NO_MOVE, PLAYING, QUIET, advance, board_at, verdict
from game.checkers.kernels.value import DECIDED, VICTORY, Hypothesis, estimate
from learners.arrays import Floats, Ints

INFINITY = 2 * VICTORY
NARROW = 1 / 1024  # the width of a window that only asks "better than alpha?"
# A line of play is a run of moves, closed by the reason why it goes no further.
ESTIMATED, DRAWN, LOST, SOLVED = 0, -1, -2, -3
_TEXTBOOK, _TEXTBOOK_WIDTH, _PATTERNS = TEXTBOOK.code, TEXTBOOK.width, PATTERNS.code


@large_helper
def negamax(
    search: Search,
    weights: Floats,
    endings: Entries,
    ply: int,
    depth: int,
    alpha: float,
    beta: float,
) -> float:
    """The score of the board at `ply`, if it lies between alpha and beta; otherwise a bound."""
    search.nodes += 1
    here, line = search.root + ply, search.lines[ply]
    board = board_at(search.path, here)
    line[0], known = settled_score(search, endings, board, ply)
    if line[0] != ESTIMATED:
        return known
    if depth <= 0 and not is_extended(search, board, search.path[here, MOVE], depth):
        return value_of(search, weights, board)

    key = favourite = 0
    if depth > 0:
        key = key_of(board, search.path[here, QUIET], depth)
        favourite, bound, known = recall(search, key, ply, depth)
        # A score inside the window is searched again even if known, to come with its line.
        if (bound & AT_LEAST and known >= beta) or (bound & AT_MOST and known <= alpha):
            return known

    capturing = jumpers(board) != 0
    expected = beta - alpha >= 2 * NARROW  # only the line expected to be played has a wide window
    lead = 0.0
    if search.techniques and not capturing:
        if not expected and abs(beta) < DECIDED:
            lead = value_of(search, weights, board) - beta
            if is_out_of_reach(search, board, depth, lead):
                return beta + lead / 2
            shallow, margin = shallow_trial(search, depth, lead)
            if shallow:
                bar = beta + margin
                score = negamax(search, weights, endings, ply, shallow, bar - NARROW, bar)
                if score >= bar:
                    return score if score > DECIDED else score - margin
        depth -= dullness(search, depth, lead, favourite)

    moves, history = search.moves[ply], search.history[here & 1]
    count = list_moves(board, moves)
    left = depth if count == 1 and is_free(search, ply, depth, moves[0], expected) else depth - 1
    best, bound = -INFINITY, AT_MOST
    for index in range(count):
        move = take_next(moves, index, count, favourite, history)
        advance(search.path, here, move)
        # Principal variation search: later moves are expected to fail, which is cheap to prove.
        ceiling = beta if index == 0 or beta < alpha + NARROW else alpha + NARROW
        cut = 0 if capturing else reduction(search, depth, index, lead, repute(history, move))
        score = -negamax(search, weights, endings, ply + 1, left - cut, -ceiling, -alpha)
        if cut and score > alpha:  # better than expected, so it gets its whole depth after all
            score = -negamax(search, weights, endings, ply + 1, left, -ceiling, -alpha)
        if ceiling <= score < beta:
            score = -negamax(search, weights, endings, ply + 1, left, -beta, -alpha)
        if is_spent(search):
            return 0.0
        best = max(best, score)
        if score >= beta:
            favourite, bound = route_of(move), AT_LEAST
            if depth > 0 and not capturing:
                reward(history, moves, index, depth)
            break
        if score > alpha:
            alpha, favourite, bound = score, route_of(move), EXACT
            join(move, search.lines[ply + 1], line)
    if depth > 0:
        remember(search, key, ply, depth, favourite, bound, best)
    return best


@helper
def settled_score(search: Search, endings: Entries, board: Board, ply: int) -> tuple[int, float]:
    """Why the line ends here, and its score, if the rules or the solved endings tell."""
    ending = verdict(search.path, search.root + ply, search.root)
    if ending == NO_MOVE:
        return LOST, ply - VICTORY  # a later loss is a better one
    if ending != PLAYING:
        return DRAWN, 0.0
    left = probe(endings, board) if count_bits(board.own | board.enemy) <= MAX_PIECES else UNKNOWN
    if left == UNKNOWN:
        return ESTIMATED, 0.0
    if left == SOLVED_DRAW:
        return SOLVED, 0.0
    return SOLVED, VICTORY - (ply + left) if left % 2 else ply + left - VICTORY


@helper
def value_of(search: Search, weights: Floats, board: Board) -> float:
    """V̂ speaks for the side that just moved. With its width fixed, the sum compiles to no loop."""
    indices, values = search.indices[:], search.values[:]
    if search.features == _PATTERNS:
        return -estimate(Hypothesis(_PATTERNS, weights, indices, values), board)
    width = _TEXTBOOK_WIDTH
    return -estimate(Hypothesis(_TEXTBOOK, weights, indices[:width], values[:width]), board)


@helper
def is_extended(search: Search, board: Board, last_move: int, depth: int) -> bool:
    """Capture extension: an exchange that is under way at the horizon is played out.

    For the textbook's features it goes two plies at a time, so that every leaf is scored for the
    same side. Otherwise w0, which V̂ grants to whoever moved last, is a prize for the last capture,
    worth giving up pieces for.
    """
    if not search.extends:
        return False
    if search.features != _TEXTBOOK:
        return jumpers(board) != 0
    if depth % 2 == 1:
        return True
    return jumpers(board) != 0 and (depth == 0 or is_capture(last_move))


@helper
def is_spent(search: Search) -> bool:
    return search.nodes > search.limit


@helper
def join(move: int, rest: Ints, line: Ints) -> None:
    line[0] = move
    length = 0
    while line[length] > 0:
        line[length + 1] = rest[length]
        length += 1
