"""Why a version space is empty: the fewest examples that no conjunction fits.

They are one negative and some positives whose most specific cover takes the negative in.
"""

from typing import NamedTuple

import numpy as np

from learners.concepts.task import Task, distinct_rows

_MAX_WORK = 1e9  # cells compared, before settling for a set that is merely irreducible


class Conflict(NamedTuple):
    positives: tuple[int, ...]  # places among the task's examples
    negative: int
    smallest: bool  # if not, none of its rows can be spared, but a smaller set may exist


def find_conflict(task: Task) -> Conflict | None:
    values = task.values
    positives, negatives = (
        places[distinct_rows(values[places])]
        for places in (np.flatnonzero(task.is_positive), np.flatnonzero(~task.is_positive))
    )
    needed = [place for place in task.telling if task.is_positive[place]]
    negatives = _covered(values, needed, negatives) if needed else negatives[:0]
    if len(negatives) == 0:
        return None
    both = np.concatenate([positives, negatives])
    if (twins := np.setdiff1d(both, both[distinct_rows(values[both])])).size:
        twin = positives[(values[positives] == values[twins[0]]).all(axis=1)][0]
        return Conflict((int(twin),), int(twins[0]), True)
    for place in needed[::-1]:
        fewer = [other for other in needed if other != place]
        if fewer and len(_covered(values, fewer, negatives)):
            needed = fewer
    search = _Search(values, positives, negatives)
    for size in range(2, len(needed)):
        if found := search.extended([], size):
            needed = found
            break
    negative = int(_covered(values, needed, negatives)[0])
    return Conflict(tuple(sorted(needed)), negative, len(needed) == 2 or search.work < _MAX_WORK)


def _agreed(values: np.ndarray, positives: list[int]) -> np.ndarray:
    """The attributes that their most specific cover constrains."""
    return np.flatnonzero((values[positives] == values[positives[0]]).all(axis=0))


def _covered(values: np.ndarray, positives: list[int], negatives: np.ndarray) -> np.ndarray:
    agreed = _agreed(values, positives)
    return np.asarray(
        negatives[(values[negatives][:, agreed] == values[positives[0], agreed]).all(axis=1)]
    )


class _Search:
    def __init__(self, values: np.ndarray, positives: np.ndarray, negatives: np.ndarray) -> None:
        self.values, self.positives, self.negatives, self.work = values, positives, negatives, 0

    def extended(self, chosen: list[int], size: int) -> list[int] | None:
        """These positives with more added, up to `size`, so that a negative is covered."""
        values, options = self.values, self.positives
        self.work += 50_000 + (len(options) + len(self.negatives)) * values.shape[1]
        if chosen:
            if len(_covered(values, chosen, self.negatives)):
                return chosen
            if len(chosen) == size:
                return None
            # Positives that release the same constraints are interchangeable.
            agreed = _agreed(values, chosen)
            releases = values[options][:, agreed] != values[chosen[0], agreed]
            options = options[[row for row in distinct_rows(releases) if releases[row].any()]]
        for option in options.tolist():
            if self.work >= _MAX_WORK:
                break
            if found := self.extended([*chosen, option], size):
                return found
        return None
