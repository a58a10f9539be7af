"""From zero weights to a finished game, by mouse and keys. The saves show what has happened."""

from functools import partial

import pygame
import pytest

from game import storage
from game.checkers.training.run import Run
from game.screens.board.grid import Grid
from game.screens.play.layout import beside_board
from game.screens.play.sitting import SavedGame, Sitting
from game.ui.frame import Ui
from game.ui.page import Page
from tests import xvfb
from tests.xvfb import wait_for

pytestmark = pytest.mark.skipif(not xvfb.AVAILABLE, reason="needs Xvfb and xdotool")
SIZE = (1024, 768)


def pixel_of(square):
    ui = Ui()
    ui.clear(pygame.Surface(SIZE))
    return [round(n * ui.scale) for n in Grid.fitted(beside_board(Page.of(ui))[1]).centre(square)]


def test_train_then_play_a_whole_game_with_a_kill_in_the_middle(saves):
    def trained():
        return storage.load(saves / "training.json", Run).state

    def sitting():
        return Sitting.restored(storage.load(saves / "game.json", SavedGame))

    def play_a_move(by_dragging):
        before = sitting()
        first, *hops = map(pixel_of, before.game.legal_moves[0].path)
        xdotool("mousemove", *first, *(("mousedown", 1) if by_dragging else ("click", 1)))
        for hop, pixel in enumerate(hops):
            xdotool("mousemove", *pixel, "mouseup" if by_dragging and hop == 0 else "click", 1)
        wait_for(lambda: (now := sitting()).outcome or now.cursor == before.cursor + 2, 30)

    with xvfb.display(*SIZE) as environment:
        xdotool = partial(xvfb.xdotool, environment)
        options = "--size", "1024x768", "--lang", "en"
        with xvfb.crownhead(environment, "show", "train", *options) as (_, window):
            assert xdotool("getwindowname", window) == "Crownhead"
            xdotool("windowfocus", window)
            wait_for((saves / "training.json").exists, 240)
            assert not any(trained().weights)
            xdotool("key", "space", *["plus"] * 6)
            wait_for(lambda: trained().games >= 200)
            xdotool("key", "space", "p")
            wait_for((saves / "game.json").exists)
            assert sitting().players.red.evaluator.weights == trained().weights
            xdotool("key", "1", "1", "minus", "1", "5", "Return")
            wait_for(lambda: sitting().cursor == 2, 30)
            play_a_move(by_dragging=True)

        with xvfb.crownhead(environment, "show", "play", *options) as (app, window):
            xdotool("windowfocus", window)
            wait_for(lambda: xdotool("key", "f") or sitting().flipped, pause=0.7)
            wait_for(lambda: not sitting().flipped or xdotool("key", "f"), pause=0.7)
            assert sitting().cursor == 4
            while not sitting().outcome:
                play_a_move(by_dragging=sitting().cursor % 4 == 0)
            ended_at = sitting().cursor
            xdotool("key", "Prior")
            wait_for(lambda: sitting().cursor < ended_at, 30)
            assert app.poll() is None
