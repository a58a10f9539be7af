"""The LMS rule: wi ← wi + η·(V_train(b) − V̂(b))·xi."""

from typing import NamedTuple, Self

import numpy as np

from learners.arrays import Floats, Ints
from learners.compiled.jit import helper
from learners.lms.forms import MAX_WEIGHT, UpdateForm
from learners.lms.linear import predict, squared_length


class Rule(NamedTuple):
    """η and an `UpdateForm`, in a shape that compiled code can read."""

    eta: float
    normalised: bool
    batch: bool

    @classmethod
    def of(cls, form: UpdateForm, eta: float) -> Self:
        return cls(float(eta), form == UpdateForm.NORMALISED, form == UpdateForm.BATCH)


class Examples(NamedTuple):
    """Training examples ⟨x, V_train⟩, one to a row, with room to note how each was learned."""

    indices: Ints
    values: Floats
    targets: Floats  # V_train
    estimates: Floats  # V̂, as it stood when the error was measured
    before: Floats  # the weights of the row's features before its update
    after: Floats

    @classmethod
    def empty(cls, rows: int, width: int) -> Self:
        table = (rows, width)
        shapes = (table, (rows,), (rows,), table, table)
        return cls(np.zeros(table, np.int64), *(np.zeros(shape) for shape in shapes))


@helper
def learn(weights: Floats, examples: Examples, count: int, rule: Rule) -> int:
    """One pass over the first `count` examples. Returns how many it learned: fewer on diverging."""
    if rule.batch:
        estimate_all(weights, examples, count)
    for row in range(count):
        indices, values = examples.indices[row], examples.values[row]
        if not rule.batch:
            examples.estimates[row] = predict(weights, indices, values)
        error = examples.targets[row] - examples.estimates[row]
        step = rule.eta * error
        if rule.normalised:
            length = squared_length(values)
            step = step / length if length > 0 else 0.0
        if not move_weights(weights, examples, row, step):
            return row
    return count


@helper
def estimate_all(weights: Floats, examples: Examples, count: int) -> None:
    for row in range(count):
        examples.estimates[row] = predict(weights, examples.indices[row], examples.values[row])


@helper
def move_weights(weights: Floats, examples: Examples, row: int, step: float) -> bool:
    """wi ← wi + step·xi, unless a weight would run away: then none moves, and this is False."""
    indices, values = examples.indices[row], examples.values[row]
    before, after = examples.before[row], examples.after[row]
    for k in range(len(indices)):
        before[k] = weights[indices[k]]
        after[k] = before[k] + step * values[k]
        if not -MAX_WEIGHT <= after[k] <= MAX_WEIGHT:
            return False
    for k in range(len(indices)):
        weights[indices[k]] = after[k]
    return True


@helper
def squared_error(examples: Examples, count: int) -> float:
    """E = Σ (V_train(b) − V̂(b))² over the first `count` examples."""
    total = 0.0
    for row in range(count):
        error = examples.targets[row] - examples.estimates[row]
        total += error * error
    return total
