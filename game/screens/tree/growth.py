"""The steps by which a fitted tree was grown. A node's sums are worked out when it is shown."""

from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

from game.screens.tree.figures import MOST_TOKENS
from learners.tables.table import Table
from learners.trees.examining import Examination, Trial, examine, reaching
from learners.trees.model import Model
from learners.trees.settings import Criterion, Settings

MOST_NODES = 1500  # that are stepped through
_MOST_TRIALS = 8  # that get a step each; the bars show the best of all
_INSTANT_CELLS = 100_000


class Phase(Enum):
    COUNT = "count"
    ENTROPY = "entropy"
    TRY = "try"
    GAINS = "gains"
    SPLIT = "split"
    LEAF = "leaf"
    DONE = "done"


@dataclass(frozen=True)
class Step:
    place: int  # of the node, in the order of growth
    phase: Phase
    trial: int = 0

    @property
    def settles(self) -> bool:
        return self.phase in (Phase.SPLIT, Phase.LEAF, Phase.DONE)


class Growth:
    def __init__(self, key: tuple[Table, Criterion]) -> None:
        table, criterion = key
        self.model = Model.of(table, Settings(criterion))
        tree, order = self.model.tree, self.model.tree.by_level()
        self.size, self.accuracy = len(order), self.model.accuracy()
        self.order: list[int] = order[:MOST_NODES].tolist()
        self.place_of = {node: place for place, node in enumerate(self.order)}
        self.has_tokens = len(table.examples) <= MOST_TOKENS
        self.is_instant = len(table.examples) * len(table.attributes) <= _INSTANT_CELLS
        self.examine = lru_cache(maxsize=256 if self.is_instant else 4)(self._examine)
        steps = []
        for place, node in enumerate(self.order):
            if tree.is_leaf(node):
                steps.append(Step(place, Phase.LEAF))
            else:
                steps += [Step(place, Phase.COUNT), Step(place, Phase.ENTROPY)]
                steps += [Step(place, Phase.TRY, trial) for trial in range(self._trials_at(node))]
                steps += [Step(place, Phase.GAINS), Step(place, Phase.SPLIT)]
        steps.append(Step(len(self.order) - 1, Phase.DONE))
        last_of_level = set(
            {tree.depth(node): place for node, place in self.place_of.items()}.values()
        )
        by_node = [step for step in steps if step.settles]
        self.steps = {
            "calculation": steps,
            "node": steps[:1] * (not steps[0].settles) + by_node,
            "level": steps[:1] * (not steps[0].settles)
            + [s for s in by_node if s.place in last_of_level],
        }

    def shown_trials(self, found: Examination) -> list[Trial]:
        """In the order of the columns; where there are many, the most promising."""
        ranked = sorted(found.trials, key=lambda trial: (trial is not found.best, -trial.gain))
        return sorted(ranked[:_MOST_TRIALS], key=lambda trial: trial.test.attribute)

    def _trials_at(self, node: int) -> int:
        model = self.model
        if self.has_tokens:
            return min(_MOST_TRIALS, len(self.examine(node).trials))
        above = {
            model.tree.attribute(each)
            for each in model.tree.path_to(node)[:-1][-_MOST_TRIALS * 4 :]
        }
        used = (
            0
            if model.settings.criterion is Criterion.GINI
            else sum(model.data.sizes[a] >= 0 for a in above)
        )
        return min(_MOST_TRIALS, len(model.data.sizes) - used)

    def _examine(self, node: int) -> Examination:
        model = self.model
        return examine(model.data, model.settings, *reaching(model.tree, model.data, node))
