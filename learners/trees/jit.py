"""`@kernel` and `@helper`, as `learners.compiled.jit` describes them."""

from learners.compiled.jit import helper, kernels_in, large_helper
from learners.trees.warmup import CACHE

__all__ = ["helper", "kernel", "large_helper"]

kernel = kernels_in(CACHE)
