import pytest
from hypothesis import given, settings

from game.checkers.evaluator import Evaluator
from game.checkers.features import explain
from game.checkers.fen import parse_fen
from game.checkers.position import Side
from tests.game.checkers import reference

EVALUATOR = Evaluator(weights=(4.0, 15.0, -14.0, 2.0, -2.5, -16.0, -2.0))


@settings(max_examples=600, deadline=None, database=None)
@given(reference.positions)
def test_features_agree_with_trying_every_capture(position):
    explanation = explain(EVALUATOR, position)
    counted = reference.counted_squares(position)
    assert explanation.squares == (set(), *counted)
    assert explanation.values == (1, *map(len, counted))
    assert explanation.total == pytest.approx(reference.estimate(EVALUATOR.weights, position))


def test_the_books_won_board_scores_alike_for_either_colour():
    black = explain(EVALUATOR, parse_fen("W:W:B9,10,K30"))
    red = explain(EVALUATOR, parse_fen("B:W24,23,K3:B"))
    assert (black.side, red.side) == (Side.BLACK, Side.RED)
    assert black.values == red.values == (1, 3, 0, 1, 0, 0, 0)
    assert black.total == red.total == 4 + 45 + 2


def test_later_hops_count_but_not_past_the_crowning_row():
    assert explain(EVALUATOR, parse_fen("B:W14,23:B9")).squares[5] == {14, 23}
    assert explain(EVALUATOR, parse_fen("B:W26,27:B22")).squares[5] == {26}
