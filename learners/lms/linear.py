"""The linear function V̂ = w·x.

x is sparse: `values[k]` is the feature numbered `indices[k]`, and all others are zero. So the cost
follows the features that are present, whether there are seven weights or millions.
"""

from learners.arrays import Floats, Ints
from learners.compiled.jit import helper


@helper
def predict(weights: Floats, indices: Ints, values: Floats) -> float:
    total = 0.0
    for k in range(len(indices)):
        total += weights[indices[k]] * values[k]
    return total


@helper
def squared_length(values: Floats) -> float:
    total = 0.0
    for k in range(len(values)):
        total += values[k] * values[k]
    return total
