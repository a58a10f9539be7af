"""Every hypothesis is listed, as a tuple with None for `?`, and tried on every example."""

import random
from itertools import combinations, product

import numpy as np
import pytest

from learners.concepts import candidate_elimination as algorithm
from learners.concepts.bias import Comparison, Unbiased
from learners.concepts.conflict import find_conflict
from learners.concepts.conjunctions import NOTHING, instance_of
from learners.concepts.language import Example
from learners.concepts.queries import best_query
from learners.concepts.rectangles import Rectangles
from learners.concepts.task import Task
from learners.concepts.trace import Trace
from learners.tables.table import Column, Table

EMPTY = "∅"


def covers(h, x):
    return h != EMPTY and all(want in (None, value) for want, value in zip(h, x, strict=True))


def above(h, other):
    return other == EMPTY or (
        h != EMPTY and all(a in (None, b) for a, b in zip(h, other, strict=True))
    )


def extremes(members, is_above):
    lowest = {h for h in members if not any(o != h and is_above(h, o) for o in members)}
    return lowest, {h for h in members if not any(o != h and is_above(o, h) for o in members)}


def plain(h, sizes):
    return EMPTY if h is NOTHING else tuple(map(dict(h).get, range(len(sizes))))


def random_task(seed):
    dice = random.Random(seed)
    sizes = [dice.choice([1, 2, 2, 3]) for _ in range(dice.randint(1, 4))]
    instances = list(product(*map(range, sizes)))
    concept = [dice.choice([None, None, dice.randrange(size)]) for size in sizes]
    noise = dice.choice([0, 0, 0.2])
    rows = [
        (x, covers(concept, x) != (dice.random() < noise))
        for x in dice.choices(instances, k=dice.randint(1, 8))
    ]
    if seed % 3 == 0:
        rows.sort(key=lambda row: row[1])  # negatives first
    columns = [
        Column(f"a{a}", np.array([x[a] for x, _ in rows], np.int32), tuple("pqr"[:size]))
        for a, size in enumerate(sizes)
    ]
    labels = Column.nominal("c", ("NY"[y] for _, y in rows), "YN")
    hypotheses = [EMPTY, *product(*([None, *range(size)] for size in sizes))]
    return Task(Table((*columns, labels), len(sizes), "Y")), rows, instances, hypotheses


def fitting(hypotheses, rows):
    return [h for h in hypotheses if all(covers(h, x) == y for x, y in rows)]


@pytest.mark.parametrize("batch", range(6))
def test_boundaries_size_and_votes_after_every_example(batch):
    for seed in range(batch * 500, batch * 500 + 500):
        task, rows, instances, hypotheses = random_task(seed)
        sizes, spaces = task.language.sizes, Trace.of(task).spaces
        for done, space in [*enumerate(spaces), (len(rows), task.space)][1:]:
            members = fitting(hypotheses, rows[:done])
            found = [[plain(h, sizes) for h in boundary] for boundary in space.boundaries]
            assert tuple(map(set, found)) == extremes(members, above), seed
            assert sum(map(len, found)) == sum(len(set(each)) for each in found), seed
            assert space.size == len(members), seed
            for x in instances:
                assert space.vote(instance_of(x)).positive == sum(covers(h, x) for h in members), (
                    seed
                )


def test_votes_on_many_rows_at_once_are_those_on_each():
    for seed in range(200):
        task, *_ = random_task(seed)
        rows = list(product(*(range(-1, size + 1) for size in task.language.sizes)))
        columns = [Column("", np.array(cells)) for cells in zip(*rows, strict=True)]
        assert task.votes(columns) == [task.space.vote(instance_of(row)) for row in rows], seed


def test_layers_queries_and_what_each_learner_classifies():
    for seed in range(600):
        task, rows, instances, hypotheses = random_task(seed)
        members, space = fitting(hypotheses, rows), task.space
        for layer, count in enumerate(space.layers):
            expected = {h for h in members if h != EMPTY and len(h) - h.count(None) == layer}
            assert count == len(expected), seed
            assert {plain(h, task.language.sizes) for h in space.members(layer)} == expected, seed
        gaps = {x: abs(2 * sum(covers(h, x) for h in members) - len(members)) for x in instances}
        if (query := best_query(space)) is None:
            assert min(gaps.values()) == len(members), seed
        else:
            assert gaps[plain(query, task.language.sizes)] == min(gaps.values()), seed
        unanimous = [
            x for x in instances if members and gaps[x] == len(members) and x not in dict(rows)
        ]
        assert Comparison(task).classified["elimination"] == len(unanimous), seed


def test_the_conflict_is_a_smallest_one():
    sizes_seen = set()
    for seed in range(2500):
        task, rows, _, hypotheses = random_task(seed)
        conflict = find_conflict(task)
        assert (conflict is None) == bool(fitting(hypotheses, rows)), seed
        if conflict:
            chosen = [rows[place] for place in (*conflict.positives, conflict.negative)]
            assert conflict.smallest and not fitting(hypotheses, chosen), seed
            assert all(
                fitting(hypotheses, fewer) for fewer in combinations(rows, len(chosen) - 1)
            ), seed
            sizes_seen.add(len(chosen))
    assert {2, 3, 4} <= sizes_seen


def test_rectangles():
    language = Rectangles(4)

    def points(h):
        return set(product(range(h.a, h.b + 1), range(h.c, h.d + 1)))

    inside = {h: points(h) for h in language.all()}
    for seed in range(150):
        dice = random.Random(seed)
        examples = [
            Example((dice.randrange(5), dice.randrange(5)), dice.random() < 0.25) for _ in range(7)
        ]
        for done, revision in enumerate(algorithm.eliminate(language, examples), start=1):
            members = [h for h in inside if all((x in inside[h]) == y for x, y in examples[:done])]
            expected = extremes(members, lambda one, other: inside[one] >= inside[other])
            assert tuple(map(set, revision.after)) == expected, seed


def test_without_bias_every_unseen_instance_gets_exactly_half():
    instances = [instance_of(x) for x in product(range(2), range(2), range(3))]
    learner = Unbiased(12, frozenset(instances[:2]), frozenset(instances[5:6]))
    concepts = [set(c) for size in range(13) for c in combinations(instances, size)]
    members = [c for c in concepts if learner.positives <= c and not learner.negatives & c]
    assert len(members) == 2**learner.free
    shares = [sum(x in c for c in members) / len(members) for x in instances]
    assert shares == list(map(learner.share, instances)) and shares.count(0.5) == 9
