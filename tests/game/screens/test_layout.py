"""Every view, in both languages, is free of cut, overlapping and undrawable text."""

import pytest

SIZES = [(1024, 768), (1280, 720), (1920, 1080)]
TOURS = {
    "home": ["?", "esc", "ctrl+,", "esc"],
    "play": ["h", "1 1 enter", "w", "home", "right", "?", "esc", "w", "?", "esc", "n", "esc", "r"],
    "train": ["right", "end", "right", "s", "esc", "r", "esc", "?", "esc"],
}


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("screen", TOURS)
def test_layout(launch, screen, size, language):
    driver = launch(screen, size=size, language=language).settle()
    assert driver.layout_faults() == []
    for keys in TOURS[screen]:
        assert driver.press(*keys.split()).settle().layout_faults() == [], keys
