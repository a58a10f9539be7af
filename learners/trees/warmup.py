"""Compiling or loading the tree kernels ahead of use: `python -m learners.trees.warmup`."""

from pathlib import Path

from learners.compiled.cache import KernelCache

CACHE = KernelCache(Path(__file__).parent)


def is_cached() -> bool:
    """Whether `warm_up` will only have to load. Quick, and does not import numba."""
    return CACHE.is_complete()


def warm_up() -> None:
    from learners.tables.table import Column, Table
    from learners.trees.examining import examine
    from learners.trees.model import fit

    table = Table((Column.nominal("a", "xy"), Column.nominal("class", "pq")), target=1)
    model = fit(table, prune="pessimistic")
    model.predict(table)
    examine(model.data, model.settings, model.data.everyone, frozenset())
    CACHE.mark_complete()


if __name__ == "__main__":
    warm_up()
