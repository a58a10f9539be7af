"""ID3 straight from the syllabus, in plain recursive Python. A row is (values, label, weight)."""

from collections import Counter
from itertools import combinations, pairwise
from math import log2


def shares(rows):
    counts = Counter()
    for _, label, weight in rows:
        counts[label] += weight
    return counts


def size(rows):
    return sum(weight for *_, weight in rows)


def impurity(rows, gini):
    ps = [n / size(rows) for n in shares(rows).values()]
    return 1 - sum(p * p for p in ps) if gini else -sum(p * log2(p) for p in ps)


def partitions(rows, a, domain, gini):
    """Each way to test attribute a, as a threshold and the rows of each branch."""
    if domain is None:
        numbers = sorted({row[0][a] for row in rows})
        for low, high in pairwise(numbers):
            if len({row[1] for row in rows if row[0][a] in (low, high)}) > 1:
                yield (
                    (low + high) / 2,
                    [[r for r in rows if (r[0][a] > low) == up] for up in (False, True)],
                )
    elif gini:
        present = sorted({row[0][a] for row in rows})
        for count in range(1, len(present)):
            for chosen in combinations(present, count):
                yield (
                    None,
                    [[r for r in rows if (r[0][a] in chosen) == side] for side in (True, False)],
                )
    elif rows:
        yield None, [[row for row in rows if row[0][a] == value] for value in domain]


def best_test(rows, domains, free, criterion):
    gini, trials = criterion == "gini", []
    for a in free:
        known, best = [row for row in rows if row[0][a] is not None], None
        for threshold, parts in partitions(known, a, domains[a], gini):
            rest = sum(size(part) * impurity(part, gini) for part in parts if part) / size(known)
            gain = size(known) / size(rows) * (impurity(known, gini) - rest)
            if best is None or gain > best[0] + 1e-9:
                best = gain, a, threshold, parts
        if best and (criterion != "gain-ratio" or sum(map(bool, best[3])) > 1):
            trials.append(best)

    def merit(trial):
        if criterion != "gain-ratio":
            return trial[0]
        if trial[0] < sum(each[0] for each in trials) / len(trials) - 1e-9:
            return -1
        sizes = [size(part) / size(rows) for part in trial[3]]
        return trial[0] / -sum(p * log2(p) for p in [*sizes, 1 - sum(sizes)] if p > 1e-9)

    return next((t for t in trials if merit(t) > max(map(merit, trials)) - 1e-9), None)


def id3(rows, domains, classes, criterion, free, fallback=None):
    if not rows:
        return {"label": fallback}
    counts = shares(rows)
    commonest = next(c for c in classes if counts[c] > max(counts.values()) - 1e-9)
    worth_testing = len(counts) > 1 and size(rows) > 1 + 1e-9
    if not worth_testing or not (test := best_test(rows, domains, free, criterion)):
        return {"label": commonest}
    gain, a, threshold, parts = test
    lacking, known = [row for row in rows if row[0][a] is None], sum(map(size, parts))
    free = [other for other in free if other != a or domains[a] is None]
    parts = [
        part and part + [(x, y, w * size(part) / known) for x, y, w in lacking] for part in parts
    ]
    branches = [id3(part, domains, classes, criterion, free, commonest) for part in parts]
    return {
        "attribute": a,
        "gain": round(gain, 7) + 0.0,
        "threshold": threshold,
        "branches": branches,
    }
