"""How a tree is grown and pruned. Importing this does not import numba."""

from dataclasses import dataclass
from enum import StrEnum


class Criterion(StrEnum):
    GAIN = "gain"
    GAIN_RATIO = "gain-ratio"
    GINI = "gini"  # with binary splits, as in CART


class Pruning(StrEnum):
    NONE = "none"
    REDUCED_ERROR = "reduced-error"
    PESSIMISTIC = "pessimistic"
    RULES = "rules"


@dataclass(frozen=True)
class Settings:
    criterion: Criterion = Criterion.GAIN
    prune: Pruning = Pruning.NONE
    max_depth: int | None = None
    min_leaf: int | None = None  # a test must send this many rows down each of two branches
    seed: int = 0

    def __post_init__(self) -> None:
        for name in "max_depth", "min_leaf", "seed":
            if not 0 <= (getattr(self, name) or 0) < 2**62:
                raise ValueError(f"{name} must be 0 or more, not {getattr(self, name)}")

    @property
    def least_rows(self) -> int:
        if self.min_leaf is None:
            return 2 if self.prune is Pruning.PESSIMISTIC else 0
        return self.min_leaf
