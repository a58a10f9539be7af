import os

import pytest

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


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
        driver.shell.close()


@pytest.fixture
def short_searches(monkeypatch):
    monkeypatch.setattr("game.checkers.analysis.LINE_BUDGETS", (2_000, 20_000))
    monkeypatch.setattr("game.checkers.analysis.REVIEW_BUDGETS", (5_000,))


@pytest.fixture
def clipboard(monkeypatch):
    import pygame

    held = [""]
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    return held


@pytest.fixture
def short_experiments(monkeypatch):
    """The lab's ready-made runs, cut down to what a test can wait for."""
    for name, value in {
        "game.checkers.training.curve.GAMES_PER_SCORE": 4,
        "game.checkers.training.race.CHECKPOINTS": (0, 1, 10),
        "game.checkers.training.race.GAMES_PER_SCORE": 4,
        "game.screens.train.audits._PIECES": 3,
        "game.screens.train.experience._GAMES": 2,
        "game.screens.train.experience._MISMATCH_GAMES": 2,
        "game.screens.train.experiments._GAMES": 10,
    }.items():
        monkeypatch.setattr(name, value)
