"""Candidate-Elimination on a task in the table's own order, with the size after each example."""

from dataclasses import dataclass
from itertools import islice

from learners.concepts.candidate_elimination import eliminate, first_boundaries
from learners.concepts.conjunctions import Conjunction, Instance
from learners.concepts.revision import Revision
from learners.concepts.task import Task
from learners.concepts.version_space import VersionSpace
from learners.remarks import InputError, Remark

MAX_TRACED = 300  # examples


@dataclass(frozen=True)
class Trace:
    revisions: tuple[Revision[Conjunction, Instance], ...]
    spaces: tuple[VersionSpace, ...]  # at the start, and after each revision
    cut_short: Remark | None

    @classmethod
    def of(cls, task: Task) -> "Trace":
        language, revisions, negatives, cut_short = task.language, [], [], None
        spaces = [VersionSpace(language, first_boundaries(language), ())]
        try:
            for revision in eliminate(language, islice(task.examples(), MAX_TRACED)):
                if not revision.example.positive:
                    negatives.append(revision.example.instance)
                same = revision.after == revision.before
                space = spaces[-1] if same else VersionSpace(language, revision.after, negatives)
                _ = space.size  # counted here, so that a count past the limit ends the trace
                revisions.append(revision)
                spaces.append(space)
        except InputError as error:
            cut_short = error.remark
        if len(revisions) == MAX_TRACED < len(task.rows) and spaces[-1].size:
            cut_short = Remark("trace_ends", {"limit": MAX_TRACED})
        return cls(tuple(revisions), tuple(spaces), cut_short)
