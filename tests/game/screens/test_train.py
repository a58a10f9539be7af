import threading

import pytest

from game.checkers.settings import TrainingSettings
from game.checkers.training import curve
from game.checkers.training.run import Run
from game.checkers.training.trainer import Trainer
from game.screens.train.session import SPEEDS, Round, Session
from game.ui.numerals import signed


@pytest.fixture
def train(launch):
    return launch("train").settle()


def state(driver):
    return driver.screen.session.run.state


def unbroken(games):
    trainer = Trainer(TrainingSettings())
    trainer.train(games)
    return trainer.state().weights


def test_it_starts_from_zero_and_learns_only_when_a_game_ends(train):
    assert "All seven weights are zero" in train.text
    train.press("end")
    assert "Game 1 is over" in train.text and not any(state(train).weights)
    train.press("right").settle()
    assert all(signed(weight, 2) in train.text for weight in unbroken(1))
    assert not any(state(train.press("left")).weights)


def test_the_weights_do_not_depend_on_the_speeds_used(train):
    train.press("space").until(lambda: state(train).games == 1, 0.5)
    train.press(*"++++++").until(lambda: state(train).games > 1000)
    train.press(*"-----").settle()
    games = state(train).games
    train.until(lambda: state(train).games > games, 0.5)
    train.press("space").settle()
    assert state(train).weights == unbroken(state(train).games)
    assert "Random 100%" in train.text or "Random 99" in train.text


def test_reset_asks_first(train):
    train.press("end", "right", "r", "esc").settle()
    assert state(train).games == 1
    assert state(train.press("r", "enter").settle()).games == 0


def test_play_against_it_now_seats_what_it_learned(train):
    train.press("end", "right", "p").settle()
    assert train.screen.sitting.players.red.evaluator.weights == unbroken(1)


def test_play_now_asks_before_ending_a_game_in_progress(train):
    train.press("f2", "3").type("11-15").press("enter", "f2", "2", "p").settle()
    assert "will be replaced" in train.text
    assert train.press("esc").screen.sitting.line.moves


def test_checkpoints_are_the_same_however_the_run_is_cut_up():
    whole = curve.advance(Run.begin(TrainingSettings()), 30)
    pieces = curve.advance(
        curve.advance_recorded(curve.advance(Run.begin(TrainingSettings()), 13))[0], 16
    )
    assert [c.games for c in whole.checkpoints] == [*range(11), 12, 16, 20, 25, 30]
    assert [c.weights for c in pieces.checkpoints] == [c.weights for c in whole.checkpoints]
    assert [c.error for c in pieces.checkpoints[1:]] == pytest.approx(
        [c.error for c in whole.checkpoints[1:]]
    )


def test_a_key_straight_after_reset_does_not_bring_the_old_run_back(train):
    session = train.press("end", "right", *"++").settle().screen.session
    session.open(Run.begin(TrainingSettings(seed=7)))
    session.set_pace(True, session.speed)
    session.set_pace(False, session.speed)
    assert state(train.settle()).settings.seed == 7


def test_a_slow_next_game_is_waited_for_and_not_started_over(train, monkeypatch):
    may_finish, started, following = threading.Event(), [], Round.following

    def slowly(run, stop):
        started.append(run)
        may_finish.wait(10)
        return following(run, stop)

    monkeypatch.setattr(Round, "following", slowly)
    train.press("end", "right", "space")
    for _ in range(4):
        train.frame(5)
    may_finish.set()
    train.press("space").settle()
    assert len(started) == 1 and "Ready for game 2" in train.text


def test_the_narration_follows_the_learners_settings(train):
    train.screen.session.open(Run.begin(TrainingSettings(lookahead=2, exploration=0)))
    train.settle().press("space").until(lambda: "never explores" in train.text, 0.5)
    assert "2 moves ahead" in train.text


def test_flat_out_shows_each_checkpoint_as_it_is_reached(launch, short_experiments):
    driver, shown = launch("train").settle(), []
    session = Session(driver.app.workers, lambda run: shown.append(run.state.games))
    session.open(Run.begin(TrainingSettings()))
    driver.settle()
    session.set_pace(True, len(SPEEDS) - 1)
    driver.until(lambda: shown[-1] >= 20)
    assert {*range(11), 12, 16, 20} <= set(shown)
