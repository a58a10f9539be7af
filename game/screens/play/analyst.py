"""The two searches behind Analysis: of the position in view, and of the whole game."""

from typing import Any

from game.checkers.analysis import Judgement, Reading, best_lines, review
from game.checkers.champion import shipped_champion
from game.checkers.record import Game
from game.checkers.search import Analysis, Searcher
from game.ui.jobs import Job, Workers


class Lines:
    """The deepest analysis so far of one position. Asking about another cancels it."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._game: Game | None = None
        self._found: Analysis | None = None
        self._job: Job[Any] | None = None

    def of(self, game: Game) -> Analysis | None:
        def work(job: Job[Analysis]) -> None:
            for analysis in best_lines(Searcher(shipped_champion()), game, job.is_cancelled):
                job.report(analysis)

        if game != self._game:
            self.stop()
            self._game, self._found = game, None
            self._job = self._workers.start(work, self._receive)
        return self._found

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._game = None

    def _receive(self, analysis: Analysis) -> None:
        self._found = analysis


class Review:
    def __init__(self, workers: Workers, game: Game) -> None:
        self._workers, self.game = workers, game
        self.readings: dict[int, Reading] = {}
        self.flawed: dict[int, Judgement] = {}  # by the number of moves made before
        self.done = 0.0
        self._job: Job[Any] | None = None

    def run(self) -> None:
        def work(job: Job[tuple[Reading, float]]) -> None:
            for news in review(Searcher(shipped_champion()), self.game, job.is_cancelled):
                job.report(news)

        if self._job is None and self.done < 1:
            self._job = self._workers.start(work, self._receive)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def _receive(self, news: tuple[Reading, float]) -> None:
        reading, done = news
        if done <= self.done:  # after a stop, the search begins again
            return
        self.readings[reading.ply], self.done = reading, done
        self.flawed.pop(reading.ply, None)
        if reading.judgement and reading.judgement.flaw:
            self.flawed[reading.ply] = reading.judgement
