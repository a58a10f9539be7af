from contextlib import suppress
from random import Random

import pytest

from game.checkers.fen import parse_fen
from game.checkers.notation import (
    AmbiguousMoveError,
    IllegalMoveError,
    InvalidMoveError,
    Refusal,
    parse_move,
    why_illegal,
)
from game.checkers.position import START, Move
from game.checkers.rules import legal_moves
from tests.game.checkers import reference

OPENING = "B:W21-32:B1-12"
DOUBLE = "B:W14,23:B1,9"
TWO_WAYS = "B:W6,7,14,15:B2"


@pytest.mark.parametrize(
    "text", ["11-15", "11 15", " 11 - 15 ", "11x15", "11X15", "11–15", "１１－１５", "11-15!?"]
)
def test_ways_to_type_a_move(text):
    assert parse_move(START, text) == Move((11, 15))


@pytest.mark.parametrize("text", ["9x18x27", "9x27", "9-27", "9×18×27"])
def test_a_jump_may_be_shortened(text):
    assert parse_move(parse_fen(DOUBLE), text) == Move((9, 18, 27), captured=(14, 23))


def test_two_paths_to_one_square_must_be_told_apart():
    with pytest.raises(AmbiguousMoveError) as caught:
        parse_move(parse_fen(TWO_WAYS), "2x18")
    assert [str(move) for move in caught.value.candidates] == ["2x9x18", "2x11x18"]
    assert parse_move(parse_fen(TWO_WAYS), "2x11x18").captured == (7, 15)


@pytest.mark.parametrize("text", ["", "11", "e2e4", "11-", "0-4", "11-33", "1-" + "9" * 99])
def test_text_that_is_no_move(text):
    with pytest.raises(InvalidMoveError):
        parse_move(START, text)


@pytest.mark.parametrize(
    ("fen", "text", "reason"),
    [
        (OPENING, "15-19", Refusal.EMPTY_SQUARE),
        (OPENING, "22-18", Refusal.NOT_YOUR_PIECE),
        (OPENING, "7-11", Refusal.OCCUPIED),
        (OPENING, "11-18", Refusal.NOTHING_TO_JUMP),
        (OPENING, "7-16", Refusal.NOTHING_TO_JUMP),
        (OPENING, "11-19", Refusal.OUT_OF_REACH),
        (OPENING, "11-11", Refusal.OUT_OF_REACH),
        (OPENING, "11-15-19", Refusal.OUT_OF_REACH),
        ("B:W32:B15", "15-11", Refusal.BACKWARDS),
        ("W:W15:B1", "15-19", Refusal.BACKWARDS),
        ("B:W14,18:B9", "9x18", Refusal.OCCUPIED),
        (DOUBLE, "1-5", Refusal.MUST_CAPTURE),
        (DOUBLE, "9-13", Refusal.MUST_CAPTURE),
        (DOUBLE, "9x18", Refusal.MUST_CONTINUE),
        (DOUBLE, "9x18-22", Refusal.MUST_CONTINUE),
        (DOUBLE, "9x18x25", Refusal.NOTHING_TO_JUMP),
        ("B:W26,27:B22", "22x31x24", Refusal.CROWNING_ENDS_MOVE),
    ],
)
def test_an_illegal_move_has_its_reason(fen, text, reason):
    with pytest.raises(IllegalMoveError) as caught:
        parse_move(parse_fen(fen), text)
    assert caught.value.reason is reason


def test_a_piece_that_is_picked_up_may_have_no_move():
    assert why_illegal(START, [1]) is Refusal.BLOCKED
    assert why_illegal(parse_fen(DOUBLE), [1]) is Refusal.MUST_CAPTURE


def test_any_path_is_a_legal_move_or_has_a_reason():
    dice = Random(0)
    for _ in range(150):
        position = reference.random_position(dice)
        for move in legal_moves(position):
            assert parse_move(position, str(move)) == move
            path = [*move.path[: dice.randint(1, 4)], dice.randint(1, 32)]
            with suppress(IllegalMoveError, AmbiguousMoveError):
                assert parse_move(position, "-".join(map(str, path))) in legal_moves(position)
