"""The three-move openings that tournaments draw by lot, so that games differ."""

from functools import cache
from importlib import resources

import yaml

from game.checkers.notation import parse_move
from game.checkers.record import Game


@cache
def ballots() -> tuple[Game, ...]:
    tree = yaml.safe_load((resources.files("assets") / "openings" / "ballots.yaml").read_bytes())
    return tuple(
        _opened(first, reply, second)
        for first, replies in tree.items()
        for reply, seconds in replies.items()
        for second in seconds
    )


def _opened(*moves: str) -> Game:
    game = Game()
    for move in moves:
        game = game.played(parse_move(game.position, move))
    return game
