"""Analysis, the editor and the puzzles, as a person uses them."""

import pytest

from game.checkers.fen import format_fen, parse_fen
from game.checkers.notation import parse_move
from game.checkers.position import Side
from game.checkers.record import Game
from game.screens.play.new_game import usual_computer
from game.screens.play.sitting import Players, Sitting
from tests.game.screens.squares import click, square

pytestmark = pytest.mark.usefixtures("short_searches")


def fen(driver):
    return format_fen(driver.screen.subject.position)


@pytest.fixture
def analysed(launch):
    """Red, the computer, lets a won ending go with its third move."""

    def start(**options):
        game = Game(parse_fen("W:WK26,K27:B21,K25"))
        for text in ["27-23", "25-29", "26-22", "21-25", "23-18"]:
            game = game.played(parse_move(game.position, text))
        play = launch("play", **options)
        play.screen.game_view.change(Sitting(Players(None, usual_computer()), 0, game))
        return play.press("a").settle()

    return start


def test_a_blunder_is_marked_with_the_better_move_and_can_be_tried_again(analysed):
    play = analysed().press("down").settle()
    assert "23-18??" in play.text and "it lets a forced win go" in play.text
    better = play.text.partition("The green arrow shows ")[2].partition(",")[0]
    assert f"Suppose Red plays {better}. Black is lost" in play.press("v").settle().text
    before = play.screen.sitting
    assert "will be replaced" in play.press("backspace", "right", "p").text
    assert play.press("esc").screen.sitting == before
    sitting = play.press("p", "enter").screen.sitting
    assert sitting.line == before.line.up_to(4) and sitting.players.people == [Side.RED]


def test_a_tried_move_leaves_the_game_alone_and_stepping_back_returns_to_it(analysed):
    play = analysed()
    before = play.screen.sitting
    assert "Suppose Red plays 27-32" in click(play, 27, 32).settle().text
    assert "Red played 27-23" in play.press("left", "right").text
    assert play.screen.sitting == before


def test_the_graph_goes_to_a_move_and_leaving_stops_the_searches(analysed, monkeypatch):
    play = analysed()
    graph = play.region("graph")
    assert "23-18 is a blunder" in play.click((graph.right - 1, graph.centre[1])).text
    monkeypatch.setattr("game.checkers.analysis.LINE_BUDGETS", (10**12,))
    play.press("b", "enter", "a", "left", "left")
    assert play.app.workers.busy
    play.press("]").until(lambda: not play.app.workers.busy, patience=5)


@pytest.mark.parametrize(("size", "language"), [((1024, 768), "en"), ((1024, 768), "zh")])
def test_a_blunder_is_laid_out_well(analysed, size, language):
    assert analysed(size=size, language=language).press("down").settle().layout_faults() == []


def test_the_editor_places_drags_removes_and_undoes(launch):
    play = launch("play").press("e", "delete")
    assert "Black has no pieces" in play.press("p").text and not play.app.dialogs
    click(play, 1, 2, 2, 30)  # a second click removes, and the far row crowns
    play.press("4").drag(play.region(("tool", 3)).centre, square(play, 18))
    assert fen(play) == "B:W18:B1,K30"
    play.drag(square(play, 18), square(play, 19)).drag(square(play, 1), (5, 5)).press("t")
    assert fen(play) == "W:W19:BK30"
    assert fen(play.press("ctrl+z", "ctrl+z")) == "B:W19:B1,K30"
    assert "Best for Black" in play.press("a").text
    sitting = play.click("Set up").press("t", "p", "enter").screen.sitting
    assert format_fen(sitting.line.start) == "W:W19:B1,K30" and sitting.players.people == [Side.RED]


@pytest.mark.parametrize(
    ("text", "reason"),
    [("B:W32:B1-13", "Black has 13 pieces"), ("B:W32:B28", "Black is to move but is blocked")],
)
def test_a_pasted_position_that_cannot_be_played_says_why(launch, clipboard, text, reason):
    clipboard.append(text)
    play = launch("play").press("e").click("Paste").click("Copy")
    assert reason in play.text and parse_fen(clipboard[2]) == parse_fen(text)


def test_a_puzzle_is_spoiled_taken_back_solved_by_hints_and_remembered(launch):
    play = launch("play").click("Puzzles").settle()
    assert "Black to move and win" in play.text
    assert "25-29 throws away the win" in click(play, 25, 29).settle().text
    play.press("left").settle()
    for _ in range(5):
        hint = play.press("h").text.partition("Hint: try ")[2].partition(".")[0]
        play.type(hint).press("enter").settle()
    assert "The puzzle is solved." in play.text
    play.app.keeper.flush()
    assert launch("play").screen.puzzles.solved == {"opposition"}


def test_a_position_that_is_already_over_is_explained_wherever_it_arrives(launch, clipboard):
    clipboard.append("B:W32:B28")
    play = launch("play")
    assert "Black is to move but is blocked" in play.press("ctrl+v").text
    play.screen.play_from(Game(parse_fen(clipboard[-1])))
    play.frame()
    assert "Black has no legal move" in play.press("w").settle().text


def test_a_move_can_be_typed_in_analysis(launch):
    driver = launch("play").settle().press("a").settle()
    driver.press("enter").type("12-16").press("enter").settle()
    assert [str(move) for move in driver.screen.subject.game.moves] == ["12-16"]
    assert not driver.screen.sitting.line.moves
