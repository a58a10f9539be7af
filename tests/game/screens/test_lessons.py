import pygame
import pytest

from game.screens.lessons.lesson import BUILT_IN, lesson_text, read_lesson
from learners.remarks import InputError

OWN = """\
title: Fruit
steps:
  - slide: Which are ripe?
  - show: tree/grow
    table: fruit.csv
    through: 1
    say: Our own table.
"""


@pytest.fixture
def own(tmp_path):
    (tmp_path / "fruit.csv").write_text("Colour,Ripe\nRed,Yes\nGreen,No\n")
    path = tmp_path / "fruit.yaml"
    path.write_text(OWN)
    return path


def teach(driver, source):
    driver.app.show("lessons", lambda lessons: lessons.open(str(source)))
    return driver.settle()


@pytest.mark.parametrize("source", BUILT_IN)
def test_the_built_in_lessons_are_whole_in_both_languages(source):
    lesson = read_lesson(source)
    texts = [
        words for step in lesson.steps for words in (step.topic, step.say, step.slide, *step.points)
    ]
    assert all(set(words) == {"en", "zh"} for words in texts if words)


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("tree/grow", "tree/grows", 4, "no view tree/grows"),
        ("fruit.csv", "absent.csv", 5, "absent.csv"),
        ("through: 1", "through: soon", 6, "soon"),
        ("through: 1", "set: {criterion: luck}", 6, "not luck"),
        ("through: 1", "set: {colour: red}", 6, "no option colour"),
        ("tree/grow", '""', 4, "no view"),
        ("through: 1", "play: yes", 6, "nothing without through"),
        ("say:", "sya:", 7, "sya"),
        ("say: Our own table.", "say: a: b", 7, ""),
        ("slide: Which", "say: Which", 3, "either show or slide"),
    ],
)
def test_a_mistake_is_reported_with_its_line(own, right, wrong, line, cause):
    own.write_text(OWN.replace(right, wrong))
    with pytest.raises(InputError, match=f"(?i)line {line}\\b.*{cause}"):
        read_lesson(str(own))


def test_a_teachers_lesson_runs_on_its_own_table_and_ends(launch, own):
    driver = teach(launch(), own)
    assert "Which are ripe?" in driver.text
    assert "Our own table." in driver.press("pagedown").settle().text
    assert "Entropy([1+, 1−])" in driver.press("pagedown").settle().text
    assert "Our own table." in driver.press("pageup").settle().text
    driver.press("pagedown", "pagedown").settle()
    assert driver.shell.lesson is None


def test_a_view_that_refuses_its_table_does_not_hold_the_lesson_up(launch, own):
    (own.parent / "fruit.csv").write_text("Colour,Kind\nRed,A\nGreen,B\nBlue,C\n")
    own.write_text(OWN.replace("tree/grow", "concepts/boundaries") + "  - slide: The end\n")
    driver = teach(launch(), own)
    for _ in range(3):
        if "The end" not in driver.text:
            driver.press("pagedown").settle()
    assert "The end" in driver.text


def test_the_window_shows_a_mistake(launch, own):
    own.write_text(OWN.replace("tree/grow", "tree/grows"))
    driver = teach(launch(), own)
    assert "line 4" in driver.text.lower()
    assert driver.shell.lesson is None


def test_a_copy_is_the_lesson_itself(launch, saves):
    driver = launch("lessons").settle().click("Copy to edit", 1).type("mine").press("enter")
    driver.app.keeper.flush()
    [copy] = (saves / "lessons").iterdir()
    assert copy.read_text("utf-8") == lesson_text("concepts")


def test_home_continues_where_the_class_stopped(launch):
    first = teach(launch(), "trees")
    for _ in range(7):
        first.press("pagedown").settle()
    index = first.shell.lesson.index
    first.shell.close()
    second = launch().click("Continue").settle()
    assert (second.shell.lesson.lesson.source, second.shell.lesson.index) == ("trees", index)
    assert index > 0


def test_an_experiment_is_undone_on_return_and_leaves_the_users_work_alone(launch, own, saves):
    driver = teach(launch(), own).press("pagedown").settle()
    before = driver.text
    assert driver.press("x", "end").settle().text != before
    assert driver.press("pagedown").settle().text == before
    driver.press("f2", "5").settle()
    assert driver.screen.desk.table.name == "PlayTennis"


@pytest.mark.parametrize(
    ("screen", "presses", "question", "reason"),
    [
        ("concepts", 2, "What does S become?", "S starts out covering nothing"),
        ("tree", 1, "What is the entropy of [9+, 5−]?", "0.940 bits"),
        ("tree", 4, "Which attribute will ID3 test here?", "Outlook scores highest, 0.247"),
    ],
)
def test_the_class_is_asked_and_then_told(launch, screen, presses, question, reason):
    driver = launch(screen).settle().press("q", *["right"] * presses)
    assert question in driver.text
    assert reason not in driver.text
    assert reason in driver.press("right").text
    assert not driver.press("right").shell.quiz.is_up


def test_the_pen_draws_and_is_wiped(launch):
    driver = launch("concepts").settle()
    clean = driver.surface.get_at((150, 300))
    driver.press("k").drag((100, 300), (200, 300))
    assert driver.surface.get_at((150, 300)) != clean
    assert driver.press("k").surface.get_at((150, 300)) == clean


def test_it_plays_on_with_no_audio_device(launch, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    driver = launch("play").type("11-15").press("enter").settle().settle()
    assert not pygame.mixer.get_init()
    assert len(driver.screen.sitting.game.moves) == 2
