"""Random numbers (SplitMix64) that depend on nothing but a seed and the number of the game."""

import numpy as np
from numpy.typing import NDArray

from game.checkers.kernels.jit import helper

Dice = NDArray[np.uint64]

_STRIDE = np.uint64(0x9E3779B97F4A7C15)
_FIRST, _SECOND = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


def new_dice() -> Dice:
    return np.zeros(1, np.uint64)


@helper
def scrambled(bits: np.uint64) -> np.uint64:
    """Each bit of the input flips about half of the bits of the output."""
    bits = (bits ^ bits >> np.uint64(30)) * _FIRST
    bits = (bits ^ bits >> np.uint64(27)) * _SECOND
    return bits ^ bits >> np.uint64(31)


@helper
def reseed(dice: Dice, seed: int, game: int) -> None:
    dice[0] = scrambled(scrambled(np.uint64(seed) + _STRIDE) + np.uint64(game))


@helper
def uniform(dice: Dice) -> float:
    """From 0 up to, but never, 1."""
    dice[0] += _STRIDE
    return float(np.int64(scrambled(dice[0]) >> np.uint64(11))) / 9007199254740992.0


@helper
def below(dice: Dice, limit: int) -> int:
    return int(uniform(dice) * limit)
