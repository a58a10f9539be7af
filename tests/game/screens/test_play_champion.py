import pygame
import pytest

from game.checkers.champion import Champion, save_champion
from game.checkers.fen import parse_fen
from game.checkers.record import Game
from game.screens.play.sitting import CHAMPION, Computer, Players, Sitting


def test_a_top_level_brings_the_champion_which_explains_itself_and_is_saved(launch):
    driver = launch("play").press("n").click("Casual").click("Expert").press("enter")
    driver.type("11-15").press("enter").settle().settle()
    assert "Expert · Champion" in driver.text
    assert "Regions" in driver.press("w").settle().text
    assert driver.layout_faults() == []
    driver.app.keeper.flush()
    assert launch("play").screen.sitting == driver.screen.sitting


@pytest.mark.parametrize(("language", "said"), [("en", "wins within 61"), ("zh", "61 步之内")])
def test_a_solved_ending_is_explained(launch, language, said):
    driver = launch("play", size=(1024, 768), language=language)
    players = Players(None, Computer("expert", CHAMPION, None))
    game = Game(parse_fen("W:WK19,K23:B12,K28"))
    driver.screen.game_view.change(Sitting(players, 0, game))
    assert said in driver.settle().settle().press("w").settle().text
    assert driver.layout_faults() == []


@pytest.fixture
def own_champion(tmp_path):
    """It thinks every board even, which tells it from the shipped one."""
    save_champion(path := tmp_path / "mine.npz", Champion.untrained(seed=0))
    return path


def test_a_dropped_champion_plays_and_the_game_outlives_its_file(launch, own_champion):
    driver = launch("tree")
    driver.send(pygame.DROPFILE, file=str(own_champion))
    driver.settle().type("11-15").press("enter").settle().settle()
    assert "Casual · mine.npz" in driver.text
    assert "V̂ = 0.0" in driver.press("w").settle().text
    driver.app.keeper.flush()
    assert launch("play").settle().screen.sitting == driver.screen.sitting
    own_champion.unlink()
    later = launch("play").settle()
    assert "The shipped champion takes its place" in later.text
    assert "Casual · Champion" in later.press("esc").settle().text
    assert later.screen.sitting.line == driver.screen.sitting.line


def test_a_champion_is_chosen_in_new_game_and_a_bad_file_is_refused(launch, own_champion):
    (bad := own_champion.with_name("bad.npz")).write_text("not an archive")
    driver = launch("play").press("n")

    def choose(path):
        driver.click("Textbook learner").click("A champion’s file (.npz)…")
        driver.app.dialogs[0].field.reset(str(path))
        driver.frame()
        return driver.press("enter").settle()

    assert "bad.npz cannot be opened It is damaged, or it is not a champion." in choose(bad).text
    driver.press("esc")
    assert "Casual · mine.npz" in choose(own_champion).press("enter").text
