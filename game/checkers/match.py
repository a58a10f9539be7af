"""A match between two players, from openings that each of them plays with both colours."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random

from game.checkers.ballots import ballots
from game.checkers.players import Player
from game.checkers.position import Side
from game.checkers.protocol import NO_LIMITS, Limits
from game.checkers.record import Game
from game.checkers.shuffling import shuffled


def openings(seed: int) -> list[Game]:
    """The ballots, in the seed's order."""
    return shuffled(ballots(), Random(seed))


def play_match(
    first: Player,
    second: Player,
    games: int,
    seed: int = 0,
    limits: Limits = NO_LIMITS,
    starts: Sequence[Game] = (),
) -> Iterator[tuple[Side, int]]:
    """Game by game: the first player's colour, and its result as +1, 0 or −1.

    `starts` take the place of the ballots.
    """
    schedule = ((opening, side) for opening in cycle(starts or openings(seed)) for side in Side)
    for number, (game, side) in zip(range(games), schedule, strict=False):
        while (outcome := game.outcome) is None:
            player = first if game.position.turn is side else second
            game = game.played(player(game, seed << 40 | number, limits).move)
        yield side, {side: 1, None: 0, side.other: -1}[outcome.winner]
