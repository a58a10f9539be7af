import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    """Every test has a saves folder of its own."""
    folder = tmp_path / "saves"
    monkeypatch.setenv("CROWNHEAD_SAVES", str(folder))
    return folder


@pytest.fixture
def launch():
    """Starts the app without a window, as often as a test asks."""
    from tests.driving import Driver

    started = []

    def start(screen="home", **options):
        started.append(Driver(screen, **options))
        return started[-1]

    yield start
    for driver in started:
        driver.app.close()
