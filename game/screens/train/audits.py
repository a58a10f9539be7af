"""Solves the endings and holds each evaluator against them, on a worker that can be stopped."""

from collections.abc import Callable
from typing import NamedTuple

from game.checkers.champion import Champion, shipped_champion
from game.checkers.endings.audit import Audit, audit, guess_of
from game.checkers.endings.index import MAX_PIECES
from game.checkers.endings.solved import Endings
from game.checkers.endings.store import load_or_solve
from game.checkers.evaluator import Evaluator, shipped_evaluator
from game.checkers.kernels.board import board_of
from game.checkers.kernels.value import Hypothesis
from game.checkers.position import Position
from game.ui.jobs import Job, Workers

# Each gets a card of its own, and is named by `lab.truth.name`.
COMPARED: dict[str, Callable[[], Evaluator | Champion]] = {
    "textbook": shipped_evaluator,
    "patterns": shipped_champion,
}
WORST = 8  # how many of its misses are shown
_PIECES = MAX_PIECES
_SOLVING = 0.7  # its share of the wait


class Findings(NamedTuple):
    endings: Endings
    audits: dict[bool, dict[str, Audit]]  # by whether the sides are even, then by evaluator
    guesses: dict[Position, dict[str, float]]  # every evaluator's V̂ of each board to be shown


class Audits:
    def __init__(self, workers: Workers) -> None:
        self.done = 0.0
        self._workers = workers
        self._findings: Findings | None = None
        self._job: Job[Findings | float] | None = None

    def get(self) -> Findings | None:
        if self._findings is None and self._job is None:
            self.done, self._job = 0.0, self._workers.start(_find, self._receive)
            self._workers.answers_due += 1
        return self._findings

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
            self._job = None
            self._workers.answers_due -= 1

    def _receive(self, news: Findings | float) -> None:
        if isinstance(news, Findings):
            self._findings = news
            self.cancel()
        else:
            self.done = news


def _find(job: Job[Findings | float]) -> Findings | None:
    endings = load_or_solve(_PIECES, job.is_cancelled, lambda share: job.report(_SOLVING * share))
    if endings is None:
        return None
    findings, evaluators = Findings(endings, {}, {}), {n: get() for n, get in COMPARED.items()}
    hypotheses = {name: Hypothesis.of(evaluator) for name, evaluator in evaluators.items()}
    for even in False, True:
        job.report(_SOLVING + (1 - _SOLVING) * even / 2)
        for name, evaluator in evaluators.items():
            found = audit(endings, evaluator, even, job.is_cancelled)
            if found is None:
                return None
            findings.audits.setdefault(even, {})[name] = found
            for position, _, _ in found.misses[:WORST]:
                findings.guesses[position] = {
                    each: float(guess_of(hypothesis, board_of(position)))
                    for each, hypothesis in hypotheses.items()
                }
    return findings
