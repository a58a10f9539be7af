from itertools import product
from math import tanh
from random import Random

import numpy as np
import pytest

from game.checkers.champion import FORMAT, Champion, load_champion, save_champion, shipped_champion
from game.checkers.endings.solved import Endings
from game.checkers.endings.store import whole_table
from game.checkers.feature_sets import PATTERNS
from game.checkers.features import explain_regions
from game.checkers.fen import parse_fen
from game.checkers.kernels.board import board_of
from game.checkers.kernels.dice import new_dice
from game.checkers.kernels.overview import MOST_STEPS, safe_steps
from game.checkers.kernels.patterns import SIZE, WHOLE_BOARD, fill_patterns
from game.checkers.kernels.windows import NEIGHBOURS
from game.checkers.match import openings, play_match
from game.checkers.players import open_player
from game.checkers.position import Position, Side
from game.checkers.protocol import Limits
from game.checkers.record import Game
from game.checkers.score import Score, elo
from game.checkers.search import Searcher
from game.checkers.training.camp import round_after, train_champion
from game.checkers.training.sparring import Sheet
from game.checkers.training.study import study
from game.storage import SaveError
from learners.lms.updates import Examples
from tests.game.checkers import reference

ROUND = round_after(0).games


def features(position):
    indices, values = np.zeros(PATTERNS.width, np.int64), np.zeros(PATTERNS.width)
    fill_patterns(board_of(position), indices, values)
    return indices.tolist()


def trained(games, start=None, cores=None):
    *_, champion = train_champion(start or Champion.untrained(3), games, cores)
    return champion


def scattered(count):
    dice = Random(0)
    for _ in range(count):
        squares = dice.sample(range(32), dice.randint(2, 24))
        black, red = (sum(1 << s for s in squares[side::2]) for side in (0, 1))
        share = dice.choice([0, 0.2])
        kings = sum(1 << s for s in squares if dice.random() < share)
        yield Position(black, red, kings | black & 0xF << 28 | red & 0xF, Side.BLACK)


def block(row, column, rows, columns):
    """Pairs of rows and pairs of columns, as bits of a `Position`."""
    cells = product(range(2 * rows), range(columns))
    return sum(1 << 4 * (2 * row + down) + column + across for down, across in cells)


def test_each_filling_of_a_window_has_a_weight_of_its_own():
    small = [block(row, column, 2, 2) for row in range(3) for column in range(3)]
    large = [small[first] | small[second] for first, second in NEIGHBOURS]
    tall = {block(row, column, 3, 2) for row in range(2) for column in range(3)}
    assert set(large) == tall | {block(row, column, 2, 3) for row in range(3) for column in (0, 1)}
    meaning = {}
    for position in scattered(3000):
        indices, black, red, kings = (
            features(position),
            position.black,
            position.red,
            position.kings,
        )
        assert len(set(indices)) == PATTERNS.width
        assert max(indices) < PATTERNS.size == SIZE
        phase = ((black | red).bit_count() - 1) // 6
        seen = [(inside, black & inside & ~kings, red & inside & ~kings) for inside in large]
        seen += [
            (inside, black & inside, red & inside, kings & inside or f"phase {phase}")
            for inside in small
        ]
        for index, filling in zip(indices[WHOLE_BOARD:], seen, strict=True):
            assert meaning.setdefault(index, filling) == filling
            assert meaning.setdefault(filling, index) == index


def test_safe_steps_are_those_that_the_next_hop_cannot_take():
    checked = 0
    for position in scattered(1500):
        moves = reference.legal_moves(position)
        if not any(move.captured for move in moves):
            replies = [reference.legal_moves(reference.after(position, move)) for move in moves]
            safe = sum(
                not any(reply.captured[:1] == move.path[-1:] for reply in answers)
                for move, answers in zip(moves, replies, strict=True)
            )
            assert safe_steps(board_of(position)) == min(safe, MOST_STEPS)
            checked += 1
    assert checked > 300


def test_a_boards_update_is_the_books_with_a_share_of_eta():
    board, weights = board_of(openings(0)[0].position), np.zeros(PATTERNS.size)
    example = Examples.empty(1, PATTERNS.width)
    study(weights, Sheet(np.array([board]), np.array([200.0])), example, new_dice(), 0.5)
    first = 0.5 * 100 * tanh(2)  # normalised LMS moves V̂ by η times the error
    second = 0.25 * 100 * (tanh(2) - tanh(first / 100))
    assert weights[example.indices[0]] @ example.values[0] == pytest.approx(first + second)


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
        ({"header": [FORMAT, 0, 0], "weights": np.array([print], object)}, "damaged"),
        ({"header": [FORMAT, 0, 0], "weights": [1.0]}, "not the patterns"),
        ({"header": [FORMAT + 1, 0, 0], "weights": [1.0]}, "newer"),
        ({"header": [np.inf, 0, 0], "weights": [1.0]}, "damaged"),
        ({"other": [1]}, "another kind"),
    ],
)
def test_a_wrong_file_is_refused(tmp_path, arrays, cause):
    np.savez(tmp_path / "wrong.npz", **arrays)
    with pytest.raises(SaveError, match=cause):
        load_champion(tmp_path / "wrong.npz")


def format1_value(weights, position):
    """V̂ as format 1 laid it out, for Red, who has just moved."""
    moved, other, kings = position.red, position.black, position.kings
    pieces, lead = (moved | other).bit_count(), moved.bit_count() - other.bit_count()
    armies = [
        6 * (side & ~kings).bit_count() + min(5, (side & kings).bit_count())
        for side in (moved, other)
    ]
    total = weights[:3] @ [
        lead,
        (moved & kings).bit_count() - (other & kings).bit_count(),
        4 * lead / pieces,
    ]
    total += weights[3 + 78 * armies[0] + armies[1]]
    men, phased, full = (3 + 78**2 + 9 * 3**8 * blocks for blocks in (0, 1, 5))
    for window, (row, column) in enumerate(product(range(3), repeat=2)):
        squares = [8 * row + column + step for step in (0, 1, 8, 9, 4, 5, 12, 13)]
        digits = [(moved >> s & 1) + 2 * (other >> s & 1) + 2 * (kings >> s & 1) for s in squares]
        filling = window * 3**8 + sum(d * 3**k for k, d in enumerate(digits) if d < 3)
        detail = phased + (pieces - 1) // 6 * 9 * 3**8 + filling
        if max(digits) > 2:
            detail = full + window * 5**8 + sum(d * 5**k for k, d in enumerate(digits))
        total += weights[men + filling] + weights[detail]
    return total


def test_a_file_of_format_1_gives_every_board_the_value_that_it_had(tmp_path):
    weights = np.random.default_rng(0).normal(size=3_816_957)
    np.savez(tmp_path / "old.npz", header=[1, 400, 7], weights=weights)
    champion = load_champion(tmp_path / "old.npz")
    assert (champion.games, champion.seed) == (400, 7)
    for position in scattered(300):
        value = explain_regions(champion, position).total
        assert value == pytest.approx(format1_value(weights, position))


def test_weights_of_another_number_are_refused():
    with pytest.raises(ValueError, match="not 7"):
        Champion(np.zeros(7), 0, 0)


def test_elo_agrees_with_the_rating_tables():
    assert [round(elo(share)) for share in (0.5, 0.64, 0.76, 0.24)] == [0, 100, 200, -200]
    assert elo(1.0) is None


def test_the_regions_are_squares_of_the_board_and_add_up_to_the_whole():
    game = openings(0)[0]
    regions = explain_regions(shipped_champion(), game.position)
    assert regions.whole_board + sum(regions.values) == pytest.approx(regions.total)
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
