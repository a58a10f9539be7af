import pytest
from hypothesis import given, settings

from game.checkers.fen import FenError, format_fen, parse_fen
from game.checkers.position import START, Piece, Side
from tests.game.checkers import reference


@pytest.mark.parametrize(
    "text",
    [
        "B:W21-32:B1-12",
        "B:B1-12:W21-32.",
        ' "b: w32,21-31 : b12, 1-11" ',
        "Ｂ：Ｗ２１－３２：Ｂ１－１２",
    ],
)
def test_ways_to_write_the_start(text):
    assert parse_fen(text) == START


def test_kings_and_an_empty_side():
    position = parse_fen("W:W:BK31-32")
    assert position.pieces() == dict.fromkeys((31, 32), Piece(Side.BLACK, king=True))
    assert format_fen(position) == "W:W:BK31,K32"


@settings(deadline=None, database=None)
@given(reference.positions)
def test_what_is_written_reads_back(position):
    assert parse_fen(format_fen(position)) == position


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("B:W33:B1", "no square 33"),
        ("B:W0:B1", "no square 0"),
        ("B:W21-50:B1", "no square 50"),
        ("B:W12:B1-12", "two pieces on square 12"),
        ("B:W20,K20:B1", "two pieces on square 20"),
        ("B:W20:B30", "square 30 is on its own crowning row"),
        ("B:W4:B10", "square 4 is on its own crowning row"),
        ("B:W25-21:B1", "runs backwards"),
        ("R:W21:B1", "side to move"),
        ("B:W21:W22", "one list"),
        ("B:W2x:B1", "'2X' is not a square"),
        ("B:W" + "9" * 5000 + ":B1", "is not a square"),
        ("", "three parts"),
    ],
    ids=lambda text: text[:20],
)
def test_faults_are_named(text, complaint):
    with pytest.raises(FenError, match=complaint):
        parse_fen(text)
