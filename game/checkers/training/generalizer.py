"""The Generalizer: turns training examples into a better hypothesis, by LMS."""

from game.checkers.kernels.jit import helper
from game.checkers.kernels.value import Hypothesis
from game.checkers.training.plan import Plan
from learners.lms.updates import Examples, learn, squared_error


@helper
def generalize(
    hypothesis: Hypothesis, examples: Examples, count: int, plan: Plan
) -> tuple[int, float]:
    """Returns how many examples were learned, which falls short on diverging, and their E."""
    for index in range(len(plan.without)):
        for row in range(count):
            examples.values[row, plan.without[index]] = 0
    learned = learn(hypothesis.weights, examples, count, plan.rule)
    return learned, squared_error(examples, learned)
