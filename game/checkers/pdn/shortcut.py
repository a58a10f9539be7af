"""Plays the commonest written moves, steps and single jumps, in a microsecond or two.

Asking `rules` about every move makes a large file twenty times slower to open. This only ever
says yes or "ask the rules", and a test holds it to them.
"""

from dataclasses import replace
from typing import NamedTuple

from game.checkers.kernels.board import ON_BOARD, SQUARE_OF_BIT, Board, board_of, position_of
from game.checkers.pdn.model import Ply
from game.checkers.position import CROWNING_ROW, Move, Position, Side

# The side to move, the other and the kings, always as Black sees them; and whether Black moves.
State = tuple[int, int, int, bool]


class _Hop(NamedTuple):
    ply: Ply
    origin: int
    target: int
    victim: int
    upward: bool
    crowns: bool


def state_of(position: Position) -> State:
    black, red, kings = board_of(replace(position, turn=Side.BLACK))
    return (black, red, kings, True) if position.turn is Side.BLACK else (red, black, kings, False)


def position_at(state: State) -> Position:
    own, enemy, kings, black = state
    board = Board(own, enemy, kings) if black else Board(enemy, own, kings)
    return replace(position_of(board, Side.BLACK), turn=Side.BLACK if black else Side.RED)


def play_simple(state: State, text: str) -> tuple[Ply, State] | None:
    if (hop := _HOPS.get(text)) is None:
        return None
    own, enemy, kings, black = state
    ply, origin, target, victim, upward, crowns = hop
    king = kings & origin
    if not own & origin or (own | enemy) & target or (upward != black and not king):
        return None
    if victim and not enemy & victim:
        return None
    moved, left = own ^ origin ^ target, enemy ^ victim
    # After a jump, that piece must have no other. Before a step, no piece may have one.
    if victim:
        able, crowned, empty = target, king and target, ON_BOARD ^ moved ^ left
    else:
        able, crowned, empty = own, own & kings, ON_BOARD ^ own ^ enemy
    up, down = (able, crowned) if black else (crowned, able)
    if up and ((up << 4 & left) << 4 | (up << 5 & left) << 5) & empty:
        return None
    if down and ((down >> 4 & left) >> 4 | (down >> 5 & left) >> 5) & empty:
        return None
    kings &= ~(origin | victim)
    return ply, (left, moved, kings | target if king or crowns else kings, not black)


def _hops() -> dict[str, _Hop]:
    squares, hops = SQUARE_OF_BIT[Side.BLACK], {}
    for bit, origin in squares.items():
        for step in (4, 5, -4, -5):
            if (near := squares.get(bit + step)) is None:
                continue
            last_row = CROWNING_ROW[Side.BLACK if step > 0 else Side.RED]
            for end, victim in ((bit + step, 0), (bit + 2 * step, 1 << bit + step)):
                if target := squares.get(end):
                    ply = Ply(Move((origin, target), (near,) if victim else ()))
                    hop = _Hop(ply, 1 << bit, 1 << end, victim, step > 0, target in last_row)
                    hops[f"{origin}-{target}"] = hops[f"{origin}x{target}"] = hop
    return hops


_HOPS = _hops()
