"""`crownhead concepts`"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.classifying import Classify, classified, load_instances
from game.cli.output import AsJson, BadInputError, aligned, note, report
from game.cli.table_options import Source, load_table, reads_a_table, with_options
from learners.remarks import InputError
from learners.tables.choices import Choices

if TYPE_CHECKING:
    from learners.concepts.conjunctions import Conjunction
    from learners.concepts.task import Task
    from learners.concepts.version_space import Vote

_MOST_LISTED = 12


@reads_a_table
def concepts(
    source: Source,
    choices: Choices,
    classify: Classify = None,
    trace: Annotated[bool, typer.Option(help="Show the effect of each example.")] = True,
    as_json: AsJson = False,
) -> None:
    """Learn a concept by Candidate-Elimination."""
    from learners.concepts.task import Task

    table = load_table(source, choices)
    try:
        task = Task(table)
        for remark in task.remarks:
            note(f"Note: {remark}")
        space = task.space
        names, columns = load_instances(classify, table, task.columns)
        votes = task.votes(columns)
        verdicts = {vote: task.class_name(vote.verdict) for vote in set(votes)}
        fields = {
            "attributes": [column.name for column in task.columns],
            "S": [task.spelled(s) for s in space.boundaries.specific],
            "G": [task.spelled(g) for g in space.boundaries.general],
            "size": space.size,
            "positive": task.positive,
            "predictions": [verdicts[vote] for vote in votes],
            "votes": [vote.positive if vote.total else None for vote in votes],
        }
        lines = [] if as_json else [*(_trace(task) if trace else ()), *_result(task)]
    except InputError as error:
        raise BadInputError(f"{source}: {with_options(error.remark)}") from error
    if not as_json:
        said = {vote: _said(task, vote) for vote in verdicts}
        lines += classified(names, columns, [said[vote] for vote in votes])
    report(as_json, fields, lines)


def _written(task: "Task", hypothesis: "Conjunction") -> str:
    return f"⟨{', '.join(task.spelled(hypothesis))}⟩"


def _example(task: "Task", place: int) -> str:
    instance, positive = task.example(place)
    return f"Row {task.rows[place] + 1}, {'+' if positive else '−'} {_written(task, instance)}"


def _boundary(
    task: "Task", name: str, members: tuple["Conjunction", ...], most: int
) -> Iterator[str]:
    texts = [_written(task, member) for member in members[:most]] or ["none"]
    texts += [f"and {len(members) - most:,} more"] * (len(members) > most)
    for index, text in enumerate(texts):
        yield f"  {'' if index else name:5}{text}"


def _trace(task: "Task") -> Iterator[str]:
    from learners.concepts.revision import Verdict
    from learners.concepts.trace import Trace

    trace = Trace.of(task)
    yield f"Attributes: {', '.join(column.name for column in task.columns)}"
    yield f"\nAt the start, {trace.spaces[0].size:,} hypotheses"
    for name, members in zip("SG", trace.spaces[0].boundaries, strict=True):
        yield from _boundary(task, f"{name}0", members, 1)
    for number, (revision, space) in enumerate(
        zip(trace.revisions, trace.spaces[1:], strict=True), 1
    ):
        positive = revision.example.positive
        example = _example(task, number - 1)
        if revision.after == revision.before:
            yield f"\n{example}: no change"
            continue
        yield f"\n{example}"
        wrong, moving, other = ("misses", "S", "G") if positive else ("covers", "G", "S")
        reasons = {
            Verdict.KEPT: "kept",
            Verdict.BEYOND: f"not {'below any member of G' if positive else 'above S'}",
            Verdict.REDUNDANT: f"more {'general' if positive else 'specific'} than another",
        }
        for member in revision.dropped[:_MOST_LISTED]:
            yield f"  {_written(task, member)} {wrong} it, and leaves {other}"
        for member in revision.failed[:_MOST_LISTED]:
            yield f"  {_written(task, member)} in {moving} {wrong} it, and gives way to"
            children = [each for each in revision.candidates if each.parent == member]
            rows = [["", _written(task, c.hypothesis), reasons[c.verdict]] for c in children]
            yield from aligned(rows[:_MOST_LISTED])
            yield from [f"    and {len(rows) - _MOST_LISTED:,} more"] * (len(rows) > _MOST_LISTED)
        for name, members in zip("SG", revision.after, strict=True):
            yield from _boundary(task, f"{name}{number}", members, _MOST_LISTED)
        yield f"  {space.size:,} left"
    if trace.cut_short:
        yield f"\n{trace.cut_short}"
    yield ""


def _result(task: "Task") -> Iterator[str]:
    from learners.concepts.conflict import find_conflict

    space = task.space
    if space.size:
        yield f"The version space holds {space.size:,} hypothes{'is' if space.size == 1 else 'es'}"
        for name, members in zip("SG", space.boundaries, strict=True):
            yield from _boundary(task, name, members, len(members))
    elif conflict := find_conflict(task):
        yield "The version space is empty. No conjunction fits these rows:"
        for place in *conflict.positives, conflict.negative:
            yield f"  {_example(task, place)}"
        yield "Either a label is wrong, or the concept is no conjunction. Try: crownhead tree"


def _said(task: "Task", vote: "Vote") -> str:
    tally = f" ({vote.positive:,} of {vote.total:,} say {task.positive})" if vote.total else ""
    return f"{task.class_name(vote.verdict) or 'no class'}{tally}"
