"""The sentence for each step of Candidate-Elimination."""

from game.screens.concepts.steps import Phase, Step, Walk
from game.screens.concepts.writing import constraint, in_brief
from game.screens.table.remarks import phrase_of
from game.ui.wording import Phrase
from learners.concepts.conjunctions import NOTHING


def sentence(walk: Walk, step: Step) -> Phrase:
    task, revision = walk.task, step.revision
    size = walk.trace.spaces[step.done].size
    if walk.trace.cut_short and step is walk.steps[-1]:
        return phrase_of(walk.trace.cut_short)
    if revision is None:
        return Phrase("concepts.says.start", count=size)
    instance, positive = revision.example

    def say(name: str, **facts: object) -> Phrase:
        return Phrase(f"concepts.{'positive' if positive else 'negative'}.{name}", **facts)

    def members(hypotheses: tuple[frozenset[tuple[int, int]], ...]) -> dict[str, object]:
        return {"count": len(hypotheses), "h": in_brief(task, hypotheses[0])}

    match step.phase:
        case Phase.ARRIVE:
            return say("arrive", row=task.rows[step.place] + 1)
        case Phase.TRIM:
            return say("trim", **members(revision.dropped)) if revision.dropped else say("no_trim")
        case Phase.FAIL if not revision.failed:
            return say("no_fail")
        case Phase.FAIL if positive and revision.failed[0] is NOTHING:
            return say("fail_nothing")
        case Phase.FAIL if positive:
            clashes = sorted(revision.failed[0] - instance)
            return say("fail", count=len(clashes), demand=constraint(task, clashes[0]))
        case Phase.FAIL:
            return say("fail", **members(revision.failed))
        case Phase.BRANCH if positive:
            return say("branch_first" if revision.failed[0] is NOTHING else "branch")
        case Phase.BRANCH:
            return say("branch", count=len({each.hypothesis for each in revision.candidates}))
        case Phase.CHECK | Phase.PRUNE if not step.rejected:
            return say("no_check" if step.phase is Phase.CHECK else "no_prune")
        case Phase.CHECK if positive:
            return say("check")
        case Phase.CHECK:
            (first, *others), left = (
                step.rejected,
                set(revision.before.specific) - set(revision.dropped),
            )
            if others or not left or first.hypothesis is NOTHING:
                return say("check_many" if left else "check_no_s", count=len(step.rejected))
            return say("check", demand=constraint(task, min(first.hypothesis - left.pop())))
        case Phase.PRUNE:
            first = step.rejected[0]
            rival = in_brief(task, first.hypothesis if first.rival is None else first.rival)
            return Phrase("concepts.negative.prune", count=len(step.rejected), rival=rival)
    before = walk.trace.spaces[step.place].size
    if size <= 1 or size == before:
        return Phrase(
            f"concepts.says.{'unchanged' if size == before else ('empty', 'converged')[size]}"
        )
    end = "last" if step is walk.steps[-1] else "settled"
    return Phrase(f"concepts.says.{end}", before=before, count=size)
