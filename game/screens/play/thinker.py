"""Searches for the Play screen. A view asks on every frame, and gets None until it is known."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, cast

from game.checkers.champion import Champion, shipped_champion
from game.checkers.evaluator import Evaluator
from game.checkers.players import Choice, choose
from game.checkers.record import Game
from game.checkers.search import Candidate, Searcher
from game.screens.play.new_game import usual_computer
from game.screens.play.sitting import Computer, Sitting
from game.storage import SaveError
from game.ui.jobs import Job, Workers

Answer = TypeVar("Answer")
# Fixed depths: V̂ favours whoever moved last, so a mix of odd and even ones would wobble.
_OUTLOOK_DEPTH, _HINT_DEPTH = 6, 10
_ANSWERS_KEPT = 1000


def judge(sitting: Sitting) -> Computer:
    """Whose opinion is shown: the side to move's if it is a computer, or else its opponent's."""
    turn = sitting.game.position.turn
    return sitting.players.of(turn) or sitting.players.of(turn.other) or usual_computer()


class Thinker:
    """Answers are filed under the moves that led to them, so none can reach another position."""

    def __init__(self, workers: Workers, unreadable: Callable[[SaveError], object]) -> None:
        self._workers, self._unreadable = workers, unreadable
        self._evaluators: dict[Computer, Evaluator | Champion] = {}
        self._answers: dict[object, object] = {}
        self._pending: dict[str, tuple[object, Job[Any]]] = {}

    def evaluator_of(self, computer: Computer) -> Evaluator | Champion:
        """A file is read once in a game, by the first search that needs it."""
        evaluator = self._evaluators.get(computer) or computer.loaded()
        return self._evaluators.setdefault(computer, evaluator)

    def choice(self, sitting: Sitting) -> Choice | None:
        """The move that the judge would play here, and what it thinks of the others."""
        computer, game = judge(sitting), sitting.game

        def work(job: Job[Choice]) -> Choice:
            searcher = Searcher(self.evaluator_of(computer))
            return choose(computer.level, searcher, game, sitting.seed, stop=job.is_cancelled)

        return self._answer("choice", game, work)

    def outlook(self, sitting: Sitting) -> Candidate | None:
        load = partial(self.evaluator_of, judge(sitting))
        return self._best("outlook", sitting.game, load, _OUTLOOK_DEPTH)

    def hint(self, sitting: Sitting) -> Candidate | None:
        # The opponent may be an untrained evaluator, and a hint should be sound all the same.
        return self._best("hint", sitting.game, shipped_champion, _HINT_DEPTH)

    def stop(self) -> None:
        for _, job in self._pending.values():
            job.cancel()
        self._pending.clear()

    def forget(self) -> None:
        self.stop()
        self._answers.clear()
        self._evaluators.clear()

    def _best(
        self, kind: str, game: Game, load: Callable[[], Evaluator | Champion], depth: int
    ) -> Candidate | None:
        def work(job: Job[Candidate]) -> Candidate:
            analysis = Searcher(load()).analyse(game, depth=depth, stop=job.is_cancelled)
            return analysis.candidates[0]

        return self._answer(kind, game, work)

    def _answer(
        self, kind: str, game: Game, work: Callable[[Job[Answer]], Answer]
    ) -> Answer | None:
        question = kind, game.moves
        if question in self._answers:
            return cast(Answer, self._answers[question])
        asked, job = self._pending.get(kind, (None, None))
        if asked != question:
            if job:
                job.cancel()

            def file(answer: Answer) -> None:
                if len(self._answers) >= _ANSWERS_KEPT:
                    del self._answers[next(iter(self._answers))]
                self._answers[question] = answer
                del self._pending[kind]

            def attempt(job: Job[Answer]) -> Answer | None:
                try:
                    return work(job)
                except SaveError as error:
                    self._workers.post(partial(self._unreadable, error))
                    return None

            self._pending[kind] = question, self._workers.start(attempt, file)
        return None
