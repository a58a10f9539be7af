"""Compiling or loading every kernel ahead of its first use: `python -m game.checkers.warmup`."""

from game.checkers.kernels.cache import CACHE


def is_cached() -> bool:
    """Whether `warm_up` will only have to load. Quick, and does not import numba."""
    return CACHE.is_complete()


def warm_up() -> None:
    from game.checkers.endings.audit import audit
    from game.checkers.endings.retrograde import solve
    from game.checkers.endings.solved import Endings
    from game.checkers.evaluator import ZERO
    from game.checkers.record import Game
    from game.checkers.rules import perft
    from game.checkers.search import Searcher
    from game.checkers.settings import TrainingSettings
    from game.checkers.training.camp import warm_up_camp
    from game.checkers.training.pupil import Pupil
    from game.checkers.training.trainer import Trainer
    from game.checkers.yardsticks import Yardstick, measure
    from learners.lms.dense import fit

    game = Game()
    Searcher(ZERO).analyse(game.played(game.legal_moves[0]), depth=1)
    perft(game.position, 0)
    trainer = Trainer(TrainingSettings())
    trainer.learn_from(trainer.train_recorded().game)
    pupil = Pupil()
    pupil.told_by_teacher(pupil.question())
    fit([[1]], [1])
    measure(ZERO, Yardstick.RANDOM, games=1)
    warm_up_camp()
    entries = solve(2, bool, bool)
    assert entries is not None, "nothing can have cancelled it"
    audit(Endings(entries), ZERO)
    CACHE.mark_complete()


if __name__ == "__main__":
    warm_up()
