from random import Random

import pytest
from hypothesis import given, settings

from game.checkers.ballots import ballots
from game.checkers.fen import parse_fen
from game.checkers.position import START, Move, row_and_column, square_at
from game.checkers.record import Game
from game.checkers.rules import after, legal_moves, perft
from tests.game.checkers import reference
from tests.outside import outside_lines

FROM_THE_START = [1, 7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564, 85242128]


@pytest.mark.parametrize(("depth", "lines"), [*enumerate(FROM_THE_START), (12, 388623673)])
def test_perft_from_the_start(depth, lines):
    assert perft(START, depth) == lines


def test_perft_of_tricky_positions():
    for line in outside_lines("games/perft.txt"):
        fen, *counts = line.split()
        assert [perft(parse_fen(fen), depth) for depth in range(1, 10)] == list(map(int, counts))


def test_perft_reports_shares_that_add_up():
    shares = []
    perft(START, 10, shares.append)
    assert len(shares) > 1
    assert sum(shares) == pytest.approx(1)


def test_the_ballots_reach_the_standard_positions():
    standard = {parse_fen(line.split("\t")[1]) for line in outside_lines("games/ballots.txt")}
    assert {game.position for game in ballots()} == standard


@settings(max_examples=600, deadline=None, database=None)
@given(reference.positions)
def test_moves_agree_with_the_plain_generator(position):
    moves = legal_moves(position)
    assert moves == sorted(reference.legal_moves(position), key=lambda move: move.path)
    for move in moves:
        expected = reference.after(position, move)
        assert after(position, move) == Game(position).played(move).position == expected


def test_whole_games_agree_with_the_plain_generator():
    for seed in range(10):
        game = reference.random_game(Random(seed), plies=200)
        for before, move, result in zip(
            game.positions, game.moves, game.positions[1:], strict=False
        ):
            assert set(legal_moves(before)) == set(reference.legal_moves(before))
            assert result == reference.after(before, move)


@pytest.mark.parametrize(
    ("fen", "expected"),
    [
        ("B:W18,19,26,27:BK15", ["15x22x31x24x15", "15x24x31x22x15"]),  # round, either way
        ("B:W26,27:B22", ["22x31"]),  # crowning ends the move
        ("B:W14,15,23:B1,10", ["10x17", "10x19x26"]),  # any capture may be chosen
        ("B:W14:B18", ["18-22", "18-23"]),  # a man does not capture backwards
    ],
)
def test_the_finer_rules(fen, expected):
    assert [str(move) for move in legal_moves(parse_fen(fen))] == expected


def test_the_longest_jump_there_is():
    position = parse_fen("B:W6,7,8,14,15,16,22,23,24:BK1,K4")
    assert set(legal_moves(position)) == set(reference.legal_moves(position))
    assert max(len(move.captured) for move in legal_moves(position)) == 9


def test_an_illegal_move_is_refused():
    with pytest.raises(ValueError, match="11-18 is not a legal move"):
        after(START, Move((11, 18)))


def test_squares_lie_where_the_standard_numbering_puts_them():
    assert [row_and_column(square) for square in range(1, 33)] == reference.DARK
    assert [square_at(*place) for place in reference.DARK] == list(range(1, 33))
    assert [square_at(0, 0), square_at(-1, 0), square_at(1, 8)] == [None] * 3
