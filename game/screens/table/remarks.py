"""What the learners remark about a table, as the window says it."""

from game.ui.wording import Phrase
from learners.remarks import Remark


def phrase_of(remark: Remark) -> Phrase:
    return Phrase(remark.key, **remark.facts)
