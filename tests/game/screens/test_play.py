import pytest

from game.checkers.evaluator import shipped_evaluator
from game.checkers.features import explain
from game.checkers.fen import parse_fen
from game.checkers.record import Game
from game.screens.play.sitting import Computer, Players, Sitting
from game.ui.numerals import signed
from tests.game.screens.squares import click, square

TWO_WAYS = "B:W6,7,14,15,32:B2"  # 2x9x18 and 2x11x18 end on the same square


def computer(level):
    return Computer(level, "", shipped_evaluator())


def seat(driver, fen=None, black=None, red=None):
    line = Game(parse_fen(fen)) if fen else Game()
    driver.screen.game_view.begin(Sitting(Players(black, red), 1, line))
    driver.frame()
    return driver


def moves(driver):
    return [str(move) for move in driver.screen.sitting.game.moves]


@pytest.fixture
def play(launch):
    return launch("play")


def test_drag_click_and_type_all_move(play):
    seat(play).drag(square(play, 11), square(play, 15))
    click(play, 22, 18).type("15x22").press("enter")
    assert moves(play) == ["11-15", "22-18", "15x22"]
    assert "Red must capture" in play.text


def test_a_flipped_board_takes_the_same_squares(play):
    before = square(seat(play), 11)
    click(play.press("f"), 11, 15)
    assert square(play, 11) != before and moves(play) == ["11-15"]


@pytest.mark.parametrize(
    ("fen", "squares", "reason"),
    [
        (None, [22], "that piece is not Black’s"),
        (None, [1], "blocked"),
        (None, [11, 19], "one square diagonally"),
        (None, [11, 18], "must pass over"),
        ("B:W32:B15", [15, 11], "forwards only"),
        ("B:W18,32:B1,15", [1], "Captures are compulsory: Black must jump, for example 15x22"),
        (TWO_WAYS, [2, 9, 13], "must be finished"),
    ],
)
def test_an_illegal_move_says_why(play, fen, squares, reason):
    click(seat(play, fen), *squares)
    assert reason in play.text and moves(play) == []


@pytest.mark.parametrize("middle", [9, 11])
def test_two_jump_paths_to_one_square_are_told_apart(play, middle):
    click(seat(play, TWO_WAYS), 2, 18)
    assert "More than one jump" in play.text and moves(play) == []
    click(play, middle)
    assert "The jump goes on" in play.text
    assert moves(click(play, 18)) == [f"2x{middle}x18"]


def test_a_king_can_jump_round_to_where_it_stood(play):
    click(seat(play, "B:W18,19,26,27,32:BK15"), 15, 22, 31, 24, 15).settle()
    assert moves(play) == ["15x22x31x24x15"]


def test_undo_while_the_computer_thinks_drops_its_move(play):
    click(seat(play, red=computer("master")), 11, 15)
    assert "thinking" in play.text
    assert moves(play.press("left").settle()) == []
    assert moves(play.press("right").settle())[0] == "11-15" and len(moves(play)) == 2


def test_undo_during_the_computers_animation_goes_back_to_the_persons_turn(play):
    click(seat(play, red=computer("novice")), 11, 15)
    play.until(lambda: len(moves(play)) == 2, 0.05)
    assert moves(play.press("ctrl+z").settle()) == []


def test_an_ending_gives_its_reason_and_can_be_undone(play):
    click(seat(play, "B:W18:B15"), 15, 22)
    assert "Black wins: Red has no pieces left." in play.text
    assert "Black must capture" in play.press("left").text
    assert "Red wins: Black resigned." in play.press("r").text
    assert moves(click(play.press("left"), 15, 22)) == ["15x22"]


def test_the_move_list_goes_to_a_move_and_a_new_move_replaces_the_rest(play):
    click(seat(play), 11, 15, 24, 20, 8, 11).click("11-15")
    assert moves(play) == ["11-15"]
    click(play, 23, 19).press("end")
    assert moves(play) == ["11-15", "23-19"]


def test_the_hint_avoids_losing_the_last_piece(play):
    seat(play, "B:W22:B15").press("h").settle()  # 15-18 would be jumped
    assert "Hint: try 15-19" in play.text


def test_computers_play_a_whole_game_and_can_be_paused(play):
    seat(play, black=computer("club"), red=computer("beginner")).settle()
    paused_at = len(moves(play.press("space")))
    assert len(moves(play.settle())) == paused_at
    assert len(moves(play.press("right"))) == paused_at + 1
    play.press("space").until(lambda: play.screen.sitting.outcome, 1.0)
    assert "Black wins" in play.text


def test_new_game_seats_the_person_as_red(play):
    play.press("n").click("Computer", 0).click("Person", 1).press("enter").settle()
    sitting = play.screen.sitting
    assert sitting.players.black and not sitting.players.red and len(moves(play)) == 1
    assert square(play, 32)[1] > square(play, 1)[1]


@pytest.mark.parametrize("level", ["novice", "club"])
def test_why_shows_the_board_whose_sum_is_each_score(play, level):
    click(seat(play, red=computer(level)), 11, 15).settle().press("w").settle()
    why, seen = play.screen.why, set()
    for _ in why.before.game.legal_moves:
        total = explain(shipped_evaluator(), why.line.position).total
        assert why.candidate.score == pytest.approx(
            total if len(why.candidate.line) % 2 else -total
        )
        assert f"V̂ = {signed(total)}" in play.text
        seen.add(why.candidate.move)
        play.press("down")
    assert seen == set(why.before.game.legal_moves)


def test_flipping_keeps_a_half_made_jump(play):
    click(seat(play, TWO_WAYS), 2, 9).press("f")
    assert moves(click(play, 18)) == ["2x9x18"]
