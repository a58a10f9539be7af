import pytest

from game.checkers.fen import parse_fen
from game.checkers.puzzles import Coach, Puzzle, State, classic_puzzles
from game.checkers.record import Game

BY_NAME = {puzzle.name: puzzle for puzzle in classic_puzzles()}
DRAWS = {"lone_king", "first_position_held"}  # by the books


@pytest.fixture(scope="module")
def coach():
    return Coach()


@pytest.mark.parametrize("name", BY_NAME)
def test_each_goal_is_the_books_and_the_hints_reach_it(coach, name):
    puzzle = BY_NAME[name]
    game = Game(puzzle.start)
    first = standing = coach.standing(puzzle, game)
    assert first.must_win == (name not in DRAWS)
    assert first.exact == (len(puzzle.start.pieces()) <= 4)
    while standing.state is State.ON_COURSE:
        game = game.played(standing.move)
        standing = coach.standing(puzzle, game)
    assert standing.state is State.SOLVED
    winner = game.outcome and game.outcome.winner
    assert winner is (None if name in DRAWS else puzzle.start.turn)


@pytest.mark.parametrize(
    ("fen", "move"),
    [
        ("B:WK8:BK25", "25-29"),  # lets the other king run to a double corner
        ("W:WK18:BK29,K30", "18-14"),  # lets the two kings out
        ("W:WK18,K19,K20:BK27,K28", "19-24"),  # gives a king away
    ],
)
def test_a_move_that_misses_the_goal_is_caught_at_once(coach, game_of, fen, move):
    puzzle = Puzzle("", parse_fen(fen), book_win=True)
    assert coach.standing(puzzle, game_of(fen, move)).state is State.SPOILED


def test_dawdling_is_warned_of_before_the_forty_moves_are_up(coach):
    puzzle = BY_NAME["two_kings"]
    game, states = Game(puzzle.start), []
    while not game.outcome:
        standing = coach.standing(puzzle, game)
        states.append(standing.state)
        if game.position.turn is not puzzle.start.turn:
            game = game.played(standing.move)
            continue
        still_won = []
        for after in map(game.played, game.legal_moves):
            if (reply := coach.standing(puzzle, after)).verdict.winner:
                seen = game.positions.count(after.played(reply.move).position)
                still_won.append((seen, -reply.verdict.plies, after))
        game = min(still_won, key=lambda each: each[:2])[2] if still_won else after
    assert game.outcome.winner is None and len(game.moves) == 80
    assert states[0] is State.ON_COURSE and states[-1] is State.TOO_SLOW
    assert coach.standing(puzzle, game).state is State.SPOILED
