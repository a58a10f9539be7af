from random import Random

import pytest

from game.checkers.position import START, Ending, Move, Outcome, Side
from game.checkers.record import Game
from tests.game.checkers import reference

KINGS = "B:WK32,21:BK1,4"
THERE_AND_BACK = "1-5 32-28 5-1 28-32 "


def test_a_game_never_changes():
    first = Game()
    second = first.played(Move((11, 15)))
    assert (first.moves, first.positions) == ((), (START,))
    assert (second.moves, len(second.positions)) == ((Move((11, 15)),), 2)
    assert second.up_to(0) == first != second


def test_taking_back_and_playing_on_leaves_the_original_whole():
    game = reference.random_game(Random(1), plies=30)
    shorter = game.up_to(1)
    for move in shorter.legal_moves:
        shorter.played(move)
    assert game.up_to(2).followed_by(game.moves[2:]).positions == game.positions


@pytest.mark.parametrize(
    ("fen", "moves", "outcome"),
    [
        ("B:W14:B10", "10x17", Outcome(Side.BLACK, Ending.NO_PIECES)),
        ("W:W27:B28", "", None),
        ("W:WK27:B28", "27-32", Outcome(Side.RED, Ending.BLOCKED)),
        (KINGS, THERE_AND_BACK, None),
        (KINGS, THERE_AND_BACK * 2, Outcome(None, Ending.REPETITION)),
    ],
)
def test_endings(game_of, fen, moves, outcome):
    game = game_of(fen, moves)
    assert game.outcome == outcome
    assert bool(game.legal_moves) == (outcome is None)


def test_forty_quiet_moves_each_draw_unless_a_man_moves(game_of):
    game = reference.wander(game_of(KINGS), plies=78)
    assert reference.wander(game, plies=1).outcome is None
    assert reference.wander(game, plies=2).outcome == Outcome(None, Ending.FORTY_MOVES)
    assert reference.wander(game.played(Move((4, 8))), plies=10).outcome is None


def test_resigning_can_be_taken_back():
    game = Game().resigned(Side.BLACK)
    assert game.outcome == Outcome(Side.RED, Ending.RESIGNED)
    with pytest.raises(ValueError, match="the game is over"):
        game.played(Move((11, 15)))
    assert game.up_to(0).outcome is None


@pytest.mark.parametrize(
    "move",
    [Move((11, 18)), Move((11, 18), (15,)), Move((11, 15), (9,)), Move((11, 40)), Move(())],
)
def test_a_line_stops_at_a_move_that_is_not_legal(move):
    line = [Move((9, 13)), Move((22, 18)), move, Move((10, 14))]
    assert Game().as_far_as(line).moves == tuple(line[:2])
    with pytest.raises(ValueError, match="not a legal move"):
        Game().followed_by(line)
