"""Every view, in both languages, is free of cut, overlapping and undrawable text."""

from itertools import product

import pygame
import pytest
from msgspec.structs import replace

from game.screens.lessons.lesson import BUILT_IN

SIZES = [(1024, 768), (1280, 720), (1920, 1080), (3840, 2160)]
TOURS = {
    "home": ["?", "esc", "ctrl+,", "esc"],
    "lessons": ["?", "esc", "2", "?", "esc", "right", "x", "?", "esc", "f2", "f2"],
    "play": ["h", "1 1 enter", "w", "home", "right", "?", "esc", "w", "?", "esc", "n", "esc", "r"],
    "play analysis": ["1", "right", "?", "esc", "backspace", "b a"],
    "play editor": ["?", "esc", "delete", "home", "p"],
    "play puzzles": ["h", "2 5 enter", "?", "esc", *["down"] * 9],
    "train": ["right", "end", "right", "s", "esc", "r", "esc", "?", "esc"],
    "table": [
        "enter",
        "esc",
        "space",
        "c",
        "esc",
        "t",
        "esc",
        "a",
        "esc",
        "?",
        "esc",
        "ctrl+o",
        "esc",
        "t down down down enter",
    ],
    "concepts boundaries": [*["right"] * 32, "l", "?", "esc", "l", "f"],
    "concepts instances": ["home", "right", "2"],
    "concepts classify": ["right", "right", "right", "2", *"ynynyn"],
    "concepts collapse": ["right"] * 3,
    "concepts bias": ["right"] * 5,
    "concepts rectangles": ["home", *["right"] * 4, "c"],
    "tree grow": [*["right"] * 28, "?", "esc", "c down enter", "home", "right right", "end"],
    "tree choose": ["right", "right", "right", "d", "right", "g", *["right"] * 4],
    "tree entropy": ["left", "left", *["left left"] * 4, *["right right right right"] * 4],
    "tree use": ["home", "2", "right", "3", "u", "4", "home", "end"],
    "tree overfitting": ["right", "end", "home", "down", "down", "down"],
    "tree biases": ["right"] * 4,
    "train loop": ["right"] * 26,
    "train update": [
        *["right"] * 10,
        "b",
        "home",
        *["up up up up up up up up up"] * 7,
        "right",
        "right",
    ],
    "train credit": ["right", "right", "end", "b", "?"],
    "train bowl": ["home", "right", "b", "end", "1", "2"],
    "train truth": ["right", "end", "2", "home", "?"],
    "train experience": [
        "right",
        "right",
        "right",
        "right",
        "right",
        "2",
        "right",
        "right",
        "left",
        "3",
        "4",
    ],
    "train features": ["right", "right", "end", "r"],
    "train experiments": ["left", "down", "n", "esc", "delete", "esc", "?", "esc", "2", "l"],
}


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
