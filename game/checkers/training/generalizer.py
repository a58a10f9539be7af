"""The Generalizer: turns training examples into a better hypothesis, by LMS."""

from game.checkers.kernels.jit import helper
from game.checkers.kernels.value import Hypothesis
from learners.lms.updates import Examples, Rule, learn, squared_error


@helper
def generalize(
    hypothesis: Hypothesis, examples: Examples, count: int, rule: Rule
) -> tuple[int, float]:
    """Returns how many examples were learned, which falls short on diverging, and their E."""
    learned = learn(hypothesis.weights, examples, count, rule)
    return learned, squared_error(examples, learned)
