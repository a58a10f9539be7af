"""Looking ahead: iterative deepening over `kernels.alphabeta`, within a depth, a time or nodes."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import partial
from math import inf

from game.checkers import rules
from game.checkers.champion import Champion
from game.checkers.endings.store import whole_table
from game.checkers.evaluator import WON, Evaluator
from game.checkers.kernels import alphabeta
from game.checkers.kernels.alphabeta import AGE, LIMIT, NODES, ROOT, Choices, Search
from game.checkers.kernels.board import Board
from game.checkers.kernels.moves import move_of
from game.checkers.kernels.trace import QUIET_LIMIT, new_trace
from game.checkers.kernels.value import VICTORY, Hypothesis
from game.checkers.levels import MAX_DEPTH
from game.checkers.position import Move, Side
from game.checkers.record import Game
from learners.arrays import Ints

_TABLE_BITS = 18
_NEAR_ENDINGS = 12  # pieces; from more, a search seldom reaches the table
_BRIEF = 4  # a search this shallow is over before a thread to watch it could start
_GLANCE = 0.001  # seconds between looks at the clock and at `stop`


@dataclass(frozen=True)
class Result:
    """An end of the game that best play reaches. A draw may be a line that starts to repeat."""

    winner: Side | None
    plies: int
    solved: bool = False  # the line stops where the table of endings takes over


@dataclass(frozen=True)
class Candidate:
    """A move, and the line that best play takes after it.

    `score` is for the mover. It is V̂ of the board where `line` ends, negated if the opponent moved
    last; or with a `result`, it is V: +100, −100 or 0. As V̂ can stray past ±100, candidates are
    ranked by `merit`, which is the score except that it puts a win above every estimate.
    """

    move: Move
    score: float
    line: tuple[Move, ...]
    result: Result | None
    merit: float


@dataclass(frozen=True)
class Analysis:
    candidates: tuple[Candidate, ...]  # best first; none if the game is over
    depth: int
    nodes: int


def never() -> bool:
    return False


class Searcher:
    """Searches with one evaluator. No answer depends on earlier ones; threads take turns."""

    def __init__(self, evaluator: Evaluator | Champion) -> None:
        self.evaluator = evaluator
        self._hypothesis = Hypothesis.of(evaluator)
        trace = new_trace(Board(0, 0, 0), QUIET_LIMIT + alphabeta.MAX_PLY)
        self._search = Search.on(trace, _TABLE_BITS)
        self._choices = Choices.empty()
        self._busy = threading.Lock()

    def analyse(
        self,
        game: Game,
        *,
        depth: int | None = None,
        seconds: float | None = None,
        nodes: int | None = None,
        every_move: bool = False,
        stop: Callable[[], bool] = never,
        order: Sequence[Move] | None = None,
    ) -> Analysis:
        """Search deeper and deeper until any limit is met. Depth 1 is always completed.

        The answer holds the best move, or with `every_move` an exact score for each. `order` lists
        the legal moves in the order to try them, which settles ties.
        """
        if depth is not None and not 1 <= depth <= MAX_DEPTH:
            raise ValueError(f"depth must be from 1 to {MAX_DEPTH}, not {depth}")
        if depth is None and seconds is None and nodes is None and stop is never:
            raise ValueError("a search needs a limit: depth, seconds, nodes or stop")
        deadline = inf if seconds is None else time.perf_counter() + seconds

        def must_stop() -> bool:
            return time.perf_counter() >= deadline or stop()

        if game.outcome:
            return Analysis((), depth=0, nodes=0)
        moves = list(order or game.legal_moves)
        with self._busy:
            dials = self._begin(game)
            best = self._iterate(game, moves, 1, every_move)
            dials[LIMIT] = alphabeta.UNLIMITED if nodes is None else min(nodes, alphabeta.UNLIMITED)
            reached = 1
            while reached < (depth or MAX_DEPTH) and not _is_settled(best) and not must_stop():
                first = [candidate.move for candidate in best]
                moves = first + [move for move in moves if move not in first]
                deeper = partial(self._iterate, game, moves, reached + 1, every_move)
                found = deeper() if reached < _BRIEF else self._watch(deeper, must_stop)
                if not found:
                    break
                best, reached = found, reached + 1
            return Analysis(best, reached, int(dials[NODES]))

    def _begin(self, game: Game) -> Ints:
        pieces = (game.position.black | game.position.red).bit_count()
        consults = isinstance(self.evaluator, Champion) and pieces <= _NEAR_ENDINGS
        endings = whole_table() if consults else alphabeta.NO_ENDINGS
        self._search = self._search._replace(endings=endings)
        dials, recent = self._search.dials, game.recent_trace
        self._search.trace[: len(recent)] = recent
        self._search.history.fill(0)
        dials[NODES], dials[LIMIT], dials[ROOT] = 0, alphabeta.UNLIMITED, len(recent) - 1
        dials[AGE] += 1 << _TABLE_BITS
        return dials

    def _iterate(
        self, game: Game, moves: list[Move], depth: int, every_move: bool
    ) -> tuple[Candidate, ...]:
        """One depth's candidates, best first; none if it was cut short before they were known."""
        choices, count = self._choices, len(moves)
        choices.moves[:count] = [rules.packed(game.position, move) for move in moves]
        self._search.dials[alphabeta.EXTEND] = depth > 1  # depth 1 is the textbook's own choice
        done = alphabeta.search_root(
            self._search, self._hypothesis, choices, count, depth, every_move
        )
        if every_move and done < count:
            return ()
        # The last depth's best move goes first, so any that beats it counts, even if time ran out.
        ranked = sorted(range(done), key=lambda index: -choices.scores[index])
        return tuple(
            _candidate(game.position.turn, float(choices.scores[i]), choices.lines[i].tolist())
            for i in (ranked if every_move else ranked[:1])
        )

    def _watch(
        self, work: Callable[[], tuple[Candidate, ...]], must_stop: Callable[[], bool]
    ) -> tuple[Candidate, ...]:
        """A kernel can neither read the clock nor hear Ctrl-C, so this thread does that for it."""
        with ThreadPoolExecutor(max_workers=1) as pool:
            running = pool.submit(work)
            try:
                while not wait([running], _GLANCE).done and not must_stop():
                    pass
            finally:
                if not running.done():
                    self._search.dials[LIMIT] = 0
        return running.result()


def _is_settled(candidates: Sequence[Candidate]) -> bool:
    return all(candidate.result and candidate.result.winner for candidate in candidates)


def _candidate(mover: Side, merit: float, packed: list[int]) -> Candidate:
    plies = next(ply for ply, entry in enumerate(packed) if entry <= 0)
    sides = (mover, mover.other)
    line = tuple(move_of(move, sides[ply % 2]) for ply, move in enumerate(packed[:plies]))
    score, result = merit + 0.0, None  # adding zero turns −0.0 into 0.0
    if packed[plies] == alphabeta.DRAWN:
        result = Result(None, plies)
    elif packed[plies] == alphabeta.LOST:
        result = Result(sides[(plies - 1) % 2], plies)
        score = WON if result.winner is mover else -WON
    elif packed[plies] == alphabeta.SOLVED and merit == 0:
        result = Result(None, plies, solved=True)
    elif packed[plies] == alphabeta.SOLVED:
        result = Result(sides[merit < 0], round(VICTORY - abs(merit)), solved=True)
        score = WON if merit > 0 else -WON
    return Candidate(line[0], score, line, result, merit)
