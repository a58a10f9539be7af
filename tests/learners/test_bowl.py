import numpy as np
import pytest

from learners.lms.bowl import Bowl
from learners.lms.dense import fit


@pytest.fixture
def bowl():
    random = np.random.default_rng(5)
    return Bowl(random.normal(1, 2, (30, 4)), random.normal(0, 10, 30))


def test_a_batch_step_follows_the_gradient_found_by_finite_differences(bowl):
    start, eta, h = np.array([1.0, -2.0, 0.5, 3.0]), 1e-3, 1e-5
    gradient = [(bowl.error(start + d) - bowl.error(start - d)) / (2 * h) for d in h * np.eye(4)]
    stepped = fit(bowl.features, bowl.targets, eta=eta, update="batch", start=start).weights
    assert stepped - start == pytest.approx(-eta / 2 * np.array(gradient), rel=1e-6)


def test_batch_descent_reaches_least_squares_just_below_the_stable_eta_and_not_above(bowl):
    def descend(share):
        eta = share * bowl.steepest_stable_eta
        return fit(bowl.features, bowl.targets, eta=eta, update="batch", passes=3000)

    assert descend(0.98).weights == pytest.approx(np.linalg.lstsq(bowl.features, bowl.targets)[0])
    assert descend(1.02).diverged


def test_a_section_keeps_the_minimum_and_its_contours_are_level(bowl):
    section = bowl.section((3, 1))
    lowest = bowl.error(bowl.minimum)
    assert section.minimum == pytest.approx(bowl.minimum[[3, 1]])
    assert [section.error(p) for p in section.contour(50, 12)] == pytest.approx([lowest + 50] * 13)


def test_the_path_has_a_point_for_each_step_and_stays_finite():
    x, y = [[1, 2], [3, 1]], [4, 2]
    stochastic = fit(x, y, eta=0.1, update="raw", keep_path=True).path
    assert stochastic == pytest.approx(np.array([[0, 0], [0.4, 0.8], [0.4, 0.8]]))
    batch = fit(x, y, eta=0.1, update="batch", keep_path=True).path
    assert batch == pytest.approx(np.array([[0, 0], [1.0, 1.0]]))
    blown = fit(x, y, eta=5, update="raw", passes=999, keep_path=True)
    assert blown.diverged and np.isfinite(blown.path).all()
