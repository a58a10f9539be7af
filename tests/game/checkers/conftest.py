import pytest

from game.checkers.fen import parse_fen
from game.checkers.notation import parse_move
from game.checkers.record import Game
from game.checkers.warmup import warm_up


@pytest.fixture(scope="session", autouse=True)
def kernels():
    warm_up()


@pytest.fixture
def game_of():
    """A game from a FEN and its moves as text."""

    def play(fen, moves=""):
        game = Game(parse_fen(fen))
        for text in moves.split():
            game = game.played(parse_move(game.position, text))
        return game

    return play
