"""Training values for states whose true worth is known only at the end of an episode."""

from learners.arrays import Floats
from learners.compiled.jit import helper


@helper
def training_value(estimates: Floats, successor: int, result: float) -> float:
    """V_train(b) ← V̂(Successor(b)), or the result where the episode ends first.

    `estimates` holds V̂ of each state before the final one, and `successor` is the place of
    Successor(b) in it.
    """
    return estimates[successor] if successor < len(estimates) else result
