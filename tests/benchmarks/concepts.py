"""Candidate-Elimination on long, wide and explosive tables: python -m tests.benchmarks.concepts"""

import time

import numpy as np

from learners.concepts.conflict import find_conflict
from learners.concepts.queries import best_query
from learners.concepts.task import Task
from learners.concepts.trace import Trace
from learners.remarks import InputError
from learners.tables.reading import read_table
from learners.tables.table import Column, Table


def table_of(cells, positive):
    columns = [Column(f"a{n}", data.astype(np.int32), tuple("pqr")) for n, data in enumerate(cells)]
    labels = Column("class", np.array(positive, np.int32), ("No", "Yes"))
    return Table((*columns, labels), len(columns), "Yes")


def drawn(rows, attributes, noise=0.0):
    random = np.random.default_rng(3)
    cells = random.integers(0, 3, (attributes, rows), np.int8)
    return table_of(cells, ((cells[0] == 0) & (cells[1] == 1)) ^ (random.random(rows) < noise))


def doubling(negatives):
    """One positive, and negatives that differ from it in two attributes each: G has 2ⁿ members."""
    cells = np.vstack([np.zeros(2 * negatives), np.eye(negatives).repeat(2, axis=1)])
    return table_of(cells.T, [True] + [False] * negatives)


def timed(name, work):
    began = time.perf_counter()
    try:
        work()
    except InputError:
        name += " refused in"
    return f"{name} {1000 * (time.perf_counter() - began):,.1f} ms"


def report(name, table):
    task = Task(table)
    figures = [timed("result", lambda: task.space.size)]
    if "refused" not in figures[0]:
        figures.append(timed("steps", lambda: Trace.of(task)))
        if task.space.size:
            figures.append(timed("a vote on each row", lambda: task.votes(task.columns)))
            figures.append(timed("best query", lambda: best_query(task.space)))
        else:
            figures.append(timed("smallest conflict", lambda: find_conflict(task)))
    print(f"{name}: {'; '.join(figures)}")


def main():
    report("EnjoySport", read_table("enjoysport"))
    report("1,000,000 × 20", drawn(1_000_000, 20))
    report("100,000 × 20 with 1% wrong labels", drawn(100_000, 20, noise=0.01))
    report("200 × 1,000", drawn(200, 1000))
    for negatives in 10, 12, 20:
        report(f"G of {2**negatives:,}", doubling(negatives))


if __name__ == "__main__":
    main()
