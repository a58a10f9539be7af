from itertools import product

import numpy as np
import pytest

from learners.concepts.bias import Comparison
from learners.concepts.candidate_elimination import eliminate, lies_between
from learners.concepts.conflict import find_conflict
from learners.concepts.conjunctions import instance_of
from learners.concepts.find_s import find_s
from learners.concepts.language import Example
from learners.concepts.queries import best_query
from learners.concepts.rectangles import Rectangles
from learners.concepts.task import Task
from learners.concepts.trace import Trace
from learners.remarks import InputError
from learners.tables.reading import read_table, read_text

TASK = Task(read_table("enjoysport"))


def spelled(task, boundary):
    return {" ".join(task.spelled(h)) for h in boundary}


def test_the_sizes_of_the_spaces():
    language = TASK.language
    assert (language.instances, language.hypotheses_as_written, language.hypotheses) == (
        96,
        5120,
        973,
    )
    rows = "\n".join(",".join(TASK.table.row(row)) for row in range(4))
    shown = Task(read_text(rows).table).language
    assert (shown.instances, shown.hypotheses) == (32, 487)


def test_the_trace_in_both_orders():
    spaces = Trace.of(TASK).spaces
    assert [space.size for space in spaces] == [973, 64, 32, 28, 6]
    assert [spelled(TASK, space.boundaries.specific) for space in spaces[1:]] == [
        {"Sunny Warm Normal Strong Warm Same"},
        *[{"Sunny Warm ? Strong Warm Same"}] * 2,
        {"Sunny Warm ? Strong ? ?"},
    ]
    last = {"Sunny ? ? ? ? ?", "? Warm ? ? ? ?"}
    assert [spelled(TASK, space.boundaries.general) for space in spaces[1:]] == [
        *[{"? ? ? ? ? ?"}] * 2,
        last | {"? ? ? ? ? Same"},
        last,
    ]
    backwards = Trace.of(Task(TASK.table.taken(np.arange(4)[::-1]))).spaces
    assert [space.size for space in backwards[1:]] == [64, 56, 12, 6]
    assert list(map(set, backwards[-1].boundaries)) == list(map(set, spaces[-1].boundaries))
    assert find_s(TASK.language, TASK.examples()) == spaces[-1].specific


def test_g_may_need_two_constraints():
    task = Task(read_text("p,q,c\na,a,+\na,b,-\nb,a,-\n").table)
    assert spelled(task, task.space.boundaries.general) == {"a a"}


def test_what_empties_the_version_space():
    tennis, sunny = Task(read_table("playtennis")), Task(read_table("sunny-or-cloudy"))
    assert [space.size > 0 for space in Trace.of(tennis).spaces] == [True] * 4 + [False]
    assert sunny.space.size == 0 and find_conflict(sunny) == ((0, 1), 2, True)


def test_eight_instances_split_the_vote_and_it_asks_for_one():
    instances = map(instance_of, product(*map(range, TASK.language.sizes)))
    halves = [x for x in instances if TASK.space.vote(x) == (3, 6)]
    assert len(halves) == 8 and best_query(TASK.space) in halves


def test_stronger_bias_classifies_more():
    rote, unbiased, elimination, always = Comparison(TASK).classified.values()
    assert 0 == rote == unbiased < elimination < always == 92


def test_exercise_2_4():
    positives, negatives = [(4, 4), (5, 3), (6, 5)], [(1, 3), (2, 6), (5, 1), (5, 8), (9, 4)]
    language = Rectangles()
    *_, last = eliminate(language, [Example(p, p in positives) for p in negatives + positives])
    assert last.after.specific == ((4, 6, 3, 5),)
    assert set(last.after.general) == {(3, 8, 2, 7), (2, 8, 2, 5)}
    assert sum(lies_between(language, last.after, h) for h in language.all()) == 42


def doubling(pairs):
    """One positive, and negatives that each differ from it in two attributes of their own."""
    rows = [["ab"[a // 2 == n] for a in range(2 * pairs)] + ["No"] for n in range(pairs)]
    return Task(read_text("\n".join(map(",".join, [["a"] * 2 * pairs + ["Yes"], *rows]))).table)


def test_g_doubles_until_the_limit_stops_it():
    space = doubling(10).space
    assert (len(space.boundaries.general), space.size) == (2**10, 3**10)
    with pytest.raises(InputError, match="5,000"):
        _ = doubling(30).space


def test_a_row_with_a_missing_cell_is_left_out_and_an_unknown_value_may_not_matter():
    task = Task(read_text("p,q,c\na,x,Yes\n?,y,No\na,y,Yes\nb,x,No\n").table)
    assert [remark.kind for remark in task.remarks] == ["incomplete_rows"]
    assert task.space.vote(instance_of([0, -1])).verdict is True
    assert task.space.vote(instance_of([-1, 0])).verdict is None
