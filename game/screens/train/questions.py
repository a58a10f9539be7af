"""What to ask the class before a weight moves."""

from game.checkers.training.trainer import Update
from game.ui.frame import Ui
from game.ui.numerals import indexed, number, signed
from game.ui.script import Question


def question(ui: Ui, update: Update, index: int) -> Question | None:
    """For w1; for w2, whose minus sign misleads; and for the first feature that is absent."""
    absent = [place for place, value in enumerate(update.features) if not value]
    if index not in (1, 2, *absent[:1]):
        return None
    change = update.weights_after[index] - update.weights_before[index]
    way = "rises" if change > 0 else "falls" if change < 0 else "stays"
    names = {"w": indexed("w", index), "x": indexed("x", index)}
    facts = {"error": signed(update.error, 2), "value": number(update.features[index], 0)}
    options = {each: ui.say(f"lab.quiz.{each}", **names) for each in ("rises", "falls", "stays")}
    reason = "why_absent" if index in absent else "why" if change else "why_no_error"
    text, why = (ui.say(f"lab.quiz.{key}", **names, **facts) for key in ("which_way", reason))
    return Question((update, index), text, options[way], list(options.values()), why)
