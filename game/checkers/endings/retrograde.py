"""Retrograde analysis: from the final boards backwards, one ply at a time.

A board is won in n + 1 plies once some move reaches a board lost in n, and lost in n + 1 once the
last of its moves is found to reach a board won in n. What is never reached is drawn.
"""

from collections.abc import Callable

import numpy as np

from game.checkers.endings.index import MAX_PIECES, Entries, board_in, can_arise, place_of, places
from game.checkers.kernels.board import FAR_ROW, Board, empty_squares, handed_over, lowest_bit
from game.checkers.kernels.jit import helper, kernel
from game.checkers.kernels.moves import MAX_MOVES, STEPS, jumpers, list_moves, make_move, shifted
from learners.arrays import Ints

SLICE = 1 << 17  # boards for one call of a kernel, between which cancelling is heard


def solve(
    pieces: int = MAX_PIECES,
    cancelled: Callable[[], bool] = lambda: False,
    report: Callable[[float], object] = lambda _: None,
) -> Entries | None:
    """The table of up to that many pieces, or None if cancelled. `report` gets the share done."""
    if not 1 <= pieces <= MAX_PIECES:
        raise ValueError(f"pieces must be from 1 to {MAX_PIECES}, not {pieces}")
    size = places(pieces).stop
    entries, unrefuted = np.zeros(size, np.uint8), np.zeros(size, np.uint8)
    moves, visits = np.zeros(MAX_MOVES, np.int64), 0
    for part in map(places, range(1, pieces + 1)):
        for start in part[::SLICE]:
            if cancelled():
                return None
            stop = min(start + SLICE, part.stop)
            open_boards(entries, unrefuted, start, stop, moves)
            visits += stop - start
            report(visits / (2 * size))
        entry, these = 1, entries[part.start : part.stop]
        while entry <= these.max():
            settled = part.start + np.flatnonzero(these == entry)
            for start in range(0, len(settled), SLICE):
                if cancelled():
                    return None
                step_back(entries, unrefuted, settled[start : start + SLICE])
            visits += len(settled)
            report(visits / (2 * size))
            entry += 1
    report(1.0)
    return entries


@kernel
def open_boards(entries: Entries, unrefuted: Entries, start: int, stop: int, moves: Ints) -> None:
    """Settle the final boards and those with a capture; count the moves of the others."""
    for place in range(start, stop):
        board = board_in(place)
        if can_arise(board):
            count = list_moves(board, moves)
            if count == 0 or jumpers(board):
                entries[place] = best_entry(entries, board, moves, count)
            else:
                unrefuted[place] = count


@helper
def best_entry(entries: Entries, board: Board, moves: Ints, count: int) -> int:
    """Every capture leads to fewer pieces, which are solved already."""
    quickest_win, slowest_loss, can_draw = 0, 1, False
    for index in range(count):
        reached = int(entries[place_of(make_move(board, moves[index]))])
        if reached == 0:
            can_draw = True
        elif reached % 2 == 0:
            slowest_loss = max(slowest_loss, reached + 1)
        elif quickest_win == 0 or reached < quickest_win:
            quickest_win = reached + 1
    return quickest_win if quickest_win or can_draw else slowest_loss


@kernel
def step_back(entries: Entries, unrefuted: Entries, settled: Ints) -> None:
    """Take back every plain step that could have led to these boards."""
    for place in settled:
        entry = int(entries[place])
        own, enemy, kings = mover = handed_over(board_in(place))
        for step in STEPS:
            arrived = (own if step > 0 else own & kings) & shifted(empty_squares(mover), step)
            while arrived:
                target = 1 << lowest_bit(arrived)
                arrived ^= target
                travel = target | shifted(target, -step)
                if target & kings:
                    tell(entries, unrefuted, Board(own ^ travel, enemy, kings ^ travel), entry)
                if not target & kings or (target & FAR_ROW and step > 0):  # it was a man
                    tell(entries, unrefuted, Board(own ^ travel, enemy, kings & ~target), entry)


@helper
def tell(entries: Entries, unrefuted: Entries, earlier: Board, reached: int) -> None:
    """A board that had to capture has no moves counted, so its illegal step is passed over."""
    place = place_of(earlier)
    if unrefuted[place]:
        unrefuted[place] = 0 if reached % 2 else unrefuted[place] - 1
        if unrefuted[place] == 0:
            entries[place] = reached + 1
