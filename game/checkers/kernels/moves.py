"""The rules of movement.

A move is one integer. From the lowest bit: where it starts (6 bits), where it ends (6), the
direction of each hop (2 each, under a leading 1), and from bit 32 the pieces that it captures.
"""

from game.checkers.kernels.board import (
    FAR_ROW,
    SQUARE_OF_BIT,
    Board,
    count_bits,
    empty_squares,
    handed_over,
    lowest_bit,
)
from game.checkers.kernels.jit import helper, kernel
from game.checkers.position import Move, Side
from learners.arrays import Ints

MAX_MOVES = 128  # no arrangement of pieces offers more than 98
STEPS = (4, 5, -4, -5)  # the first two lead forward
NO_HOPS = 1


@helper
def pack(origin: int, target: int, hops: int, captured: int) -> int:
    # Nothing is captured on the first row, so its four bits can be shared with the hops.
    return origin | target << 6 | hops << 12 | captured << 28


@helper
def unpack(move: int) -> tuple[int, int, int, int]:
    return move & 63, move >> 6 & 63, move >> 12 & 0xFFFFF, move >> 32 << 4


@helper
def shifted(bits: int, step: int) -> int:
    return bits << step if step > 0 else bits >> -step


@helper
def steppers(board: Board, step: int) -> int:
    """The pieces that can step in this direction."""
    able = board.own if step > 0 else board.own & board.kings
    return able & shifted(empty_squares(board), -step)


@helper
def jumpers(board: Board) -> int:
    """The pieces that can capture."""
    empty, enemy = empty_squares(board), board.enemy
    forward = (empty >> 4 & enemy) >> 4 | (empty >> 5 & enemy) >> 5
    backward = (empty << 4 & enemy) << 4 | (empty << 5 & enemy) << 5
    return board.own & (forward | backward & board.kings)


@helper
def can_move(board: Board) -> bool:
    if steppers(board, 4) | steppers(board, 5):
        return True
    return steppers(board, -4) | steppers(board, -5) | jumpers(board) != 0


@kernel
def list_moves(board: Board, moves: Ints) -> int:
    """Write the legal moves into `moves`, and return how many. Capturing is compulsory."""
    pieces = jumpers(board)
    return list_jumps(board, pieces, moves) if pieces else list_steps(board, moves)


@helper
def count_moves(board: Board, moves: Ints) -> int:
    """As `list_moves`, for when only the number matters."""
    if jumpers(board):
        return list_moves(board, moves)
    count = 0
    for step in STEPS:
        count += count_bits(steppers(board, step))
    return count


@helper
def list_steps(board: Board, moves: Ints) -> int:
    count = 0
    for step in STEPS:
        pieces = steppers(board, step)
        while pieces:
            origin = lowest_bit(pieces)
            pieces &= pieces - 1
            moves[count] = pack(origin, origin + step, NO_HOPS, 0)
            count += 1
    return count


@helper
def list_jumps(board: Board, pieces: int, moves: Ints) -> int:
    """Begin a jump of no hops for each piece, then lengthen every jump until none can go on.

    A man stays a man throughout, so reaching the far row ends its move.
    """
    count = 0
    while pieces:
        origin = lowest_bit(pieces)
        pieces &= pieces - 1
        moves[count] = pack(origin, origin, NO_HOPS, 0)
        count += 1

    finished = 0
    while finished < count:
        origin, at, hops, captured = unpack(moves[finished])
        empty = empty_squares(board) | 1 << origin  # a king may come round to where it began
        ways_on = 0
        for direction in range(4 if board.kings >> origin & 1 else 2):
            step = STEPS[direction]
            victim = shifted(1 << at, step) & board.enemy & ~captured
            if shifted(victim, step) & empty:
                longer = pack(origin, at + 2 * step, hops << 2 | direction, captured | victim)
                if ways_on == 0:
                    moves[finished] = longer
                else:
                    moves[count] = longer
                    count += 1
                ways_on += 1
        if ways_on == 0:
            finished += 1
    return count


@helper
def make_move(board: Board, move: int) -> Board:
    origin, target, _, captured = unpack(move)
    travel = 1 << origin ^ 1 << target
    own = board.own ^ travel
    kings = board.kings ^ travel if board.kings >> origin & 1 else board.kings
    return handed_over(Board(own, board.enemy ^ captured, kings & ~captured | own & FAR_ROW))


@helper
def is_capture(move: int) -> bool:
    return unpack(move)[3] != 0


@helper
def is_reversible(board: Board, move: int) -> bool:
    """Only a king's plain step can be taken back."""
    return not is_capture(move) and board.kings >> unpack(move)[0] & 1 == 1


def move_of(move: int, turn: Side) -> Move:
    """Spell out a packed move in square numbers."""
    square = SQUARE_OF_BIT[turn]
    origin, at, hops, _ = unpack(move)
    path, captured = [square[at]], []
    while hops != NO_HOPS:  # from the last hop back to the first
        step = STEPS[hops & 3]
        captured.append(square[at - step])
        at, hops = at - 2 * step, hops >> 2
        path.append(square[at])
    if not captured:
        path.append(square[origin])
    return Move(tuple(reversed(path)), tuple(reversed(captured)))
