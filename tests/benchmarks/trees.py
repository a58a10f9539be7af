"""Fitting time against scikit-learn, and accuracy against J48: python -m tests.benchmarks.trees"""

import os
import time
from statistics import fmean, median

import numpy as np

from learners.tables.reading import read_table
from learners.tables.table import Column, Table
from learners.trees.model import fit
from learners.trees.warmup import warm_up
from tests.benchmarks import has_peer
from tests.outside import FOLDER, J48


def synthetic(rows, attributes, numeric):
    random = np.random.default_rng(7)
    if numeric:
        cells = random.normal(size=(attributes, rows))
        truth = cells[0] + cells[1] * cells[2] > 0
    else:
        cells = random.integers(0, 4, (attributes, rows), np.int32)
        truth = ((cells[0] == 1) & (cells[1] < 2)) | (cells[2] == cells[3])
    columns = [
        Column(f"a{n}", data, None if numeric else tuple("pqrs")) for n, data in enumerate(cells)
    ]
    labels = (truth ^ (random.random(rows) < 0.05)).astype(np.int32)
    return Table((*columns, Column("class", labels, ("No", "Yes"))), attributes)


def seconds(work, repeats):
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return median(times)


def compare(name, table, repeats):
    """scikit-learn gets its input ready-made and integer-coded, which is its quickest."""
    from sklearn.tree import DecisionTreeClassifier

    x = np.array([column.data for column in table.attributes], np.float32).T
    ours = seconds(lambda: fit(table), repeats)
    peer = seconds(
        lambda: DecisionTreeClassifier(criterion="entropy").fit(x, table.labels.data), repeats
    )
    print(f"{name}: {ours * 1000:,.2f} ms against {peer * 1000:,.2f} ms, {peer / ours:.1f} times")


def main():
    if not has_peer("sklearn"):
        return
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    warm_up()
    if FOLDER.exists():
        for name in "car", "mushroom":
            compare(name, read_table(FOLDER / f"tables/{name}.arff"), 51)
        models = [
            fit(
                read_table(FOLDER / f"tables/{n}.arff"), criterion="gain-ratio", prune="pessimistic"
            )
            for n in J48
        ]
        ours = [100 * model.accuracy(folds=10) for model in models]
        print(
            ", ".join(
                f"{name} {value:.1f} ({J48[name]})" for name, value in zip(J48, ours, strict=True)
            )
        )
        print(f"mean 10-fold accuracy: {fmean(ours):.1f}% against J48's {fmean(J48.values()):.1f}%")
    compare("100,000 × 10 numeric", synthetic(100_000, 10, numeric=True), 3)
    compare("1,000,000 × 20 nominal", synthetic(1_000_000, 20, numeric=False), 3)


if __name__ == "__main__":
    main()
