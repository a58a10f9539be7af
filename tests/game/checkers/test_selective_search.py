from random import Random

import pytest

from game.checkers.champion import shipped_champion
from game.checkers.endings.solved import Endings
from game.checkers.endings.store import whole_table
from game.checkers.features import explain_regions
from game.checkers.kernels.techniques import (
    ASPIRATION,
    DULL_BOARDS,
    FORCED_MOVES,
    FUTILITY,
    LATE_MOVES,
    TRIAL,
)
from game.checkers.match import openings
from game.checkers.position import Position, Side
from game.checkers.record import Game
from game.checkers.search import Searcher
from tests.game.checkers import reference


@pytest.fixture(scope="module")
def searcher():
    return Searcher(shipped_champion(), endings=False)


def negamax(position, depth):
    moves = reference.legal_moves(position)
    if depth <= 0 and not moves[0].captured:
        return -explain_regions(shipped_champion(), position).total
    return max(-negamax(reference.after(position, move), depth - 1) for move in moves)


def test_a_given_depth_leaves_nothing_out(searcher):
    for game in openings(1)[:2]:
        for each in searcher.analyse(game, depth=4, every_move=True).candidates:
            assert each.score == pytest.approx(-negamax(game.played(each.move).position, 3))


@pytest.mark.parametrize("limit", [{"nodes": 30_000}, {"seconds": 0.003}])
@pytest.mark.parametrize("every_move", [False, True])
def test_each_line_ends_on_the_board_that_gave_its_score(searcher, limit, every_move):
    for seed in range(12):
        game = reference.random_game(Random(seed), 4 + 3 * seed)
        for each in searcher.analyse(game, every_move=every_move, **limit).candidates:
            end = game.followed_by(each.line).position
            if each.result is None:
                sign = 1 if len(each.line) % 2 else -1
                assert each.score == sign * explain_regions(shipped_champion(), end).total


def test_a_win_that_it_announces_is_a_win(searcher):
    dice, endings, announced = Random(0), Endings(whole_table()), 0
    for _ in range(150):
        first, second, third, fourth = (1 << square for square in dice.sample(range(4, 28), 4))
        black = first | second | dice.choice([0, third])
        game = Game(Position(black, fourth, first | second | fourth, dice.choice(list(Side))))
        for best in searcher.analyse(game, nodes=20_000).candidates:
            if best.result and best.result.winner:
                truth = endings.verdict(game.position)
                assert best.result.winner is truth.winner
                assert best.result.plies >= truth.plies
                announced += 1
    assert announced > 50


def test_it_sees_further_than_a_full_search_of_as_many_nodes(searcher):
    full = searcher.analyse(Game(), depth=60, nodes=200_000)
    assert searcher.analyse(Game(), nodes=200_000).depth >= full.depth + 3


def test_a_search_by_the_clock_leaves_no_mark_on_one_by_nodes(searcher):
    before = searcher.analyse(Game(), nodes=50_000)
    searcher.analyse(Game(), seconds=0.01)
    assert searcher.analyse(Game(), nodes=50_000) == before


def test_a_jump_into_the_solved_endings_does_not_end_the_look_at_other_jumps(game_of):
    game = game_of("B:W6,14,19,K32:B1,16")
    assert sorted(len(move.captured) for move in game.legal_moves) == [1, 2]
    assert Searcher(shipped_champion()).analyse(game, depth=6, every_move=True).depth == 6


@pytest.mark.parametrize("technique", [FUTILITY, TRIAL, LATE_MOVES, DULL_BOARDS])
def test_each_bet_sees_further_in_as_many_nodes(technique):
    def depth(techniques):
        searcher = Searcher(shipped_champion(), endings=False, techniques=techniques)
        return sum(searcher.analyse(game, nodes=50_000).depth for game in openings(2)[:12])

    assert depth(technique) > depth(0)


def test_aspiration_changes_no_score(searcher):
    aspiring = Searcher(shipped_champion(), endings=False, techniques=ASPIRATION)
    for game in openings(3)[:6]:
        found = aspiring.analyse(game, nodes=3000, every_move=True)
        plain = searcher.analyse(game, depth=found.depth, every_move=True)
        assert found.depth > 3
        assert [each.score for each in found.candidates] == [
            each.score for each in plain.candidates
        ]


def test_forced_moves_lengthen_the_expected_line():
    def plies_beyond_depth(techniques):
        searcher = Searcher(shipped_champion(), endings=False, techniques=techniques)
        found = [searcher.analyse(game, nodes=20_000) for game in openings(4)[:12]]
        return sum(len(each.candidates[0].line) - each.depth for each in found)

    assert plies_beyond_depth(FORCED_MOVES) >= plies_beyond_depth(0) + 12
