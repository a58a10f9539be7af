"""The Critic: turns the trace of a game into training examples ⟨b, V_train(b)⟩."""

from game.checkers.evaluator import WON
from game.checkers.kernels.board import handed_over
from game.checkers.kernels.jit import helper
from game.checkers.kernels.trace import board_at
from game.checkers.kernels.value import Hypothesis, fill_features
from learners.arrays import Ints
from learners.lms.training_values import training_value
from learners.lms.updates import Examples, estimate_all

SUCCESSOR = 2  # Successor(b) is one move by each side later


@helper
def criticise(
    trace: Ints,
    first: int,
    last: int,
    result: int,
    hypothesis: Hypothesis,
    before: bool,
    examples: Examples,
) -> int:
    """Write an example for each move played between two plies, and return how many.

    `result` is +1, 0 or −1 for the side that made the last move.

    b is the board just after the move, seen by the side that made it: V̂ must be trained on the
    boards that it is asked to compare. With `before`, it is the board just before the move.
    """
    count = last - first
    for row in range(count):
        ply = first + row
        board = handed_over(board_at(trace, ply)) if before else board_at(trace, ply + 1)
        fill_features(hypothesis.features, board, examples.indices[row], examples.values[row])
    estimate_all(hypothesis.weights, examples, count)

    estimates = examples.estimates[: count if before else count - 1]  # a final board has a result
    for row in range(count):
        own_result = result if (count - 1 - row) % 2 == 0 else -result
        examples.targets[row] = training_value(estimates, row + SUCCESSOR, WON * own_result)
    return count
