"""A game: its moves, its positions, and how it ended."""

from collections.abc import Iterable, Sequence
from copy import copy
from itertools import cycle

import numpy as np

from game.checkers import rules
from game.checkers.kernels import trace as traces
from game.checkers.kernels.board import Board, board_of, position_of
from game.checkers.kernels.jit import kernel
from game.checkers.kernels.moves import MAX_MOVES, list_moves
from game.checkers.position import START, Ending, Move, Outcome, Position, Side
from learners.arrays import Ints

_DRAWS = {traces.REPEATED: Ending.REPETITION, traces.FORTY_MOVES: Ending.FORTY_MOVES}


class Game:
    """A game never changes: playing, resigning and taking back each give a new one."""

    def __init__(self, start: Position = START) -> None:
        self._moves: tuple[Move, ...] = ()
        self._positions: tuple[Position, ...] = (start,)
        self._trace = traces.new_trace(board_of(start), plies=0)
        self._resigned: Side | None = None

    @property
    def start(self) -> Position:
        return self._positions[0]

    @property
    def moves(self) -> tuple[Move, ...]:
        return self._moves

    @property
    def positions(self) -> tuple[Position, ...]:
        """The start, then the position after each move."""
        return self._positions

    @property
    def position(self) -> Position:
        return self._positions[-1]

    @property
    def legal_moves(self) -> list[Move]:
        return [] if self.outcome else rules.legal_moves(self.position)

    @property
    def outcome(self) -> Outcome | None:
        if self._resigned:
            return Outcome(self._resigned.other, Ending.RESIGNED)
        ply = len(self._moves)
        verdict = traces.verdict(self._trace, ply, ply)
        if verdict == traces.NO_MOVE:
            ending = Ending.BLOCKED if self._trace[ply, traces.OWN] else Ending.NO_PIECES
            return Outcome(self.position.turn.other, ending)
        return Outcome(None, _DRAWS[verdict]) if verdict in _DRAWS else None

    @property
    def trace(self) -> Ints:
        """The game as the kernels write it."""
        return self._trace.copy()

    @property
    def recent_trace(self) -> Ints:
        """The rows since a capture or a man's move, which are all that the draw rules look at."""
        return self._trace[-1 - self._trace[-1, traces.QUIET] :].copy()

    def played(self, move: Move) -> "Game":
        return self.followed_by([move])

    def followed_by(self, moves: Iterable[Move]) -> "Game":
        moves = tuple(moves)
        game = self.as_far_as(moves)
        if left := moves[len(game.moves) - len(self._moves) :]:
            why = (
                "cannot be played: the game is over" if game.outcome else "is not a legal move here"
            )
            raise ValueError(f"{left[0]} {why}")
        return game

    def as_far_as(self, moves: Sequence[Move]) -> "Game":
        """Play these moves, until one is illegal or the game is over."""
        if self._resigned:
            return self
        first, turn = len(self._moves), self.position.turn
        trace = np.concatenate(
            [self._trace, np.zeros((len(moves), self._trace.shape[1]), np.int64)]
        )
        movers, waiters = cycle((turn, turn.other)), cycle((turn.other, turn))
        trace[first + 1 :, traces.MOVE] = list(map(rules.packed_unchecked, moves, movers))
        last = _replay(trace, first, np.empty(MAX_MOVES, np.int64))
        boards = map(Board._make, trace[first + 1 : last + 1, : traces.MOVE].tolist())
        game = copy(self)
        game._trace = trace[: last + 1]
        game._moves += tuple(moves[: last - first])
        game._positions += tuple(map(position_of, boards, waiters))
        return game

    def resigned(self, side: Side) -> "Game":
        if self.outcome:
            raise ValueError("the game is already over")
        game = copy(self)
        game._resigned = side
        return game

    def up_to(self, plies: int) -> "Game":
        """The game as it stood after that many moves, before any resignation."""
        if plies < 0:
            raise ValueError(f"plies must be 0 or more, not {plies}")
        game = copy(self)
        game._moves, game._resigned = self._moves[:plies], None
        game._positions, game._trace = self._positions[: plies + 1], self._trace[: plies + 1]
        return game

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        return f"<Game {' '.join(map(str, self._moves))}>"

    def _identity(self) -> tuple[object, ...]:
        return self.start, self._moves, self._resigned


@kernel
def _replay(trace: Ints, first: int, moves: Ints) -> int:
    """Fill in the rows after `first`, which hold only their moves, and return the ply reached.

    It stops short at an illegal move, or at the end of the game. `moves` is room to work in.
    """
    for ply in range(first, len(trace) - 1):
        move, is_legal = trace[ply + 1, traces.MOVE], False
        for index in range(list_moves(traces.board_at(trace, ply), moves)):
            is_legal |= moves[index] == move
        if not is_legal or traces.verdict(trace, ply, ply) != traces.PLAYING:
            return ply
        traces.advance(trace, ply, move)
    return len(trace) - 1
