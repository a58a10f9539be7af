"""Every view, in both languages, is free of cut, overlapping and undrawable text."""

from itertools import product

import pygame
import pytest
from msgspec.structs import replace

from game.screens.lessons.lesson import BUILT_IN
from tests.tours import TOURS

SIZES = [(1024, 768), (1280, 720), (1920, 1080), (3840, 2160)]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("size", "text"), [*((size, "standard") for size in SIZES), (SIZES[1], "large")], ids=str
)
@pytest.mark.parametrize("view", TOURS)
def test_layout(launch, short_experiments, short_searches, view, size, text, language):
    screen, _, tab = view.partition(" ")
    driver = launch(screen, size=size, language=language)
    driver.shell.change_settings(replace(driver.shell.settings, text=text))
    if tab:
        driver.screen.show(tab)
    driver.settle()
    assert driver.layout_faults() == []
    for keys in TOURS[view]:
        assert driver.press(*keys.split()).settle().layout_faults() == [], keys


@pytest.mark.parametrize("lesson", BUILT_IN)
def test_every_step_of_a_lesson(launch, short_experiments, lesson):
    """One walk, with each step drawn in both languages at every size."""
    driver = launch("lessons")
    driver.screen.open(lesson)
    driver.until(lambda: driver.shell.lesson)
    director, surfaces = driver.shell.lesson, [pygame.Surface(size) for size in SIZES]
    seen = set()
    while driver.shell.lesson is director:
        driver.settle()
        seen.add(director.index)
        for driver.surface, driver.ui.language in product(reversed(surfaces), ["en", "zh"]):
            driver.frame()
            driver.frame(2.0)
            assert driver.layout_faults() == [], (director.index, driver.surface)
        driver.press("pagedown")
    assert len(seen) == len(director.lesson.steps)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("view", ["concepts boundaries", "tree grow", "train update"])
def test_every_question(launch, view, language):
    screen, tab = view.split()
    driver = launch(screen, size=SIZES[0], language=language)
    driver.screen.show(tab)
    driver.settle().press("q").settle()
    asked = 0
    for _ in range(50):
        driver.press("right").frame(2.0)
        asked += driver.shell.quiz.is_up
        assert driver.layout_faults() == []
    assert asked >= 6
