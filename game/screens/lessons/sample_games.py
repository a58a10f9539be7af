"""The games that lessons and exports show on the Play screen."""

from game.checkers.evaluator import shipped_evaluator
from game.checkers.notation import parse_move
from game.checkers.players import choose
from game.checkers.record import Game
from game.checkers.search import Searcher
from game.screens.play.sitting import CHAMPION, LEVELS_BY_NAME, Computer, Players, Sitting

GOOSE_WALK = (  # an old trap, which Red walks into
    "11-15 22-18 15x22 25x18 8-11 29-25 4-8 24-20 10-15 25-22 12-16 27-24 "
    "15-19 24x15 16-19 23x16 9-14 18x9 11x25 28-24 5x14"
)


def game_of(moves: str) -> Game:
    game = Game()
    for text in moves.split():
        game = game.played(parse_move(game.position, text))
    return game


def sample_sitting(name: str) -> Sitting:
    """A short opening against the one-ply player or the champion, or a whole game."""
    evaluator, game = shipped_evaluator(), Game()
    if name != "whole":
        red = (
            Computer("novice", "", evaluator)
            if name == "opening"
            else Computer("expert", CHAMPION, None)
        )
        game = game_of("11-15 24-20 8-11 28-24 9-13")
        game = game.played(
            Searcher(red.loaded()).analyse(game, depth=red.level.depth).candidates[0].move
        )
        return Sitting(Players(None, red), 1, game, len(game.moves))
    levels, searcher = ("club", "casual"), Searcher(evaluator)
    while not game.outcome:
        level = LEVELS_BY_NAME[levels[len(game.moves) % 2]]
        game = game.played(choose(level, searcher, game, seed=0, every_move=False).move)
    black, red = (Computer(level, "", evaluator) for level in levels)
    return Sitting(Players(black, red), 0, game)
