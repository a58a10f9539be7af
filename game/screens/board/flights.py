"""Works out how pieces travel between two boards, by comparing them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from game.checkers.position import Move, Piece, row_and_column

Pieces = Mapping[int, Piece]


@dataclass(frozen=True)
class Change:
    routes: dict[int, tuple[int, ...]] = field(default_factory=dict)  # by the square it ends on
    leaving: dict[int, Piece] = field(default_factory=dict)
    arriving: frozenset[int] = frozenset()

    @property
    def hops(self) -> int:
        return max((len(route) - 1 for route in self.routes.values()), default=1)


def compare(before: Pieces, after: Pieces, moves: Sequence[Move]) -> Change:
    """`moves` may explain the difference, played or taken back; if none does, the nearest go."""
    left = {s: piece for s, piece in before.items() if s not in after or after[s] != piece}
    came = {s: piece for s, piece in after.items() if s not in before or before[s] != piece}
    route = next(filter(None, (_route(before, after, move) for move in moves)), None)
    if route:
        left.pop(route[0], None)
        came.pop(route[-1], None)
        order = next(m.captured for m in moves if _route(before, after, m))
        taken_in_order = {square: left[square] for square in order if square in left}
        return Change({route[-1]: route}, taken_in_order | left, frozenset(came))
    routes: dict[int, tuple[int, ...]] = {}
    pairs = [(a, b) for a in left for b in came if left[a].side is came[b].side]
    for start, end in sorted(pairs, key=lambda pair: math.dist(*map(row_and_column, pair))):
        if start in left and end in came:
            routes[end] = (start, end)
            del left[start], came[end]
    return Change(routes, left, frozenset(came))


def _route(before: Pieces, after: Pieces, move: Move) -> tuple[int, ...] | None:
    """The hops of `move`, forwards or back, that lead from one board to the other."""
    vacated, filled = before.keys() - after.keys(), after.keys() - before.keys()
    jumped = set(move.captured)
    routes = [(move.path[hop:], jumped, set[int]()) for hop in range(len(move.path) - 1)]
    for route, removed, restored in [*routes, (move.path[::-1], set[int](), jumped)]:
        start, end = {route[0]}, {route[-1]}
        if vacated == (start - end) | removed and filled == (end - start) | restored:
            return route
    return None
