"""Learning the champion's weights from a sheet of boards, by the textbook's LMS rule."""

from game.checkers.kernels.board import Board
from game.checkers.kernels.dice import Dice, below
from game.checkers.kernels.jit import helper, kernel
from game.checkers.kernels.odds import expected_result
from game.checkers.kernels.patterns import fill_patterns
from game.checkers.training.sparring import Sheet
from learners.arrays import Floats
from learners.lms.linear import predict
from learners.lms.updates import Examples, Rule, learn

_PASSES = 2


@kernel
def study(weights: Floats, sheet: Sheet, example: Examples, dice: Dice, eta: float) -> None:
    """η falls to nothing on the way, so that the next games are played by steady weights."""
    boards, rows = sheet.boards, len(sheet.targets)
    indices, values = example.indices[0], example.values[0]
    shuffle(sheet, dice)
    for step in range(_PASSES * rows):
        row = step % rows
        fill_patterns(Board(boards[row, 0], boards[row, 1], boards[row, 2]), indices, values)
        example.targets[0] = sheet.targets[row]
        share = importance(sheet.targets[row], predict(weights, indices, values))
        rate = eta * share * (1 - step / (_PASSES * rows))
        learn(weights, example, 1, Rule(rate, normalised=True, batch=False))


@helper
def importance(target: float, value: float) -> float:
    """How much of an error changes the expected result: little, between two sure wins."""
    if target == value:
        return 0.0
    return (expected_result(target) - expected_result(value)) / (target - value)


@helper
def shuffle(sheet: Sheet, dice: Dice) -> None:
    """The boards of one game are so alike that, taken together, they would pull too hard."""
    boards, targets = sheet
    for row in range(1, len(targets)):
        other = below(dice, row + 1)
        targets[row], targets[other] = targets[other], targets[row]
        for part in range(3):
            boards[row, part], boards[other, part] = boards[other, part], boards[row, part]
