"""The sources that the checkers kernels are compiled from."""

from pathlib import Path

from game import checkers
from learners import lms
from learners.compiled.cache import KernelCache

CACHE = KernelCache(Path(checkers.__file__).parent, Path(lms.__file__).parent)
