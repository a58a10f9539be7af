"""The ways to describe a board. Each has a file under `kernels` that computes its features."""

from typing import Literal, NamedTuple

FeatureSetName = Literal["textbook"]


class FeatureSet(NamedTuple):
    code: int  # how compiled code tells the sets apart
    size: int  # how many weights there are
    width: int  # how many features one board has


TEXTBOOK = FeatureSet(code=0, size=7, width=7)
FEATURE_SETS: dict[FeatureSetName, FeatureSet] = {"textbook": TEXTBOOK}


def feature_set(name: FeatureSetName) -> FeatureSet:
    if name not in FEATURE_SETS:
        raise ValueError(f"features must be {' or '.join(FEATURE_SETS)}, not {name!r}")
    return FEATURE_SETS[name]
