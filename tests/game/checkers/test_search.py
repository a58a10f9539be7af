from itertools import count
from random import Random

import pytest

from game.checkers.evaluator import Evaluator, shipped_evaluator
from game.checkers.features import explain
from game.checkers.position import Ending, Side
from game.checkers.record import Game
from game.checkers.search import Result, Searcher
from learners.lms.forms import MAX_WEIGHT
from tests.game.checkers import reference

WIN = 1e12
GAMES = [(seed, 4 + 5 * seed) for seed in range(14)]


@pytest.fixture(scope="module")
def searcher():
    return Searcher(shipped_evaluator())


def minimax(line, depth, extend):
    """For the side that moved last in `line`, which holds the positions after the root."""
    position = line[-1]
    moves = reference.legal_moves(position)
    if not moves:
        return WIN - len(line)
    if position in line[:-1]:
        return 0
    just_captured = depth < 0 and len(line[-2].pieces()) > len(position.pieces())
    under_way = moves[0].captured and (depth == 0 or just_captured)
    if depth <= 0 and not (extend and (depth % 2 or under_way)):
        return reference.estimate(shipped_evaluator().weights, position)
    return -max(minimax([*line, reference.after(position, m)], depth - 1, extend) for m in moves)


def assert_agrees_with_minimax(searcher, game, depth):
    expected = {
        move: minimax([reference.after(game.position, move)], depth - 1, extend=depth > 1)
        for move in game.legal_moves
    }
    candidates = searcher.analyse(game, depth=depth, every_move=True).candidates
    assert {each.move: each.merit for each in candidates} == pytest.approx(expected, abs=1e-9)
    assert [each.merit for each in candidates] == sorted(
        (c.merit for c in candidates), reverse=True
    )
    (best,) = searcher.analyse(game, depth=depth).candidates
    assert best.merit == candidates[0].merit == pytest.approx(expected[best.move], abs=1e-9)


@pytest.mark.parametrize("depth", [1, 2, 3, 4])
def test_scores_agree_with_plain_minimax(searcher, depth):
    for seed, plies in GAMES[:: max(1, depth - 2)]:
        game = Game(reference.random_game(Random(seed), plies).position)
        assert_agrees_with_minimax(searcher, game, depth)


def test_an_ending_with_kings_agrees_with_plain_minimax(searcher, game_of):
    assert_agrees_with_minimax(searcher, game_of("W:WK19,K23:B12,K28"), depth=5)


@pytest.mark.parametrize("limit", [{"depth": 9}, {"nodes": 50_000}])
def test_each_line_ends_on_the_board_that_gave_its_score(searcher, limit):
    for seed, plies in GAMES:
        game = reference.random_game(Random(seed), plies)
        for candidate in searcher.analyse(game, every_move=True, **limit).candidates:
            end = game.followed_by(candidate.line)
            assert candidate.line[0] == candidate.move
            if candidate.result is None:
                sign = 1 if len(candidate.line) % 2 else -1
                assert candidate.score == sign * explain(searcher.evaluator, end.position).total
            elif candidate.result.winner:
                assert candidate.result == Result(end.outcome.winner, len(candidate.line))
            else:
                assert end.position in end.positions[:-1]


def test_the_constant_term_is_no_prize_for_moving_last():
    flattered = Searcher(Evaluator(weights=(60.0, 10.0, -10.0, 0.0, 0.0, 0.0, 0.0)))
    plain = Searcher(Evaluator(weights=(0.0, 10.0, -10.0, 0.0, 0.0, 0.0, 0.0)))
    for seed, plies in GAMES[:6]:
        game = reference.random_game(Random(seed), plies)
        one, other = (each.analyse(game, depth=4).candidates[0] for each in (flattered, plain))
        assert one.score == other.score - 60


def test_a_win_outranks_any_estimate(game_of):
    greedy = Searcher(Evaluator(weights=(MAX_WEIGHT, *[0.0] * 5, MAX_WEIGHT)))
    best, other, *_ = greedy.analyse(game_of("W:WK27:B28"), depth=1, every_move=True).candidates
    assert (str(best.move), best.score, best.result) == ("27-32", 100, Result(Side.RED, 1))
    assert other.score >= MAX_WEIGHT


def test_two_kings_beat_one_as_quickly_as_foretold(searcher, game_of):
    game = game_of("B:WK32:BK14,K15")
    foretold = searcher.analyse(game, depth=24).candidates[0].result
    while not game.outcome:
        game = game.played(searcher.analyse(game, depth=24).candidates[0].move)
    assert foretold == Result(Side.BLACK, len(game.moves))


@pytest.mark.parametrize("depth", [1, 6])
def test_the_losing_side_takes_a_repetition_from_the_games_history(searcher, game_of, depth):
    game = game_of("B:WK32:BK1,K2,K3", "1-5 32-28 5-1 28-32 1-5 32-28 5-1")
    (best,) = searcher.analyse(game, depth=depth).candidates
    assert (str(best.move), best.score, best.result) == ("28-32", 0, Result(None, 1))


def test_the_winning_side_moves_a_man_before_the_fortieth_move(searcher, game_of):
    game = reference.wander(game_of("B:WK32:BK1,K2,4"), plies=78)
    best, *others = searcher.analyse(game, depth=4, every_move=True).candidates
    assert (best.move.path[0], best.result) == (4, None)
    draws = [other for other in others if other.result]
    assert len(draws) > len(others) / 2
    for other in draws:
        assert other.result == Result(None, 2)
        assert game.followed_by(other.line).outcome.ending is Ending.FORTY_MOVES


def test_an_answer_does_not_depend_on_earlier_searches(searcher):
    fresh = Searcher(shipped_evaluator()).analyse(Game(), nodes=100_000)
    searcher.analyse(Game(), depth=11)
    assert searcher.analyse(Game(), nodes=100_000) == fresh
    assert 100_000 <= fresh.nodes < 100_100


def test_stopping_or_running_out_of_time_still_gives_every_move(searcher):
    asked = count()
    for limit in ({"stop": lambda: next(asked) > 30}, {"seconds": 0.02}, {"seconds": 0}):
        analysis = searcher.analyse(Game(), every_move=True, **limit)
        assert {each.move for each in analysis.candidates} == set(Game().legal_moves)
        assert analysis.depth >= 1


def test_an_interruption_ends_the_search_and_leaves_the_searcher_usable(searcher):
    asked = count()

    def interrupt():
        if next(asked) > 30:
            raise KeyboardInterrupt
        return False

    with pytest.raises(KeyboardInterrupt):
        searcher.analyse(Game(), depth=60, stop=interrupt)
    assert searcher.analyse(Game(), depth=6).depth == 6


def test_a_finished_game_has_no_candidates(searcher, game_of):
    assert searcher.analyse(game_of("B:W20:B"), depth=3).candidates == ()


@pytest.mark.parametrize("limit", [{}, {"depth": 0}, {"depth": 65}])
def test_limits_are_checked(searcher, limit):
    with pytest.raises(ValueError, match="depth"):
        searcher.analyse(Game(), **limit)
