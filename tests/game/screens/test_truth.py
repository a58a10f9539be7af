import pytest

from game.checkers.endings import store
from game.checkers.evaluator import ZERO
from game.screens.train.audits import COMPARED


@pytest.fixture
def truth(launch, short_experiments):
    def start(**options):
        driver = launch("train", **options)
        driver.screen.show("truth")
        return driver

    return start


def test_the_worst_boards_are_shown_in_turn_and_the_endings_are_kept(truth):
    driver = truth().settle()
    audits = driver.screen.truth.audits.get().audits
    for keys, even, rank in ([], False, 0), (["right"], False, 1), (["2", "home"], True, 0):
        miss = audits[even]["textbook"].misses[rank]
        assert f"out by {miss.error:.0f}" in driver.press(*keys).settle().text
    assert store.load(3)


def test_leaving_stops_the_work_and_coming_back_starts_it_again(truth):
    driver = truth()
    driver.frame()
    assert "Solving" in driver.text
    driver.screen.show("watch")
    assert driver.settle().app.workers.answers_due == 0
    driver.screen.show("truth")
    assert "True V" in driver.settle().text


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_second_evaluator_gets_a_card_and_its_own_worst_boards(truth, monkeypatch, language):
    monkeypatch.setitem(COMPARED, "patterns", lambda: ZERO)
    driver = truth(size=(1024, 768), language=language).settle().press("e").settle()
    assert driver.layout_faults() == []
    assert ("out by 100" if language == "en" else "差了 100") in driver.text
