"""The ways to describe a board. Each has a file under `kernels` that computes its features."""

from typing import Literal, NamedTuple

FeatureSetName = Literal["textbook"]


class FeatureSet(NamedTuple):
    code: int  # how compiled code tells the sets apart
    size: int  # how many weights there are
    width: int  # how many features one board has


TEXTBOOK = FeatureSet(code=0, size=7, width=7)

MATERIAL_TERMS, WINDOWS, PHASES, MOST_KINGS = 4, 9, 4, 5
MEN_FILLINGS, FULL_FILLINGS = 3**8, 5**8  # the ways to fill a window, without kings and with them
ARMIES = 13 * (MOST_KINGS + 1)
PATTERNS = FeatureSet(
    code=1,
    size=3 + ARMIES**2 + WINDOWS * ((1 + PHASES) * MEN_FILLINGS + FULL_FILLINGS),
    width=MATERIAL_TERMS + 2 * WINDOWS,
)

# Those that are few enough to show, and to save as text.
FEATURE_SETS: dict[FeatureSetName, FeatureSet] = {"textbook": TEXTBOOK}


def feature_set(name: FeatureSetName) -> FeatureSet:
    if name not in FEATURE_SETS:
        raise ValueError(f"features must be {' or '.join(FEATURE_SETS)}, not {name!r}")
    return FEATURE_SETS[name]
