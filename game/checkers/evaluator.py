"""What a learner has learned: the weights of V̂, as they are saved and shipped."""

from functools import cache
from importlib import resources

from game import storage
from game.checkers.feature_sets import FeatureSetName, feature_set
from game.checkers.position import Side
from learners.lms.forms import MAX_WEIGHT

# V of a board where the game is won. A lost one is worth minus this, and a drawn one 0.
WON = 100.0


class Evaluator(storage.Saved, frozen=True, kw_only=True):
    features: FeatureSetName = "textbook"
    weights: tuple[float, ...]
    games: int = 0
    command: str = ""  # how to make these weights again

    def __post_init__(self) -> None:
        size = feature_set(self.features).size
        if len(self.weights) != size:
            raise ValueError(f"{self.features} needs {size} weights, not {len(self.weights)}")
        for index, weight in enumerate(self.weights):
            if not abs(weight) <= MAX_WEIGHT:
                raise ValueError(f"w{index} must lie within ±{MAX_WEIGHT:,.0f}, not {weight}")
        if self.games < 0:
            raise ValueError(f"games must be 0 or more, not {self.games}")


ZERO = Evaluator(weights=(0.0,) * 7)


@cache
def shipped_evaluator() -> Evaluator:
    with resources.as_file(resources.files("assets") / "evaluators" / "textbook.json") as path:
        return storage.load(path, Evaluator)


def final_value(winner: Side | None, side: Side) -> float:
    """The book's V of a game that is decided, for this side. No winner means a draw."""
    return 0.0 if winner is None else WON if winner is side else -WON
