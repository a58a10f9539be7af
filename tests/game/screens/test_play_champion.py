import pytest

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
