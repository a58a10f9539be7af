import pygame
import pytest

from game.checkers.fen import format_fen
from game.checkers.pdn.reading import read_pdn

TEXT = """[Event "Glasgow"] [Black "Wyllie, James"] [White "Martins, R."]
{An old favourite.} 1. 11-15 23-19 {The usual reply.} (22-18 15x22 {An even exchange.}) 8-11 1-0

[Black "高文龙"] [White "Tinsley, M."] 1. 11-15 22-18 2. 9-13 0-1

[Event "A problem"] [FEN "W:W18:B14"] 0-1

[FEN "nonsense"] *
"""


@pytest.fixture
def opened(launch, tmp_path):
    def drop(text=TEXT, **options):
        (path := tmp_path / "club.pdn").write_text(text, "utf-8")
        driver = launch("play", **options)
        driver.send(pygame.DROPFILE, file=str(path))
        return driver.settle()

    return drop


def test_a_game_is_replayed_into_a_variation_and_back(opened):
    play = opened().press("right", "right")
    assert "Red played 23-19" in play.text and "The usual reply." in play.text
    assert "Black played 15x22" in play.press("v", "right").text
    assert "An even exchange." in play.text
    assert "Red played 23-19" in play.press("backspace").text
    assert "Black won." in play.press("end").text


def test_a_search_finds_a_player_and_a_bad_game_names_its_move(opened):
    play = opened().press("ctrl+f").type("tinsley").press("enter", "end")
    assert "1 of 4" in play.text and "Wyllie" not in play.text
    assert "move 2. 9-13: a capture is possible" in play.text
    assert "No player has that name." in play.press("ctrl+f").type("zz").text


def test_play_goes_on_from_a_record_and_is_saved_as_pdn(opened, saves):
    play = opened().press("right", "right", "p", "ctrl+s", "enter")
    play.app.keeper.flush()
    (record,) = read_pdn(saves / "games" / "game.pdn")
    assert record.game() == play.screen.sitting.line
    assert list(map(str, record.game().moves)) == ["11-15", "23-19"]


def test_the_sound_games_are_saved_with_their_notes(opened, saves):
    play = opened().click("File").click("Save the listed games without errors…")
    play.press("enter").app.keeper.flush()
    first, _, problem, _ = play.screen.shelf.records
    assert read_pdn(saves / "games" / "game.pdn") == [first, problem]


def test_a_file_without_games_is_explained(opened):
    assert "there is no game in it" in opened("Dear diary").text


def test_a_table_dropped_on_the_board_still_goes_to_the_editor(launch, tmp_path):
    (path := tmp_path / "t.csv").write_text("Sky,Play\nSunny,Yes\nRainy,No\n")
    play = launch("play")
    play.send(pygame.DROPFILE, file=str(path))
    assert play.settle().app.showing == "table"


def test_positions_and_games_go_through_the_clipboard(launch, clipboard):
    play = launch("play")
    clipboard.append("B:W18,K32:B1.")
    play.press("ctrl+v", "ctrl+c")
    assert clipboard[-1] == format_fen(play.screen.sitting.game.position) == "B:W18,K32:B1"
    clipboard.append("B:W40:B1")
    assert "no square 40" in play.press("ctrl+v").text
    clipboard.append(TEXT)
    assert "4 of 4" in play.press("esc", "ctrl+v").settle().text


def test_a_random_opening_asks_before_it_replaces_a_game(launch):
    play = launch("play").press("b")
    assert play.screen.sitting.cursor == 3
    assert "will be replaced" in play.press("b").text


@pytest.mark.parametrize(("size", "language"), [((1024, 768), "en"), ((1920, 1080), "zh")])
def test_nothing_is_cut_or_overlaps(opened, size, language):
    play = opened(size=size, language=language)
    for keys in ("right right v", "down end", "down", "down"):
        assert play.press(*keys.split()).settle().layout_faults() == []


def test_games_dropped_on_another_screen_open_in_play(launch, tmp_path):
    (path := tmp_path / "club.PDN").write_text(TEXT, "utf-8")
    driver = launch("tree")
    driver.send(pygame.DROPFILE, file=str(path))
    assert driver.settle().app.showing == "play"
    assert not driver.app.dialogs


def test_a_variation_is_analysed_from_the_move_in_view(opened, short_searches):
    play = opened().press("right", "right", "v", "a").settle()
    assert "1... Red played 22-18. Black’s only move is 15x22" in play.text


def test_a_wrong_fen_is_explained_in_chinese(opened, clipboard):
    play = opened(language="zh").press("down", "down", "down")
    assert "FEN 由三部分组成" in play.text
    clipboard.append("B:W40:B1")
    assert "没有第 40 格" in play.press("ctrl+v").text
