"""The sentence for each step of ID3."""

from game.screens.tree.arithmetic import bits, merit_of, tied_with
from game.screens.tree.figures import short, tally, way_text
from game.screens.tree.growth import Growth, Phase, Step
from game.ui.numerals import percent
from game.ui.wording import Phrase
from learners.trees.examining import Examination, Trial
from learners.trees.measures import TIE, impurity
from learners.trees.settings import Criterion
from learners.trees.tree import LIMIT, NO_ATTRIBUTE, NO_EXAMPLES, ONE_CLASS
from learners.trees.writing import amount

_REASONS = {
    ONE_CLASS: "one_class",
    NO_ATTRIBUTE: "no_attribute",
    NO_EXAMPLES: "no_examples",
    LIMIT: "too_few",
}


def sentence(growth: Growth, step: Step, found: Examination, trial: Trial | None) -> Phrase:
    model, node = growth.model, growth.order[step.place]
    table, tree, criterion = model.table, model.tree, model.settings.criterion
    gini, ratio = criterion is Criterion.GINI, criterion is Criterion.GAIN_RATIO
    size, best = float(found.counts.sum()), found.best

    def say(key: str, **facts: object) -> Phrase:
        return Phrase(f"tree.says.{key}", **facts)

    def name_of(each: Trial) -> str:
        return short(table.attributes[each.test.attribute].name, 20)

    match step.phase:
        case Phase.DONE:
            return say("done", count=growth.size, accuracy=percent(growth.accuracy))
        case Phase.LEAF:
            return say(
                _REASONS[tree.attribute(node)], label=short(table.labels.domain[tree.label(node)])
            )
        case Phase.COUNT:
            return say(
                "count_root" if node == 0 else "count",
                size=amount(size),
                tally=tally(table, found.counts),
            )
        case Phase.ENTROPY:
            return say("gini" if gini else "entropy", value=bits(impurity(found.counts, gini)))
        case Phase.TRY if trial:
            name = (
                "try_missing"
                if trial.counts.sum() < size - TIE
                else "try"
                if trial.test.threshold is None
                else "try_number"
            )
            cut = way_text(table, trial.test, 0)
            return say(
                "try_ratio" if ratio else name,
                name=name_of(trial),
                gain=bits(trial.gain),
                cut=cut,
                split=bits(trial.split_information),
                ratio=bits(trial.ratio),
            )
        case Phase.GAINS | Phase.TRY if best:
            tied = tied_with(best, found.trials, ratio)
            name = (
                "zero"
                if best.gain <= TIE
                else "tie"
                if len(tied) > 1
                else "wins_ratio"
                if ratio
                else "wins"
            )
            return say(name, name=name_of(best), merit=bits(merit_of(best, ratio)), count=len(tied))
    divided = best is not None and best.counts.sum() < size - TIE
    name = (
        "split_missing" if divided else "split_binary" if best and best.test.is_binary else "split"
    )
    return say(name, name=name_of(best) if best else "")
