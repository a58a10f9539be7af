"""Looking ahead: `kernels.deepening` run within a depth, a time or nodes."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import partial
from math import inf

from game.checkers import rules
from game.checkers.champion import Champion
from game.checkers.endings.index import Entries
from game.checkers.endings.store import whole_table
from game.checkers.evaluator import Evaluator, final_value
from game.checkers.kernels import alphabeta
from game.checkers.kernels.deepening import NO_ENDINGS, Choices, deepen
from game.checkers.kernels.memory import TABLE_BITS, UNLIMITED, new_search
from game.checkers.kernels.moves import move_of
from game.checkers.kernels.odds import expected_result
from game.checkers.kernels.table import forget
from game.checkers.kernels.techniques import SELECTIVE
from game.checkers.kernels.value import VICTORY, Hypothesis
from game.checkers.levels import MAX_DEPTH
from game.checkers.position import Move, Side
from game.checkers.record import Game

_NEAR_ENDINGS = 14  # pieces; from more, a search seldom reaches the table
_BRIEF = 4  # a search this shallow is over before a thread to watch it could start
_GLANCE, _LONG_GLANCE = 0.002, 0.05  # seconds between looks at `stop`, or else for Ctrl-C


@dataclass(frozen=True)
class Result:
    """The end that a line reaches. A win is forced; a draw may be a line that starts to repeat."""

    winner: Side | None
    plies: int
    solved: bool = False  # the line stops where the table of endings takes over


@dataclass(frozen=True)
class Candidate:
    """A move, and the line that best play takes after it.

    `score` is for the mover. It is V̂ of the board where `line` ends, negated if the opponent moved
    last; or with a `result`, it is V: +100, −100 or 0. As V̂ can stray past ±100, candidates are
    ranked by `merit`, which is the score except that it puts a win above every estimate.
    `expected` is the score as a result from −100 to +100, where V̂ is the champion's.
    """

    move: Move
    score: float
    line: tuple[Move, ...]
    result: Result | None
    merit: float
    expected: float

    @property
    def is_known_draw(self) -> bool:
        """Any other line that ends drawn is only what the search expects."""
        result = self.result
        return bool(result and result.winner is None and len(self.line) == 1)

    @property
    def is_known(self) -> bool:
        return bool(self.result and self.result.winner) or self.is_known_draw


@dataclass(frozen=True)
class Analysis:
    candidates: tuple[Candidate, ...]  # best first; none if the game is over
    depth: int
    nodes: int


def never() -> bool:
    return False


class Searcher:
    """Searches with one evaluator, for one thread at a time.

    A search by the clock builds on the last one in its game. No other depends on earlier ones.
    """

    def __init__(
        self, evaluator: Evaluator | Champion, endings: bool = True, techniques: int = SELECTIVE
    ) -> None:
        """Only a champion consults the solved `endings`, or uses the selective `techniques`."""
        self.evaluator = evaluator
        self._is_champion = isinstance(evaluator, Champion)
        self._consults = endings and self._is_champion
        self._techniques = techniques if self._is_champion else 0
        self._remembered: Game | None = None
        self._hypothesis, self._search = Hypothesis.of(evaluator), new_search()
        self._search.features = self._hypothesis.features
        self._choices = Choices.empty(), Choices.empty()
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
        the legal moves in the order to try them, which settles ties. With no `depth`, a champion
        searches selectively.
        """
        if depth is not None and not 1 <= depth <= MAX_DEPTH:
            raise ValueError(f"depth must be from 1 to {MAX_DEPTH}, not {depth}")
        if depth is None and seconds is None and nodes is None and stop is never:
            raise ValueError("a search needs a limit: depth, seconds, nodes or stop")
        if game.outcome:
            return Analysis((), depth=0, nodes=0)
        deadline = inf if seconds is None else time.perf_counter() + seconds
        moves = [rules.packed(game.position, move) for move in order or game.legal_moves]
        search, (found, _), deepest = self._search, self._choices, depth or MAX_DEPTH
        with self._busy:
            self._begin(game, deepest, remembering=seconds is not None and depth is None)
            found.moves[: len(moves)] = moves
            search.techniques = self._techniques if depth is None else 0
            weights, endings = self._hypothesis.weights, self._endings_for(game)
            go_on = partial(deepen, search, weights, endings, self._choices, len(moves), every_move)

            search.extends = False  # depth 1 is the textbook's own choice
            reached = go_on(0, 1)
            if time.perf_counter() < deadline and not stop():
                search.extends = True
                search.limit = UNLIMITED if nodes is None else min(nodes, UNLIMITED)
                rest = partial(go_on, reached, deepest)
                reached = rest() if deepest <= _BRIEF else self._watch(rest, deadline, stop)
            candidates = tuple(
                self._candidate(game.position.turn, float(found.scores[i]), found.lines[i].tolist())
                for i in range(len(moves) if every_move else 1)
            )
            return Analysis(candidates, reached, int(search.nodes))

    def _begin(self, game: Game, deepest: int, remembering: bool) -> None:
        search, recent = self._search, game.recent_trace
        # A side keeps to the rows of one parity, and so to its own half of the history.
        first = (len(recent) + (game.position.turn is Side.RED)) % 2
        search.path[first : first + len(recent)] = recent
        search.nodes, search.limit, search.root = 0, UNLIMITED, first + len(recent) - 1
        last = self._remembered
        if not (remembering and last and game.up_to(len(last.moves)) == last):
            # A shallow search would take less time than clearing the whole table.
            search.slots = 1 << (TABLE_BITS if remembering else min(TABLE_BITS, 6 + 2 * deepest))
            forget(search)
        self._remembered = game if remembering else None

    def _endings_for(self, game: Game) -> Entries:
        pieces = (game.position.black | game.position.red).bit_count()
        return whole_table() if self._consults and pieces <= _NEAR_ENDINGS else NO_ENDINGS

    def _watch(self, work: Callable[[], int], deadline: float, stop: Callable[[], bool]) -> int:
        """A kernel can neither read the clock nor hear Ctrl-C, so this thread does that for it."""
        glance = _LONG_GLANCE if stop is never else _GLANCE
        with ThreadPoolExecutor(max_workers=1) as pool:
            running = pool.submit(work)
            try:
                while (left := deadline - time.perf_counter()) > 0 and not stop():
                    if wait([running], min(left, glance)).done:
                        break
            finally:
                self._search.limit = 0
        return running.result()

    def _candidate(self, mover: Side, merit: float, packed: list[int]) -> Candidate:
        plies = next(ply for ply, entry in enumerate(packed) if entry <= 0)
        sides = (mover, mover.other)
        line = tuple(move_of(move, sides[ply % 2]) for ply, move in enumerate(packed[:plies]))
        result = None
        if packed[plies] == alphabeta.DRAWN:
            result = Result(None, plies)
        elif packed[plies] == alphabeta.LOST:
            result = Result(sides[(plies - 1) % 2], plies)
        elif packed[plies] == alphabeta.SOLVED and merit == 0:
            result = Result(None, plies, solved=True)
        elif packed[plies] == alphabeta.SOLVED:
            result = Result(sides[merit < 0], round(VICTORY - abs(merit)), solved=True)
        # Adding zero turns −0.0 into 0.0.
        score = final_value(result.winner, mover) if result else merit + 0.0
        expected = expected_result(score) if self._is_champion and not result else score
        return Candidate(line[0], score, line, result, merit, expected)
