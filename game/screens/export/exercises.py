"""The questions of a worksheet, each with its answer, made from a table."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.screens.tree.arithmetic import bits
from game.screens.tree.figures import tally
from game.ui.wording import Phrase
from learners.concepts.conjunctions import Conjunction, instance_of
from learners.concepts.task import Task
from learners.concepts.trace import Trace
from learners.remarks import fault
from learners.tables.instances import aligned, declared_instances
from learners.tables.table import Column, Table
from learners.trees.examining import examine, reaching
from learners.trees.measures import impurity
from learners.trees.model import fit
from learners.trees.rules import Condition
from learners.trees.writing import branch_text, condition_text, rule_text

MAX_ROWS, MAX_ATTRIBUTES = 40, 12
_MOST_EXAMPLES, _MOST_NODES, _MOST_LISTED = 8, 3, 12


class Exercise(NamedTuple):
    question: Phrase
    answer: list[str | Phrase]  # a line each
    room: int  # blank lines on the worksheet


def exercises_for(screen: str, table: Table) -> list[Exercise]:
    if len(table.examples) > MAX_ROWS or len(table.attributes) > MAX_ATTRIBUTES:
        raise fault("worksheet_too_large", rows=MAX_ROWS, attributes=MAX_ATTRIBUTES)
    return list(_on_concepts(Task(table)) if screen == "concepts" else _on_trees(table))


def _instances(table: Table, attributes: tuple[Column, ...]) -> tuple[list[str], list[Column]]:
    columns = aligned(declared_instances(table), attributes)
    names = [
        f"{name}: {', '.join(c.text(row) for c in columns)}"
        for row, (name, _) in enumerate(table.instances)
    ]
    return names[:_MOST_LISTED], columns


def _on_concepts(task: Task) -> Iterator[Exercise]:
    def listed(name: str, members: tuple[Conjunction, ...]) -> str:
        texts = [f"⟨{', '.join(task.spelled(h))}⟩" for h in members[:_MOST_LISTED]]
        return f"{name} = {{{'; '.join(texts + ['…'] * (len(members) > _MOST_LISTED))}}}"

    language, trace = task.language, Trace.of(task)
    domains = "; ".join(f"{column.name}: {', '.join(column.domain)}" for column in task.columns)
    counts = Phrase(
        "export.sheet.counted", instances=language.instances, hypotheses=language.hypotheses
    )
    yield Exercise(Phrase("export.sheet.count", domains=domains), [counts], 2)
    asked = "export.sheet.first_boundaries"
    for row, space in islice(zip(task.rows, trace.spaces[1:], strict=False), _MOST_EXAMPLES):
        answer: list[str | Phrase] = [
            *map(listed, "SG", space.boundaries),
            Phrase("export.sheet.size", count=space.size),
        ]
        terms = {"target": task.table.labels.name, "positive": task.positive}
        gaps = Phrase("export.sheet.gaps") if len(task.rows) < len(task.table.examples) else ""
        yield Exercise(Phrase(asked, row=row + 1, gaps=gaps, **terms), answer, 3)
        asked = "export.sheet.boundaries"
        if not space.size:
            return  # every later answer would be the same
    names, columns = _instances(task.table, task.columns)
    for row, name in enumerate(names):
        vote = task.space.vote(instance_of([int(column.data[row]) for column in columns]))
        verdict = task.class_name(vote.verdict) or Phrase("concepts.classify.no_class")
        said = Phrase("export.sheet.voted", verdict=verdict, yes=vote.positive, total=vote.total)
        yield Exercise(Phrase("export.sheet.vote", instance=name), [said], 1)


def _on_trees(table: Table) -> Iterator[Exercise]:
    model = fit(table)
    tree, data = model.tree, model.data
    root = f"Entropy({tally(table, tree.counts[0])}) = {bits(impurity(tree.counts[0], False))}"
    yield Exercise(Phrase("export.sheet.entropy"), [root], 2)
    rules = list(model.rules())
    for node in [n for n in tree.by_level().tolist() if not tree.is_leaf(n)][:_MOST_NODES]:
        found = examine(data, model.settings, *reaching(tree, data, node))
        answer: list[str | Phrase] = []
        for trial in found.trials:
            name = table.attributes[trial.test.attribute].name
            cut = "" if trial.test.threshold is None else " " + branch_text(table, trial.test, 0)
            answer.append(f"Gain({name}{cut}) = {bits(trial.gain)}")
        answer.append(
            Phrase("export.sheet.winner", name=table.attributes[tree.attribute(node)].name)
        )
        below = next(rule for rule in rules if node in tree.path_to(rule.leaf))
        path: tuple[Condition, ...] = below.conditions[: tree.depth(node)]
        where = " ∧ ".join(condition_text(table, condition) for condition in path)
        yield Exercise(
            Phrase(f"export.sheet.{'gains_below' if node else 'gains'}", where=where),
            answer,
            len(answer) + 1,
        )
    texts = [rule_text(table, rule, only=len(rules) == 1) for rule in rules]
    yield Exercise(Phrase("export.sheet.tree"), list(texts), 9)
    names, columns = _instances(table, table.attributes)
    for name, label in zip(names, model.classify(columns, len(table.instances)), strict=False):
        yield Exercise(Phrase("export.sheet.classify", instance=name), [label], 1)
