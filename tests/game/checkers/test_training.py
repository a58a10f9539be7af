from itertools import pairwise

import msgspec
import numpy as np
import pytest

from game.checkers.evaluator import ZERO
from game.checkers.features import explain
from game.checkers.search import Searcher
from game.checkers.settings import TrainingSettings
from game.checkers.training.draws import is_draw_near
from game.checkers.training.state import TrainerState
from game.checkers.training.trainer import Trainer
from game.checkers.yardsticks import Yardstick, measure
from learners.lms.forms import MAX_WEIGHT, UpdateForm
from tests.game.checkers import reference


def trained(games, **settings):
    trainer = Trainer(TrainingSettings(**settings))
    trainer.train(games)
    return trainer


@pytest.mark.parametrize("seed", range(20))
def test_200_games_are_enough_to_beat_a_random_mover(seed):
    learner = trained(200, seed=seed).evaluator()
    assert measure(learner, Yardstick.RANDOM, 1000, seed).win_rate >= 0.98


@pytest.mark.parametrize("update", [UpdateForm.RAW, UpdateForm.BATCH])
def test_the_other_forms_learn_with_their_own_defaults(update):
    for seed in range(3):
        trainer = trained(2000, update=update, seed=seed)
        assert not trainer.diverged
        assert measure(trainer.evaluator(), Yardstick.RANDOM, 500).win_rate >= 0.95


@pytest.mark.parametrize("update", UpdateForm)
def test_every_recorded_update_follows_the_book(update):
    trainer = trained(30, update=update, opening=2)
    for _ in range(4):
        start = trainer.weights
        episode = trainer.train_recorded()
        positions, winner = episode.game.positions, episode.game.outcome.winner
        assert [step.ply for step in episode.updates] == list(range(3, len(positions)))
        weights = start
        for step in episode.updates:
            board = positions[step.ply]
            x = np.array([1, *map(len, reference.counted_squares(board))])
            if step.ply + 2 < len(positions) - 1:
                target = reference.estimate(start, positions[step.ply + 2])
            else:
                target = {board.turn.other: 100, None: 0, board.turn: -100}[winner]
            estimate = (start if update is UpdateForm.BATCH else weights) @ x
            scale = x @ x if update is UpdateForm.NORMALISED else 1
            assert (step.features, step.weights_before) == (tuple(x), pytest.approx(weights))
            assert (step.estimate, step.training_value) == pytest.approx((estimate, target))
            weights = weights + trainer.settings.learning_rate * (target - estimate) * x / scale
            assert step.weights_after == pytest.approx(weights)
        errors = [(step.training_value - step.estimate) ** 2 for step in episode.updates]
        assert episode.progress.mean_squared_error == pytest.approx(np.mean(errors))
        assert tuple(trainer.weights) == episode.updates[-1].weights_after


def test_without_exploring_it_plays_as_a_search_of_depth_one():
    trainer = Trainer.resume(
        TrainerState(TrainingSettings(exploration=0), tuple(trained(50).weights.tolist()))
    )
    searcher = Searcher(trainer.evaluator())
    game = trainer.train_recorded().game
    for ply, move in enumerate(game.moves):
        candidates = searcher.analyse(game.up_to(ply), depth=1, every_move=True).candidates
        assert move in [each.move for each in candidates if each.merit == candidates[0].merit]


def test_the_window_explains_the_numbers_that_were_trained_on():
    episode = trained(5).train_recorded()
    for step in episode.updates:
        evaluator = msgspec.structs.replace(ZERO, weights=step.weights_before)
        assert explain(evaluator, episode.game.positions[step.ply]).total == step.estimate
    assert all(a.weights_after == b.weights_before for a, b in pairwise(episode.updates))


def test_chunking_recording_and_resuming_change_nothing():
    trainer = trained(7, seed=5)
    trainer.train_recorded()
    saved = msgspec.json.encode(trainer.state())
    resumed = Trainer.resume(msgspec.json.decode(saved, type=TrainerState))
    assert resumed.train(42).games == 42
    assert resumed.state() == trained(50, seed=5).state()
    assert resumed.state().weights != trained(50, seed=6).state().weights


def test_the_books_own_learning_rate_diverges_and_stops():
    trainer = Trainer(TrainingSettings(update=UpdateForm.RAW, eta=0.1))
    progress = trainer.train(1000)
    assert trainer.diverged
    assert progress.games == trainer.games <= 20
    assert np.isfinite(progress.mean_squared_error)
    assert np.abs(trainer.weights).max() <= MAX_WEIGHT
    state = trainer.state()
    assert trainer.train(10).games == 0
    assert Trainer.resume(state).train_recorded().updates == ()
    assert trainer.state() == state


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("eta", 0),
        ("eta", float("nan")),
        ("eta", 11),
        ("seed", -1),
        ("seed", 2**63),
        ("exploration", 1.5),
        ("opening", 21),
        ("update", "fast"),
        ("features", "mine"),
    ],
)
def test_settings_out_of_range_are_named(name, value):
    with pytest.raises(ValueError, match=f"{name} must be"):
        TrainingSettings(**{name: value})


def test_no_draw_is_overlooked():
    trainer, drawing = Trainer(TrainingSettings(exploration=0.05)), 0
    trainer.train(50)
    for game in (trainer.train_recorded().game for _ in range(15)):
        for now in map(game.up_to, range(len(game.moves))):
            ends = (now.played(move).outcome for move in now.legal_moves)
            if any(end and not end.winner for end in ends):
                drawing += 1
                assert is_draw_near(now.trace, len(now.moves))
    assert drawing > 5
