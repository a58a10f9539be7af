"""What to ask the class as an example arrives. The wrong options are the usual mistakes."""

from game.screens.concepts.steps import Phase, Step, Walk
from game.screens.concepts.writing import in_brief
from game.ui.frame import Ui
from game.ui.script import Question
from learners.concepts.conjunctions import EVERYTHING, NOTHING, Conjunction


def question(ui: Ui, walk: Walk, step: Step) -> Question | None:
    if step.revision is None or step.phase is not Phase.ARRIVE:
        return None
    task, revision = walk.task, step.revision
    (instance, positive), (before,) = revision.example, revision.before.specific

    def say(key: str, **facts: object) -> str:
        return ui.say(f"concepts.ask.{key}", **facts)

    def becomes(hypothesis: Conjunction) -> str:
        return say("s_stays") if hypothesis == before else in_brief(task, hypothesis)

    row, empties = task.rows[step.place] + 1, revision.after.empty
    if positive:
        widened = instance if before is NOTHING else before & instance
        clashes = sorted(before - instance)
        # Only the first clash mended; S replaced by d; S left alone; S thrown wide open.
        mistakes = [before - {clashes[0]}] * (before is not NOTHING and len(clashes) > 1)
        wrong = [becomes(h) for h in (*mistakes, instance, before, widened, EVERYTHING)]
        right = say("empties") if empties else becomes(widened)
        reason = (
            "empty"
            if empties
            else "first"
            if before is NOTHING
            else "widens"
            if clashes
            else "covered"
        )
        return Question(
            (walk, step.place), say("positive", row=row), right, wrong, say(f"why_{reason}")
        )
    count, unchecked = len(revision.after.general), len({c.hypothesis for c in revision.candidates})
    unchecked += len(revision.before.general) - len(revision.failed)
    # The check against S forgotten; S made to move; nothing done; only one way out kept.
    wrong = [say("g_has", count=unchecked)] * bool(revision.failed) + [
        say("s_moves"),
        say("nothing"),
        say("g_has", count=1 + (count == 1)),
    ]
    right = (
        say("empties")
        if empties
        else say("g_has", count=count)
        if revision.failed
        else say("nothing")
    )
    reason = "empty" if empties else "narrows" if revision.failed else "excluded"
    return Question(
        (walk, step.place),
        say("negative", row=row),
        right,
        wrong,
        say(f"why_{reason}", count=count),
    )
