import random
import zlib
from collections import Counter
from itertools import combinations, product

import numba
import numpy as np
import pytest

from game.checkers.endings import store
from game.checkers.endings.audit import TRUE_VALUES, audit
from game.checkers.endings.index import UNKNOWN, board_in, can_arise, place_of, places, probe
from game.checkers.endings.retrograde import solve
from game.checkers.endings.solved import Endings, Verdict
from game.checkers.evaluator import shipped_evaluator
from game.checkers.fen import parse_fen
from game.checkers.kernels.board import board_of
from game.checkers.kernels.moves import MAX_MOVES, is_reversible, list_moves, make_move
from game.checkers.kernels.trace import QUIET_LIMIT
from game.checkers.position import START, Piece, Side
from game.checkers.record import Game
from tests.game.checkers import reference
from tests.outside import outside_lines

FIRST_POSITION = "W:WK19,K23:B12,K28"


@pytest.fixture(scope="module")
def endings():
    return Endings(solve())


def every_position(black, red, turn=Side.BLACK):
    for squares in combinations(range(1, 33), black + red):
        for blacks, kings in product(
            combinations(squares, black), product([False, True], repeat=black + red)
        ):
            pieces = {
                square: Piece(Side.BLACK if square in blacks else Side.RED, king)
                for square, king in zip(squares, kings, strict=True)
            }
            if all(reference.crowned(piece, at) == piece for at, piece in pieces.items()):
                yield reference.position_of(pieces, turn)


@pytest.mark.parametrize(
    ("black", "red", "counts"),
    [(1, 1, (716, 2370, 402)), (2, 1, (97740, 261, 15)), (1, 2, (2510, 8216, 87290))],
)
def test_wins_draws_and_losses_are_those_of_guinns_database(endings, black, red, counts):
    winners = Counter(endings.verdict(each).winner for each in every_position(black, red))
    assert (winners[Side.BLACK], winners[None], winners[Side.RED]) == counts


def test_classic_endings(endings):
    winners, checked = {"white": Side.RED, "black": Side.BLACK, "draw": None}, 0
    for line in outside_lines("games/endgames.txt"):
        name, fen, winner = map(str.strip, line.split("|"))
        if len((position := parse_fen(fen)).pieces()) <= 4:
            assert endings.verdict(position).winner is winners[winner], name
            checked += 1
    assert checked >= 7


def test_one_against_one_by_brute_force_with_the_plain_rules(endings):
    boards = [each for turn in Side for each in every_position(1, 1, turn)]
    ahead = {b: [reference.after(b, m) for m in reference.legal_moves(b)] for b in boards}
    plies = {b: 0 for reached in [boards, *ahead.values()] for b in reached if not ahead.get(b)}
    for ply in range(1, 20):
        lost, won = ({b for b, n in plies.items() if n % 2 == odd} for odd in (0, 1))
        for board in ahead.keys() - plies.keys():
            if lost.intersection(ahead[board]) or won.issuperset(ahead[board]):
                plies[board] = ply
    assert [endings.verdict(b).plies for b in boards] == [plies.get(b) for b in boards]


@numba.njit
def look_one_move_ahead(entries, order):
    """How many entries disagree with their moves, and the most quiet plies that a win can take."""
    moves, quiet, wrong = np.zeros(MAX_MOVES, np.int64), np.zeros(len(entries), np.uint8), 0
    for place in order:
        board, best = board_in(place), -1000
        if not can_arise(board):
            continue
        plies = probe(entries, board)
        for move in moves[: list_moves(board, moves)]:
            reached = make_move(board, move)
            left = probe(entries, reached)
            best = max(best, 0 if left < 0 else left - 999 if left % 2 else 999 - left)
            if left >= 0 and is_reversible(board, move) and (plies % 2 == 0 or left == plies - 1):
                quiet[place] = max(quiet[place], quiet[place_of(reached)] + 1)
        wrong += place_of(board) != place or plies != (1000 - abs(best) if best else -1)
    return wrong, quiet.max()


def test_every_entry_follows_from_its_moves_and_no_win_meets_the_forty_move_rule(endings):
    nearest_first = np.argsort(endings.entries, kind="stable")
    wrong, quiet = look_one_move_ahead(endings.entries, nearest_first)
    assert wrong == 0
    assert 0 < quiet < QUIET_LIMIT


def test_best_play_converts_first_position(endings):
    game = Game(parse_fen(FIRST_POSITION))
    while not game.outcome:
        game = game.played(endings.best_move(game.position))
    assert Verdict(game.outcome.winner, len(game.moves)) == endings.verdict(game.start)
    assert game.outcome.winner is Side.RED
    assert endings.best_move(game.position) is None


def test_a_draw_is_held_against_any_play(endings):
    game, dice = Game(parse_fen("B:WK19,K23:B12,K28")), random.Random(0)
    while not game.outcome:
        holding = game.position.turn is Side.BLACK
        move = endings.best_move(game.position) if holding else dice.choice(game.legal_moves)
        game = game.played(move)
    assert game.outcome.winner is not Side.RED


def test_what_a_table_does_not_hold(endings):
    position, small = parse_fen(FIRST_POSITION), solve(3)
    assert np.array_equal(small, endings.entries[: places(3).stop])
    assert probe(small, board_of(position)) == probe(small[:0], board_of(position)) == UNKNOWN
    assert endings.verdict(START) is endings.best_move(START) is None
    with pytest.raises(ValueError, match="from 1 to 4"):
        solve(5)


def test_cancelling_saves_nothing(saves):
    shares = []
    assert store.load_or_solve(4, lambda: len(shares) > 3, shares.append) is None
    assert shares == sorted(shares)
    assert not saves.exists()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-1],
        lambda data: data[:99] + bytes([data[99] ^ 1]) + data[100:],
        lambda data: zlib.compress(bytes(10**6)),
    ],
)
def test_a_damaged_cache_is_rebuilt(damage):
    whole, path = store.load_or_solve(2).entries, store.cache_path(2)
    assert store.load_or_solve(2, cancelled=lambda: True), "it should be read, not solved"
    path.write_bytes(damage(path.read_bytes()))
    assert store.load(2) is None
    assert np.array_equal(store.load_or_solve(2).entries, whole)
    assert np.array_equal(store.load(2).entries, whole)


def test_a_folder_that_cannot_be_written_still_gives_the_endings(saves):
    saves.write_text("a file in the folder's place")
    assert np.array_equal(store.load_or_solve(2).entries, solve(2))


def test_the_audit_against_the_plain_features():
    small, evaluator, pairs = Endings(solve(3)), shipped_evaluator(), []
    for position in every_position(1, 1, Side.RED):
        if (moves := reference.legal_moves(position)) and not moves[0].captured:
            value = small.verdict(position).value_for(Side.BLACK)
            pairs.append((value, reference.estimate(evaluator.weights, position)))
    errors = np.abs(np.subtract(*np.transpose(pairs)))
    found = audit(small, evaluator, even=True)
    assert list(found.counts.sum(axis=1)) == [sum(v == t for v, _ in pairs) for t in TRUE_VALUES]
    assert found.rms_error == pytest.approx(np.sqrt(np.mean(errors**2)))
    assert found.misses[0].error == pytest.approx(errors.max())
    for position, value, error in audit(small, evaluator).misses:
        assert value == small.verdict(position).value_for(Side.BLACK)
        assert error == pytest.approx(abs(value - reference.estimate(evaluator.weights, position)))
