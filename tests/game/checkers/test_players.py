import subprocess
import sys
from itertools import pairwise

import pytest

from game.checkers import program
from game.checkers.evaluator import shipped_evaluator
from game.checkers.levels import LEVELS
from game.checkers.match import openings, play_match
from game.checkers.players import choose, open_player
from game.checkers.position import Side
from game.checkers.protocol import Limits, PlayerError, Reply
from game.checkers.record import Game
from game.checkers.score import Score
from game.checkers.search import Searcher


@pytest.fixture(scope="module")
def searcher():
    return Searcher(shipped_evaluator())


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_a_level_replays_alike(searcher, level):
    choice = choose(level, searcher, Game(), seed=3)
    assert choice == choose(level, searcher, Game(), seed=3)
    assert len(choice.analysis.candidates) == 7


def test_a_beginner_slips_at_times(searcher, game_of):
    game = game_of("B:W21-32:B1-12", "11-15 24-20")
    choices = [choose(LEVELS[0], searcher, game, seed) for seed in range(60)]
    slips = {choice.candidate.score < choice.analysis.candidates[0].score for choice in choices}
    assert slips == {True, False}


@pytest.mark.parametrize(("lower", "upper"), [*pairwise(each.name for each in LEVELS[:4])])
def test_each_quick_level_beats_the_one_below(lower, upper):
    with open_player(upper) as a, open_player(lower) as b:
        assert Score.of([result for _, result in play_match(a, b, 30)]).points >= 0.65


def test_each_opening_is_played_with_both_colours():
    met = []

    def first_move(game, seed, limits):
        if len(game.moves) == 3:
            met.append(game)
        return Reply(game.legal_moves[0])

    (black, one), (red, other), *_ = play_match(first_move, first_move, games=4, seed=9)
    assert (black, red, one) == (Side.BLACK, Side.RED, -other)
    assert met == [opening for opening in openings(9)[:2] for _ in Side]
    assert len({game.position for game in openings(9)}) == len(openings(9)) == 157
    assert openings(9) != openings(10)


def bot(folder, source):
    path = folder / "my bot.py"
    path.write_text(source)
    return "cmd:" + subprocess.list2cmdline([sys.executable, str(path)])


def test_a_program_need_only_say_its_move(tmp_path):
    with open_player(bot(tmp_path, """input(); print('{"move": "11-15"}')""")) as player:
        assert str(player(Game(), 0, Limits()).move) == "11-15"


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("raise SystemExit(3)", "exited with status 3"),
        ("input(); print('hello')", "answered 'hello': JSON is malformed"),
        ("input(); print('{}')", "it has no move"),
        ("""input(); print('{"move": "11-18"}')""", "11-18 is illegal.*at ply 1"),
        ("while True: print('x' * 999, end='')", "longer than the limit"),
    ],
)
def test_a_program_that_misbehaves_is_named(tmp_path, source, complaint):
    with (
        open_player(bot(tmp_path, source)) as player,
        pytest.raises(PlayerError, match=f"my bot.py.*{complaint}"),
    ):
        player(Game(), 0, Limits())


def test_a_program_that_hangs_is_given_up_on(tmp_path, monkeypatch):
    monkeypatch.setattr(program, "FIRST_GRACE", 0.1)
    with (
        pytest.raises(PlayerError, match="gave no answer within"),
        open_player(bot(tmp_path, "import time; time.sleep(600)")) as player,
    ):
        player(Game(), 0, Limits(seconds=0.01))
