import json

import pytest

from game.screens.shell.safety_net import LOG, SafetyNet


def boom(*_):
    raise RuntimeError("boom")


def netted(driver):
    """From here on the driver's events and frames go through the net, as the window's do."""
    driver.content = SafetyNet(driver.shell)
    return driver


BREAKAGES = {
    "drawing": lambda driver: setattr(driver.screen, "draw", boom),
    "a key": lambda driver: driver.ui.shortcut("z", "", boom),
    "a worker": lambda driver: driver.app.workers.start(boom, bool),
    "a worker's result": lambda driver: driver.app.workers.start(lambda _: 1, boom),
    "saving": lambda driver: driver.app.keeper.keep_with("other", boom),
    "drawing and leaving": lambda driver: vars(driver.screen).update(draw=boom, leave=boom),
}


@pytest.mark.parametrize("breakage", BREAKAGES)
def test_an_error_saves_the_work_is_logged_and_leads_home(launch, saves, breakage):
    driver = netted(launch("play")).type("11-15").press("enter").settle()
    sitting = driver.screen.sitting
    BREAKAGES[breakage](driver)
    driver.press("z").until(lambda: "Something went wrong" in driver.text)
    assert driver.app.showing == "home"
    log = (saves / LOG).read_text("utf-8")
    assert "in play" in log and "RuntimeError: boom" in log
    assert driver.press("enter", "3").settle().screen.sitting == sitting


def test_a_lesson_can_be_taken_up_where_it_failed(launch):
    driver = netted(launch("lessons")).settle().press("2").settle().press("right").settle()
    step, driver.shell.lesson.draw = driver.shell.lesson.index, boom
    assert "Something went wrong" in driver.settle().text and not driver.shell.lesson
    assert driver.press("enter", "pagedown").settle().shell.lesson.index == step > 0


@pytest.mark.parametrize("language", ["en", "zh"])
def test_saved_work_that_fails_every_time_can_be_put_aside(launch, saves, monkeypatch, language):
    driver = netted(launch("play", language=language)).type("11-15").press("enter").settle()
    monkeypatch.setattr("game.screens.play.sitting.Sitting.restored", boom)
    driver.screen.draw = boom
    driver.settle().press("enter", "3")
    saved = (saves / "game.json").read_bytes()
    assert driver.ui.say("common.error.afresh") in [line.text for line in driver.ui.printed]
    assert driver.layout_faults() == []
    driver.press("enter", "enter", "3").settle()
    assert driver.app.showing == "play" and not driver.app.dialogs
    assert (saves / "game.json.kept-1").read_bytes() == saved


def test_home_does_not_fail_in_a_loop(launch, saves, monkeypatch):
    driver = netted(launch())
    saves.mkdir(exist_ok=True)
    (saves / "lesson.json").write_text(
        json.dumps({"format": 1, "source": "trees", "title": {"en": "T"}, "step": 0, "steps": 1})
    )
    monkeypatch.setattr("game.screens.lessons.bookmark.Bookmark.title", property(boom))
    driver.app.close()
    assert "Something went wrong" in driver.settle().text
    assert (saves / LOG).read_text("utf-8").count(" in home (") == 1
    driver.press("enter").click("Start afresh").press("enter").settle()
    assert "Lessons" in driver.text and not driver.app.dialogs


def test_an_error_that_cannot_be_logged_says_so(launch, saves):
    driver = netted(launch("play"))
    (saves / LOG).mkdir(parents=True)
    driver.screen.draw = boom
    assert "only in the terminal" in driver.settle().text
