"""The ways to describe a board. Each has a file under `kernels` that computes its features."""

from typing import Literal, NamedTuple

FeatureSetName = Literal["textbook"]


class FeatureSet(NamedTuple):
    code: int  # how compiled code tells the sets apart
    size: int  # how many weights there are
    width: int  # how many features one board has


TEXTBOOK = FeatureSet(code=0, size=7, width=7)

# The size is `patterns.SIZE`, spelt out so that it can be known without importing numba.
PATTERNS = FeatureSet(code=1, size=6_800_634, width=27)

# Those that are few enough to show, and to save as text.
FEATURE_SETS: dict[FeatureSetName, FeatureSet] = {"textbook": TEXTBOOK}


def feature_set(name: FeatureSetName) -> FeatureSet:
    if name not in FEATURE_SETS:
        raise ValueError(f"features must be {' or '.join(FEATURE_SETS)}, not {name!r}")
    return FEATURE_SETS[name]
