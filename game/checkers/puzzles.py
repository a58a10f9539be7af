"""The classic endings as exercises: how an attempt stands, and the machine's best resistance."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import cache
from importlib import resources

import yaml

from game.checkers.champion import shipped_champion
from game.checkers.endings.solved import Endings, Verdict
from game.checkers.endings.store import whole_table
from game.checkers.fen import parse_fen
from game.checkers.position import Move, Position, row_and_column
from game.checkers.record import Game
from game.checkers.search import Searcher, never

MOVES_TO_HOLD = 12  # a draw that has lasted this many of the player's moves is held
SEARCH_NODES = 2_000_000  # for a position with too many pieces for the table


@dataclass(frozen=True)
class Puzzle:
    """The player has the side to move."""

    name: str
    start: Position
    book_win: bool  # what the books say, for a position that the table does not hold


class State(Enum):
    ON_COURSE = "on_course"
    TOO_SLOW = "too_slow"  # the board is won, but the draw rules would cut the quickest win short
    SPOILED = "spoiled"
    SOLVED = "solved"


@dataclass(frozen=True)
class Standing:
    must_win: bool  # or else the goal is a draw
    state: State
    verdict: Verdict | None  # None where the search sees no end
    exact: bool  # the verdict is the table's or the rules', and not a search's
    move: Move | None  # the best for the side to move


@cache
def classic_puzzles() -> tuple[Puzzle, ...]:
    entries = yaml.safe_load(resources.files("assets").joinpath("puzzles.yaml").read_bytes())
    return tuple(
        Puzzle(name, parse_fen(entry["fen"]), entry.get("book") == "win")
        for name, entry in entries.items()
    )


class Coach:
    """Making one may solve the endings, so that is work for a worker."""

    def __init__(self) -> None:
        self._endings = Endings(whole_table())
        self._searcher = Searcher(shipped_champion())

    def _must_win(self, puzzle: Puzzle) -> bool:
        verdict = self._endings.verdict(puzzle.start)
        return verdict.winner is puzzle.start.turn if verdict else puzzle.book_win

    def standing(self, puzzle: Puzzle, game: Game, stop: Callable[[], bool] = never) -> Standing:
        player, must_win = puzzle.start.turn, self._must_win(puzzle)
        verdict, exact, move = self._examine(game, stop)
        if verdict and verdict.winner is not player and (must_win or verdict.winner):
            state = State.SPOILED
        elif game.outcome or (not must_win and len(game.moves) >= 2 * MOVES_TO_HOLD - 1):
            state = State.SOLVED
        elif must_win and exact and not self._wins_in_time(game):
            state = State.TOO_SLOW
        else:
            state = State.ON_COURSE
        return Standing(must_win, state, verdict, exact, move)

    def _examine(
        self, game: Game, stop: Callable[[], bool]
    ) -> tuple[Verdict | None, bool, Move | None]:
        if outcome := game.outcome:
            return Verdict(outcome.winner, 0 if outcome.winner else None), True, None
        if verdict := self._endings.verdict(game.position):
            return verdict, True, self._table_move(game, verdict)
        best = self._searcher.analyse(game, nodes=SEARCH_NODES, stop=stop).candidates[0]
        if (result := best.result) is None:
            return None, False, best.move
        return Verdict(result.winner, result.plies if result.winner else None), False, best.move

    def _table_move(self, game: Game, verdict: Verdict) -> Move | None:
        if verdict.winner is game.position.turn:
            return self._endings.best_move(game.position)
        if verdict.winner:  # the loser takes a draw by rule, if one is offered
            escapes = (move for move in game.legal_moves if game.played(move).outcome)
            return next(escapes, None) or self._endings.best_move(game.position)
        return min(self._drawing_moves(game), key=lambda move: self._comfort(game.played(move)))

    def _drawing_moves(self, game: Game) -> list[Move]:
        verdicts = {m: self._endings.verdict(game.played(m).position) for m in game.legal_moves}
        return [move for move, verdict in verdicts.items() if verdict and not verdict.winner]

    def _comfort(self, game: Game) -> tuple[int, float, float]:
        """How easy a draw is for the side to move: a board seen before, safe moves, and room."""
        pieces, turn = game.position.pieces(), game.position.turn
        own, other = (
            [row_and_column(square) for square, piece in pieces.items() if piece.side is side]
            for side in (turn, turn.other)
        )
        safe = len(self._drawing_moves(game)) / len(game.legal_moves) if game.legal_moves else 1
        room = sum(math.dist(one, another) for one in own for another in other)
        return game.positions.count(game.position), safe, room

    def _wins_in_time(self, game: Game) -> bool:
        """The table knows nothing of repetitions or the forty moves, so play its line out."""
        while move := self._examine(game, never)[2]:
            game = game.played(move)
        return bool(game.outcome and game.outcome.winner)
