"""Entropy, Gini and gain, from counts of the classes."""

import math

import numpy as np

from learners.arrays import Floats
from learners.trees.jit import helper

TIE = 1e-9
# Most counts are small whole numbers, and looking them up is several times quicker than log2.
_BITS = np.arange(4096.0) * np.log2(np.maximum(1, np.arange(4096.0)))


@helper
def total(counts: Floats) -> float:
    result = 0.0
    for index in range(len(counts)):
        result += counts[index]
    return result


@helper
def clear(counts: Floats) -> None:
    for index in range(len(counts)):
        counts[index] = 0.0


@helper
def add(counts: Floats, more: Floats, share: float) -> None:
    for index in range(len(counts)):
        counts[index] += more[index] * share


@helper
def n_log_n(n: float) -> float:
    """n·log2 n, where 0·log 0 = 0."""
    whole = int(n) & (len(_BITS) - 1)
    if whole == n:
        known: float = _BITS[whole]
        return known
    return n * math.log2(n) if n > TIE else 0.0


@helper
def spread(counts: Floats, gini: bool) -> float:
    """|S|·Entropy(S), as |S|·log|S| − Σ n·log n; or with `gini`, |S|·Gini(S)."""
    size = terms = 0.0
    for index in range(len(counts)):
        n = counts[index]
        size += n
        terms += n * n if gini else n_log_n(n)
    if size <= TIE:
        return 0.0
    return size - terms / size if gini else n_log_n(size) - terms


@helper
def impurity(counts: Floats, gini: bool) -> float:
    """Entropy(S) = −Σ p·log2 p; or with `gini`, Gini(S) = 1 − Σ p²."""
    size = total(counts)
    return spread(counts, gini) / size if size > TIE else 0.0


@helper
def gain(known: Floats, branches: Floats, size: float, gini: bool) -> float:
    """Gain(S, A) = Entropy(S) − Σv |Sv|/|S| · Entropy(Sv).

    `branches` holds the class counts of each Sv and `known` their sum. Where some of the `size`
    rows lack a value, this comes to the gain on the known rows times their share.
    """
    remainder = 0.0
    for branch in range(len(branches)):
        remainder += spread(branches[branch], gini)
    return (spread(known, gini) - remainder) / size


@helper
def split_information(branches: Floats, size: float) -> float:
    """The entropy of the split itself, with the rows that lack a value as one more part."""
    unknown, terms = size, 0.0
    for branch in range(len(branches)):
        part = total(branches[branch])
        unknown -= part
        terms += n_log_n(part)
    return (n_log_n(size) - terms - n_log_n(unknown)) / size


@helper
def commonest(counts: Floats) -> int:
    """A tie goes to the first class."""
    best = 0
    for index in range(len(counts)):
        if counts[index] > counts[best] + TIE:
            best = index
    return best
