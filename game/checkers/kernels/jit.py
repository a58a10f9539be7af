"""`@kernel` and `@helper`, as `learners.compiled.jit` describes them."""

from game.checkers.kernels.cache import CACHE
from learners.compiled.jit import helper, instruction, kernels_in, large_helper

__all__ = ["helper", "instruction", "kernel", "large_helper"]

kernel = kernels_in(CACHE)
