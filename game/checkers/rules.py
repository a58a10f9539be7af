"""The rules, in positions and moves. The work is done by `kernels.moves`."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise

import numpy as np

from game.checkers.kernels.board import SQUARE_OF_BIT, Board, board_of, position_of
from game.checkers.kernels.moves import (
    MAX_MOVES,
    NO_HOPS,
    STEPS,
    list_moves,
    make_move,
    move_of,
    pack,
)
from game.checkers.kernels.perft import count_lines
from game.checkers.position import Move, Position, Side

MAX_PERFT_DEPTH = 30
_PERFT_SLICE = 8  # the deepest count that one call of the kernel makes, so that Ctrl-C is heard


def legal_moves(position: Position) -> list[Move]:
    """In order of their squares. Two jump paths between the same squares are two moves."""
    return list(packed_moves(position))


def after(position: Position, move: Move) -> Position:
    return position_of(make_move(board_of(position), packed(position, move)), position.turn.other)


def perft(position: Position, depth: int, report: Callable[[float], None] = lambda _: None) -> int:
    """How many lines of `depth` plies there are. `report` is told each further share done."""
    if not 0 <= depth <= MAX_PERFT_DEPTH:
        raise ValueError(f"depth must be from 0 to {MAX_PERFT_DEPTH}, not {depth}")
    rows = np.zeros((depth + 1, MAX_MOVES), np.int64)

    def count(board: Board, depth: int, share: float) -> int:
        if depth > _PERFT_SLICE and (moves := _list(board)):
            return sum(count(make_move(board, m), depth - 1, share / len(moves)) for m in moves)
        lines = count_lines(board, depth, rows)
        report(share)
        return lines

    return count(board_of(position), depth, 1.0)


def packed(position: Position, move: Move) -> int:
    """The move as the kernels write it."""
    try:
        return packed_moves(position)[move]
    except KeyError:
        raise ValueError(f"{move} is not a legal move here") from None


@lru_cache(maxsize=1024)
def packed_moves(position: Position) -> Mapping[Move, int]:
    pairs = ((unpacked(move, position.turn), move) for move in _list(board_of(position)))
    return dict(sorted(pairs, key=lambda pair: pair[0].path))


@lru_cache(maxsize=4096)
def unpacked(move: int, turn: Side) -> Move:
    return move_of(move, turn)


@lru_cache(maxsize=4096)
def packed_unchecked(move: Move, turn: Side) -> int:
    """As `packed`, with no position to ask. What is no move on any board gives 0."""
    bit = {square: bit for bit, square in SQUARE_OF_BIT[turn].items()}
    with suppress(LookupError, ValueError):
        path, hops = [bit[square] for square in move.path], NO_HOPS
        for origin, target in pairwise(path) if move.captured else ():
            hops = hops << 2 | STEPS.index((target - origin) // 2)
        bits = pack(path[0], path[-1], hops, sum(1 << bit[square] for square in move.captured))
        if unpacked(bits, turn) == move:
            return bits
    return 0


def _list(board: Board) -> list[int]:
    moves = np.empty(MAX_MOVES, np.int64)
    listed: list[int] = moves[: list_moves(board, moves)].tolist()
    return listed
