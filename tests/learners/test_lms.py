import doctest

import numpy as np
import pytest

from learners.lms import dense
from learners.lms.dense import fit
from learners.lms.forms import MAX_WEIGHT, UpdateForm
from learners.lms.linear import predict
from learners.lms.training_values import training_value
from learners.lms.updates import Examples, Rule, learn

X, Y, START = [[1, 2], [1, -1]], [10, 0], [1, 2]


@pytest.mark.parametrize(
    ("update", "expected"),
    [
        # Errors of 10 − 5 = 5, giving (1.5, 3), and then 0 − (−1.5) = 1.5.
        ("raw", [1.65, 2.85]),
        # Steps of 0.1·5/5, giving (1.1, 2.2), and then 0.1·1.1/2.
        ("normalised", [1.155, 2.145]),
        # Errors of 5 and 1, both measured at the start.
        ("batch", [1.6, 2.9]),
    ],
)
def test_one_pass_agrees_with_a_hand_computation(update, expected):
    assert fit(X, Y, eta=0.1, update=update, start=START).weights == pytest.approx(expected)


def test_batch_descent_falls_steadily_to_the_least_squares_minimum():
    random = np.random.default_rng(0)
    x, y = random.normal(size=(40, 3)), random.normal(size=40)
    found = fit(x, y, eta=0.005, update="batch", passes=300)
    best, residual, *_ = np.linalg.lstsq(x, y)
    assert found.weights == pytest.approx(best)
    assert found.errors[-1] == pytest.approx(residual[0])
    assert np.all(np.diff(found.errors) < 1e-12)


def test_divergence_stops_at_the_last_weights_in_bounds():
    found = fit([[1, 12, 12]], [100], eta=0.1, update="raw", passes=1000)
    assert found.diverged
    assert 0 < np.abs(found.weights).max() <= MAX_WEIGHT
    assert np.isfinite(found.errors).all()


def test_an_example_of_zeros_teaches_nothing():
    found = fit([[0, 0]], [5], start=START)
    assert (found.weights.tolist(), found.diverged) == (START, False)


def test_a_sparse_example_moves_only_its_own_weights():
    weights, examples = np.zeros(1_000_000), Examples.empty(rows=1, width=2)
    examples.indices[0], examples.values[0], examples.targets[0] = (7, 999_999), 1, 10
    assert learn(weights, examples, 1, Rule.of(UpdateForm.NORMALISED, 1)) == 1
    assert weights.nonzero()[0].tolist() == [7, 999_999]
    assert predict(weights, examples.indices[0], examples.values[0]) == 10


def test_the_training_value_is_the_successors_estimate_until_the_end_is_reached():
    estimates = np.array([1.0, 2.0, 3.0, 4.0, 5.0])
    assert [training_value(estimates[:-1], step + 2, 100) for step in range(5)] == [
        3,
        4,
        100,
        100,
        100,
    ]


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"targets": [1]}, "a row of features for each target"),
        ({"targets": [1, np.nan]}, "finite"),
        ({"start": [0]}, "2 starting weights"),
        ({"eta": 0}, "above 0"),
        ({"update": "fast"}, "fast"),
    ],
)
def test_bad_input_is_named(changes, complaint):
    with pytest.raises(ValueError, match=complaint):
        fit(**{"features": X, "targets": Y, **changes})


def test_the_notebook_example_is_true():
    assert tuple(doctest.testmod(dense)) == (0, 2)


def test_fit_refuses_a_negative_number_of_passes():
    with pytest.raises(ValueError, match="passes"):
        dense.fit([[1]], [1], passes=-1)
