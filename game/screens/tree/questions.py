"""What to ask the class at each node. The wrong options are the usual mistakes."""

import math

from game.screens.tree.arithmetic import bits, merit_of, tied_with
from game.screens.tree.figures import short, tally
from game.screens.tree.growth import Growth, Phase, Step
from game.ui.frame import Ui
from game.ui.script import Question
from learners.trees.examining import Examination, Trial
from learners.trees.measures import impurity
from learners.trees.settings import Criterion


def question(
    ui: Ui, growth: Growth, step: Step, found: Examination, following: Step
) -> Question | None:
    table, criterion, best = growth.model.table, growth.model.settings.criterion, found.best
    key = growth, step
    if following.phase is Phase.ENTROPY and criterion is not Criterion.GINI:
        entropy = impurity(found.counts, False)
        # Natural logarithms; the commonest class's share; the minus sign dropped; a whole bit.
        wrong = [entropy * math.log(2), found.counts.max() / found.counts.sum(), -entropy, 1.0]
        text = ui.say("tree.ask.entropy", tally=tally(table, found.counts))
        reason = ui.say("tree.ask.why_entropy", value=bits(entropy))
        return Question(key, text, bits(entropy), list(map(bits, wrong)), reason)
    # Before the first trial; or with longer strides, before the split that gives it away.
    first_trial = following.phase is Phase.TRY and following.trial == 0
    if not best or not (
        first_trial or (following.phase is Phase.SPLIT and step.phase is Phase.COUNT)
    ):
        return None
    ratio = criterion is Criterion.GAIN_RATIO

    def name(trial: Trial) -> str:
        return short(table.attributes[trial.test.attribute].name, 30)

    tied = tied_with(best, found.trials, ratio)
    others = sorted(
        (t for t in found.trials if not any(t is each for each in tied)), key=lambda t: -t.gain
    )
    # The runner-up; the one with the most values; the lowest gain, taken for the lowest entropy.
    lures = others and [others[0], max(others, key=lambda t: len(t.counts)), others[-1], *others]
    why = "why_tie" if len(tied) > 1 else "why_wins"
    reason = ui.say(f"tree.ask.{why}", name=name(best), merit=bits(merit_of(best, ratio)))
    return Question(key, ui.say("tree.ask.wins"), name(best), list(map(name, lures)), reason)
