"""What the window calls the sides, the six features and the endings."""

from game.checkers.position import Outcome, Side
from game.ui.wording import Phrase

_FEATURES = ("pieces", "kings", "threatened")


def side_name(side: Side) -> Phrase:
    return Phrase(f"common.{side.name.lower()}")


def feature_name(index: int, scored: Side | None = None) -> Phrase:
    """The name of x0 to x6: by colour if the scored side is given, or else as own and other."""
    if index == 0:
        return Phrase("common.feature.constant")
    kind, theirs = _FEATURES[(index - 1) // 2], index % 2 == 0
    if scored is None:
        return Phrase(f"common.feature.{'their' if theirs else 'own'}_{kind}")
    return Phrase(f"common.feature.{kind}", side=side_name(scored.other if theirs else scored))


def ending_phrase(outcome: Outcome) -> Phrase:
    key = f"common.ending.{outcome.ending.name.lower()}"
    if outcome.winner is None:
        return Phrase(key)
    return Phrase(key, winner=side_name(outcome.winner), loser=side_name(outcome.winner.other))
