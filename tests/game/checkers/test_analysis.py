import pytest

from game.checkers import analysis
from game.checkers.analysis import Flaw, best_lines, read, review
from game.checkers.champion import shipped_champion
from game.checkers.endings.solved import Endings
from game.checkers.endings.store import whole_table
from game.checkers.position import Side
from game.checkers.record import Game
from game.checkers.search import Searcher
from tests.game.checkers import reference

START = "B:W21-32:B1-12"


@pytest.fixture(scope="module")
def searcher():
    return Searcher(shipped_champion())


def test_a_move_is_a_blunder_just_when_the_table_says_that_it_lets_the_win_go(searcher, game_of):
    endings, game, flaws = Endings(whole_table()), game_of("W:WK19,K23:B12,K28"), set()
    while not game.outcome:
        for move in game.legal_moves:
            tried = game.played(move)
            still_won = endings.verdict(tried.position).winner is Side.RED
            flaw = read(searcher, tried, len(game.moves), nodes=100).judgement.flaw
            assert flaw is (None if still_won else Flaw.BLUNDER)
            flaws.add(flaw)
        game = game.played(endings.best_move(game.position))
    assert flaws == {None, Flaw.BLUNDER}


def test_the_goose_walk_is_marked_at_the_move_that_allows_the_shot(searcher, game_of):
    sound = "11-15 22-18 15x22 25x18 8-11 29-25 4-8 24-20 10-15 25-22 12-16"
    game = game_of(START, f"{sound} 27-24 15-19 24x15 16-19 23x16 9-14 18x9 11x25")
    readings = [read(searcher, game, ply, nodes=200_000) for ply in range(len(game.moves))]
    (marked,) = (each for each in readings if each.judgement.flaw)
    assert str(marked.judgement.played.move) == "27-24"
    assert readings[-1].for_black > 20


def test_a_review_reads_each_position_for_black_and_ends_on_the_result(searcher, game_of):
    news = list(review(searcher, game_of("B:W22:B15", "15-18 22x15")))
    assert [each.for_black for each, _ in news[-2:]] == [-100, -100]
    assert news[-1][0].judgement is None and news[-1][1] == 1


def test_a_solved_line_goes_on_to_the_win(searcher, game_of):
    game = game_of("W:WK19,K23:B12,K28")
    line = next(best_lines(searcher, game)).candidates[0].line
    assert len(line) == 61 and game.followed_by(line).outcome.winner is Side.RED


def test_the_lines_deepen_until_they_are_stopped(searcher, monkeypatch):
    monkeypatch.setattr(analysis, "LINE_BUDGETS", (100, 100, 10_000, 10**12))
    depths = []
    for found in best_lines(searcher, Game(), stop=lambda: len(depths) == 2):
        assert len(found.candidates) == 3
        depths.append(found.depth)
    assert len(depths) == 2 and depths[0] < depths[1]


def test_a_solved_win_that_the_forty_move_rule_forestalls_is_not_shown_as_one(searcher, game_of):
    fresh = game_of("B:WK32:BK1,K2")
    assert next(best_lines(searcher, fresh)).candidates[0].result.winner is Side.BLACK
    late = reference.wander(fresh, plies=76)
    for each in next(best_lines(searcher, late)).candidates:
        assert each.result.winner is late.followed_by(each.line).outcome.winner is None
