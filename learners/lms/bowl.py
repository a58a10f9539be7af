"""E as a function of the weights, for a fixed set of examples: a bowl with one lowest point."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from learners.arrays import Floats


@dataclass(frozen=True, eq=False)
class Bowl:
    features: Floats  # a row for each example
    targets: Floats

    def error(self, weights: ArrayLike) -> float:
        """E = Σ (V_train(b) − V̂(b))²"""
        return float(np.sum((self.targets - self.features @ np.asarray(weights)) ** 2))

    @cached_property
    def minimum(self) -> Floats:
        return np.asarray(np.linalg.lstsq(self.features, self.targets)[0], np.float64)

    @cached_property
    def steepest_stable_eta(self) -> float:
        """Batch descent converges for any η below this, and diverges above it."""
        return 2 / float(np.linalg.norm(self.features, 2)) ** 2

    def section(self, free: tuple[int, int]) -> "Bowl":
        """The bowl over two weights, with the others held at their best values."""
        held = self.minimum.copy()
        held[list(free)] = 0
        return Bowl(self.features[:, free], self.targets - self.features @ held)

    def contour(self, excess: float, points: int = 180) -> Floats:
        """For two weights, the ellipse on which E is `excess` above its minimum."""
        curvatures, axes = np.linalg.eigh(self.features.T @ self.features)
        angles = np.linspace(0, 2 * np.pi, points + 1)
        circle = np.column_stack([np.cos(angles), np.sin(angles)])
        return np.asarray(self.minimum + circle * np.sqrt(excess / curvatures) @ axes.T)
