"""An evaluator over the pattern features, and its file: a numpy archive that holds no pickle."""

import zipfile
import zlib
from dataclasses import dataclass
from functools import cache
from importlib import resources
from pathlib import Path
from typing import Self

import numpy as np

from game import storage
from game.checkers import champion_format1
from game.checkers.feature_sets import PATTERNS
from learners.arrays import Floats
from learners.lms.forms import MAX_WEIGHT

FORMAT = 2
_MOST_BYTES = 8 * PATTERNS.size + 2**12  # unpacked


@dataclass(frozen=True, eq=False)
class Champion:
    weights: Floats
    games: int
    seed: int

    def __post_init__(self) -> None:
        if self.weights.shape != (PATTERNS.size,):  # compiled code does not check an index
            raise ValueError(f"a champion has {PATTERNS.size:,} weights, not {self.weights.size:,}")

    @classmethod
    def untrained(cls, seed: int) -> Self:
        return cls(np.zeros(PATTERNS.size), 0, seed)


def save_champion(path: Path, champion: Champion, exact: bool = False) -> None:
    """Weights to the nearest eighth are enough to play. A run that is to go on needs them whole."""
    weights = champion.weights if exact else (np.round(8 * champion.weights) / 8).astype(np.float16)
    header = np.array([FORMAT, champion.games, champion.seed], np.int64)
    with storage.replacing(path) as scratch, scratch.open("wb") as file:
        (np.savez if exact else np.savez_compressed)(file, header=header, weights=weights)


def is_champion_file(path: Path) -> bool:
    return zipfile.is_zipfile(path)


def load_champion(path: Path) -> Champion:
    try:
        with zipfile.ZipFile(path) as packed:
            if sum(member.file_size for member in packed.infolist()) > _MOST_BYTES:
                raise ValueError("it is too large")
        with np.load(path, allow_pickle=False) as archive:
            found, games, seed = map(int, archive["header"])
            weights = archive["weights"].astype(np.float64)
    except OSError as error:
        raise storage.SaveError(path, "unreadable", error.strerror or str(error)) from error
    except (
        ValueError,
        TypeError,
        KeyError,
        EOFError,
        MemoryError,
        OverflowError,
        RuntimeError,
        zipfile.BadZipFile,
        zlib.error,
    ) as error:
        raise storage.SaveError(path, "damaged", f"damaged or of another kind: {error}") from error
    if found > FORMAT:
        raise storage.SaveError(path, "newer", f"saved by a newer Crownhead (format {found})")
    if found == 1 and weights.shape == (champion_format1.SIZE,):
        weights = champion_format1.upgraded(weights)
    if weights.shape != (PATTERNS.size,) or not _in_bounds(weights) or games < 0:
        raise storage.SaveError(path, "damaged", "damaged: these are not the patterns' weights")
    return Champion(weights, games, seed)


def _in_bounds(weights: Floats) -> bool:
    return bool(weights.min() >= -MAX_WEIGHT and weights.max() <= MAX_WEIGHT)


@cache
def shipped_champion() -> Champion:
    with resources.as_file(resources.files("assets") / "evaluators" / "champion.npz") as path:
        return load_champion(path)
