"""The champion's V̂ has no bound: a sure win can always be made surer. This is what it foretells."""

import math

from game.checkers.evaluator import WON
from game.checkers.kernels.jit import helper


@helper
def expected_result(value: float) -> float:
    """From −100 to +100, and nearly equal to V̂ while the game is close."""
    return WON * math.tanh(value / WON)


@helper
def value_foretelling(result: float) -> float:
    return WON * math.atanh(result / WON)
