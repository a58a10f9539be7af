from game.checkers.evaluator import ZERO, shipped_evaluator
from game.checkers.yardsticks import PIECE_COUNT, Yardstick, measure


def test_like_against_like_is_even():
    assert abs(measure(ZERO, Yardstick.RANDOM, 4000).points - 0.5) < 0.05
    assert abs(measure(PIECE_COUNT, Yardstick.PIECE_COUNTER, 4000).points - 0.5) < 0.03


def test_looking_further_is_harder_to_beat():
    searchers = (Yardstick.PIECE_COUNTER, Yardstick.TWO_PLY, Yardstick.FOUR_PLY)
    one, two, four = (measure(shipped_evaluator(), each, 200).points for each in searchers)
    assert one > two > four


def test_a_seed_settles_the_games():
    first, again, other = (measure(ZERO, Yardstick.RANDOM, 501, seed) for seed in (1, 1, 2))
    assert first == again != other
    assert first.games == 501
