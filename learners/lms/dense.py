"""LMS on ordinary arrays, for a notebook.

>>> x = [[1, 0], [1, 1], [1, 2]]  # the column of ones gives w0
>>> fit(x, [3, 5, 7], eta=0.5, passes=200).weights.round(3)
array([3., 2.])
"""

from dataclasses import dataclass
from math import inf
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from learners.arrays import Floats
from learners.compiled.cache import KernelCache
from learners.compiled.jit import kernels_in
from learners.lms.forms import UpdateForm
from learners.lms.updates import Examples, Rule, estimate_all, learn, squared_error

kernel = kernels_in(KernelCache(Path(__file__).parent))


@dataclass(frozen=True, eq=False)
class Fit:
    weights: Floats
    errors: tuple[float, ...]  # E after each whole pass
    diverged: bool  # if so, `weights` are the last that stayed in bounds
    path: Floats  # with `keep_path`: the start, then the weights after each step


def fit(
    features: ArrayLike,
    targets: ArrayLike,
    *,
    eta: float = 0.1,
    update: UpdateForm | str = UpdateForm.NORMALISED,
    passes: int = 1,
    start: ArrayLike | None = None,
    keep_path: bool = False,
) -> Fit:
    """Fit w so that `features @ w` comes close to `targets`, from `start` or from zero."""
    x, y = np.asarray(features, np.float64), np.asarray(targets, np.float64)
    if x.ndim != 2 or y.shape != x.shape[:1]:
        raise ValueError(f"need a row of features for each target, not {x.shape} and {y.shape}")
    rows, width = x.shape
    weights = np.zeros(width) if start is None else np.array(start, np.float64)
    if weights.shape != (width,):
        raise ValueError(f"need {width} starting weights, one for each column")
    if not all(np.isfinite(array).all() for array in (x, y, weights)):
        raise ValueError("features, targets and starting weights must be finite")
    if not 0 < eta < inf:
        raise ValueError(f"eta must be a number above 0, not {eta}")
    if passes < 0:
        raise ValueError(f"passes must be 0 or more, not {passes}")

    examples = Examples.empty(rows, width)
    examples.indices[:], examples.values[:], examples.targets[:] = np.arange(width), x, y
    rule = Rule.of(UpdateForm(update), eta)
    errors: list[float] = []
    path = [weights[None].copy()] if keep_path else [np.empty((0, width))]
    for _ in range(passes):
        learned, error = _one_pass(weights, examples, rows, rule)
        if keep_path:  # a batch is one step, however many examples it sums
            path.append(examples.after[rows - 1 if rule.batch else 0 : learned].copy())
        if learned < rows:
            break
        errors.append(error)
    return Fit(weights, tuple(errors), len(errors) < passes, np.concatenate(path))


@kernel
def _one_pass(weights: Floats, examples: Examples, rows: int, rule: Rule) -> tuple[int, float]:
    learned = learn(weights, examples, rows, rule)
    estimate_all(weights, examples, rows)
    return learned, squared_error(examples, rows)
