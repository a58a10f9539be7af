from random import Random

import numpy as np
import pytest

from game.checkers.champion import Champion, load_champion, save_champion, shipped_champion
from game.checkers.endings.solved import Endings
from game.checkers.endings.store import whole_table
from game.checkers.feature_sets import PATTERNS
from game.checkers.features import explain_regions
from game.checkers.fen import parse_fen
from game.checkers.kernels.board import board_of
from game.checkers.kernels.patterns import fill_patterns
from game.checkers.match import openings, play_match
from game.checkers.players import open_player
from game.checkers.position import Position, Side
from game.checkers.protocol import Limits
from game.checkers.record import Game
from game.checkers.score import Score, elo
from game.checkers.search import Searcher
from game.checkers.training.camp import ROUND, train_champion
from game.storage import SaveError


def features(position):
    indices, values = np.zeros(PATTERNS.width, np.int64), np.zeros(PATTERNS.width)
    fill_patterns(board_of(position), indices, values)
    return indices.tolist()


def trained(games, start=None, cores=None):
    *_, champion = train_champion(start or Champion.untrained(3), games, cores)
    return champion


def test_each_filling_of_a_window_has_a_weight_of_its_own():
    dice, meaning = Random(0), {}
    for _ in range(3000):
        squares = dice.sample(range(32), dice.randint(2, 24))
        black, red = (sum(1 << s for s in squares[side::2]) for side in (0, 1))
        kings = sum(1 << s for s in squares if dice.random() < 0.2)
        kings |= black & 0xF << 28 | red & 0xF
        indices = features(Position(black, red, kings, Side.BLACK))
        assert len(set(indices)) == PATTERNS.width
        assert max(indices) < PATTERNS.size
        for window in range(9):
            row, column = divmod(window, 3)
            inside = sum(1 << 4 * (2 * row + r) + column + c for r in range(4) for c in range(2))
            men = window, black & inside & ~kings, red & inside & ~kings
            whole = window, black & inside, red & inside, kings & inside
            assert meaning.setdefault(indices[4 + 2 * window], men) == men
            assert meaning.setdefault(men, indices[4 + 2 * window]) == indices[4 + 2 * window]
            assert meaning.setdefault(indices[5 + 2 * window], whole) == whole


def test_neither_cores_nor_a_pause_change_the_result(tmp_path):
    save_champion(tmp_path / "run", trained(ROUND, cores=1), exact=True)
    resumed = trained(3 * ROUND, load_champion(tmp_path / "run"), cores=1)
    straight = trained(3 * ROUND, cores=3)
    assert straight.weights.any()
    assert np.array_equal(resumed.weights, straight.weights)


def score(first, second, games, depth):
    with open_player(first) as a, open_player(second) as b:
        return Score.of([result for _, result in play_match(a, b, games, 0, Limits(depth))])


def test_it_learns_from_zero(tmp_path):
    save_champion(tmp_path / "young.npz", trained(4000))
    assert score(str(tmp_path / "young.npz"), "random", 20, 2).points >= 0.9


def test_the_shipped_champion_beats_the_textbook_learner():
    assert shipped_champion().games >= 100_000
    assert score("champion", "textbook", 20, 4).points >= 0.8


@pytest.mark.parametrize(
    ("arrays", "cause"),
    [
        ({"header": [1, 0, 0], "weights": np.array([print], object)}, "damaged"),
        ({"header": [1, 0, 0], "weights": [1.0]}, "not the patterns"),
        ({"header": [2, 0, 0], "weights": [1.0]}, "newer"),
        ({"other": [1]}, "another kind"),
    ],
)
def test_a_wrong_file_is_refused(tmp_path, arrays, cause):
    np.savez(tmp_path / "wrong.npz", **arrays)
    with pytest.raises(SaveError, match=cause):
        load_champion(tmp_path / "wrong.npz")


def test_elo_agrees_with_the_rating_tables():
    assert [round(elo(share)) for share in (0.5, 0.64, 0.76, 0.24)] == [0, 100, 200, -200]
    assert elo(1.0) is None


def test_the_regions_are_squares_of_the_board_and_add_up_to_the_whole():
    game = openings(0)[0]
    regions = explain_regions(shipped_champion(), game.position)
    assert regions.material + sum(regions.values) == pytest.approx(regions.total)
    assert frozenset({1, 2, 5, 6, 9, 10, 13, 14}) in regions.squares
    assert frozenset().union(*regions.squares) == set(range(1, 33))


def test_it_converts_first_position_against_best_defence():
    game, endings = Game(parse_fen("W:WK19,K23:B12,K28")), Endings(whole_table())
    searcher = Searcher(shipped_champion())
    promised = searcher.analyse(game, depth=4).candidates[0].result
    while not game.outcome:
        attacking = game.position.turn is Side.RED
        best = searcher.analyse(game, depth=4).candidates[0].move
        game = game.played(best if attacking else endings.best_move(game.position))
    assert (game.outcome.winner, len(game.moves)) == (Side.RED, promised.plies)
