"""Judging a game: the best lines of a position, and how much each move gave away."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import Enum
from itertools import product

from game.checkers.endings.solved import Endings
from game.checkers.endings.store import whole_table
from game.checkers.evaluator import final_value
from game.checkers.position import Side
from game.checkers.record import Game
from game.checkers.search import Analysis, Candidate, Result, Searcher, never

LINES = 3
# Nodes for each look in turn: the first answers at once, and the last is worth waiting for.
LINE_BUDGETS = (10_000, 50_000, 250_000, 1_000_000, 4_000_000, 16_000_000)
REVIEW_BUDGETS = (10_000, 400_000)
_SECOND_LOOK = 8  # times the nodes, before a move is finally marked
# Points of expected result given away, where a win is worth 100 more than a draw.
BLUNDER, MISTAKE = 30.0, 20.0


class Flaw(Enum):
    MISTAKE = "?"
    BLUNDER = "??"


@dataclass(frozen=True)
class Judgement:
    """A move that was played and the best one, as the same search scored them."""

    mover: Side
    played: Candidate
    best: Candidate

    @property
    def loss(self) -> float:
        return self.best.expected - self.played.expected

    @property
    def flaw(self) -> Flaw | None:
        loss = self.loss
        return Flaw.BLUNDER if loss >= BLUNDER else Flaw.MISTAKE if loss >= MISTAKE else None


@dataclass(frozen=True)
class Reading:
    """The position after `ply` moves: its worth to Black, and the move that the game made there."""

    ply: int
    for_black: float
    judgement: Judgement | None


def best_lines(
    searcher: Searcher, game: Game, stop: Callable[[], bool] = never
) -> Iterator[Analysis]:
    """The best few moves and their lines, from one search after another, each deeper."""
    depth = 0
    for nodes in LINE_BUDGETS:
        analysis = searcher.analyse(game, nodes=nodes, every_move=True, stop=stop)
        if stop():
            return
        if analysis.depth > depth:
            depth = analysis.depth
            best = (_played_out(game, each) for each in analysis.candidates[:LINES])
            yield replace(analysis, candidates=tuple(best))


def _played_out(game: Game, candidate: Candidate) -> Candidate:
    """A search stops where the table takes over, so the rest of a win comes from the table."""
    if not (candidate.result and candidate.result.solved and candidate.result.winner):
        return candidate
    endings, end = Endings(whole_table()), game.followed_by(candidate.line)
    while not end.outcome and (move := endings.best_move(end.position)):
        end = end.played(move)
    line = end.moves[len(game.moves) :]
    if end.outcome and end.outcome.winner is None:  # the table knows nothing of the draw rules
        return replace(candidate, line=line, result=Result(None, len(line)), score=0, expected=0)
    return replace(candidate, line=line)


def review(
    searcher: Searcher, game: Game, stop: Callable[[], bool] = never
) -> Iterator[tuple[Reading, float]]:
    """Every position of the game in turn, roughly at first and then again with care.

    Each reading comes with the share of the work that is done.
    """
    spent, whole = 0, sum(REVIEW_BUDGETS) * len(game.positions)
    for nodes, ply in product(REVIEW_BUDGETS, range(len(game.positions))):
        reading = read(searcher, game, ply, nodes, stop)
        if nodes == REVIEW_BUDGETS[-1] and reading.judgement and reading.judgement.flaw:
            reading = read(searcher, game, ply, _SECOND_LOOK * nodes, stop)
        if stop():
            return
        spent += nodes
        yield reading, spent / whole


def read(
    searcher: Searcher, game: Game, ply: int, nodes: int, stop: Callable[[], bool] = never
) -> Reading:
    so_far = game.up_to(ply)
    if outcome := so_far.outcome:
        return Reading(ply, final_value(outcome.winner, Side.BLACK), None)
    candidates = searcher.analyse(so_far, nodes=nodes, every_move=True, stop=stop).candidates
    mover, best = so_far.position.turn, candidates[0]
    played = next((each for each in candidates if (each.move,) == game.moves[ply : ply + 1]), None)
    for_black = best.expected if mover is Side.BLACK else -best.expected
    return Reading(ply, for_black, Judgement(mover, played, best) if played else None)
