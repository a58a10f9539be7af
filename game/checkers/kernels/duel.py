"""Whole games between two searchers of fixed depth."""

from game.checkers.kernels.arena import Arena, best_move
from game.checkers.kernels.dice import reseed
from game.checkers.kernels.jit import kernel
from game.checkers.kernels.trace import PLAYING, advance, result_for, verdict
from game.checkers.kernels.value import Hypothesis
from game.checkers.yardsticks import OPENING_PLIES
from learners.arrays import Ints


@kernel
def duel(
    arena: Arena,
    players: tuple[Hypothesis, Hypothesis],
    depths: tuple[int, int],
    seed: int,
    first: int,
    results: Ints,
) -> None:
    """Fill `results`, from game number `first` on, with +1, 0 or −1 for the first player.

    It has Black in the even games.
    """
    trace = arena.trace
    for game in range(first, first + len(results)):
        # The colours share an opening. Training counts its games upwards, so these are others.
        reseed(arena.dice, seed, -1 - game // 2)
        ply = 0
        while verdict(trace, ply, ply) == PLAYING:
            mover = (ply + game) % 2
            depth = 0 if ply < OPENING_PLIES else depths[mover]
            advance(trace, ply, best_move(arena, players[mover], ply, depth))
            ply += 1
        results[game - first] = result_for(trace, ply, 1 + game % 2)
