"""Every view, in both languages, is free of cut, overlapping and undrawable text."""

import pytest

SIZES = [(1024, 768), (1280, 720), (1920, 1080)]
TOURS = {
    "home": ["?", "esc", "ctrl+,", "esc"],
    "play": ["h", "1 1 enter", "w", "home", "right", "?", "esc", "w", "?", "esc", "n", "esc", "r"],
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
    "train experience": ["right", "right", "right", "right", "right", "2", "right", "right", "3"],
    "train experiments": ["left", "down", "n", "esc", "delete", "esc", "?", "esc", "2", "l"],
}


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("view", TOURS)
def test_layout(launch, short_experiments, view, size, language):
    screen, _, tab = view.partition(" ")
    driver = launch(screen, size=size, language=language)
    if tab:
        driver.screen.show(tab)
    driver.settle()
    assert driver.layout_faults() == []
    for keys in TOURS[view]:
        assert driver.press(*keys.split()).settle().layout_faults() == [], keys
