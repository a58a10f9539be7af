"""A trace cut into steps, one for each line of the pseudocode."""

from dataclasses import dataclass
from enum import IntEnum

from learners.concepts.conjunctions import Conjunction, Instance
from learners.concepts.revision import Candidate, Revision, Verdict
from learners.concepts.task import Task
from learners.concepts.trace import Trace
from learners.tables.table import Table

_REJECTIONS_ONE_BY_ONE = 6


class Phase(IntEnum):
    """Those before SETTLE are the lines of the pseudocode."""

    ARRIVE = 0
    TRIM = 1
    FAIL = 2
    BRANCH = 3
    CHECK = 4
    PRUNE = 5
    SETTLE = 6


@dataclass(frozen=True)
class Step:
    done: int  # how many examples have been dealt with in full
    phase: Phase
    revision: Revision[Conjunction, Instance] | None = None
    rejected: tuple[Candidate[Conjunction], ...] = ()  # at this very step
    gone: frozenset[Conjunction] = frozenset()  # rejected at earlier steps

    @property
    def place(self) -> int:
        """Of the example in hand; −1 at the start."""
        return self.done - (self.phase is Phase.SETTLE)


@dataclass(frozen=True, eq=False)
class Walk:
    task: Task
    trace: Trace
    steps: tuple[Step, ...]

    @classmethod
    def of(cls, table: Table) -> "Walk":
        task = Task(table)
        trace, steps = Trace.of(task), [Step(0, Phase.SETTLE)]
        for done, revision in enumerate(trace.revisions):
            steps += _steps_of(done, revision)
        for space in trace.spaces:
            _ = space.layers  # counted now, and not while drawing
        return cls(task, trace, tuple(steps))


def _steps_of(done: int, revision: Revision[Conjunction, Instance]) -> list[Step]:
    phases = [Phase.ARRIVE]
    if revision.after != revision.before:
        phases += [Phase.TRIM, Phase.FAIL, Phase.BRANCH][: 3 if revision.candidates else 2]
    steps = [Step(done, phase, revision) for phase in phases]
    gone: frozenset[Conjunction] = frozenset()
    checks = (Phase.CHECK, Verdict.BEYOND), (Phase.PRUNE, Verdict.REDUNDANT)
    for phase, verdict in checks if revision.candidates else ():
        rejected = tuple(
            {c.hypothesis: c for c in revision.candidates if c.verdict is verdict}.values()
        )
        one_by_one = 0 < len(rejected) <= _REJECTIONS_ONE_BY_ONE
        for group in [(each,) for each in rejected] if one_by_one else [rejected]:
            steps.append(Step(done, phase, revision, group, gone))
            gone |= {each.hypothesis for each in group}
    return [*steps, Step(done + 1, Phase.SETTLE, revision)]
