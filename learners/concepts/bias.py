"""Four learners, from no inductive bias to a strong one, and how far each generalises."""

from dataclasses import dataclass
from fractions import Fraction

from learners.concepts.conjunctions import Instance
from learners.concepts.find_s import find_s
from learners.concepts.task import Task, distinct_rows

LEARNERS = ("rote", "unbiased", "elimination", "find_s")


@dataclass(frozen=True)
class Unbiased:
    """Any set of instances is a hypothesis: S is the positives, and G all but the negatives."""

    instances: int
    positives: frozenset[Instance]
    negatives: frozenset[Instance]

    @property
    def free(self) -> int:
        """Each unseen instance doubles the version space: its size is 2 to this power."""
        return self.instances - len(self.positives | self.negatives)

    def share(self, instance: Instance) -> Fraction | None:
        """Of the votes, for positive. None if the examples contradict each other."""
        if self.positives & self.negatives:
            return None
        covered_by_s, covered_by_g = instance in self.positives, instance not in self.negatives
        return Fraction(covered_by_s + covered_by_g, 2)


class Comparison:
    def __init__(self, task: Task) -> None:
        self.task, language = task, task.language
        seen = distinct_rows(task.values)
        self.unseen = language.instances - len(seen)
        self.hypothesis = find_s(language, map(task.example, task.telling))
        space = task.space
        # Every example is decided, so the undecided instances are all unseen.
        decided = self.unseen - space.count_undecided() if space.size else 0
        self.classified = dict(zip(LEARNERS, (0, 0, decided, self.unseen), strict=True))

    def unbiased(self) -> Unbiased:
        examples = list(self.task.examples())
        sides = (
            frozenset(e.instance for e in examples if e.positive == side) for side in (True, False)
        )
        return Unbiased(self.task.language.instances, *sides)

    def answers(self, instances: list[Instance]) -> dict[str, list[bool | None]]:
        """What each learner says of these instances, or None where it will not say."""
        stored, unbiased = dict(self.task.examples()), self.unbiased()
        shares = [unbiased.share(instance) for instance in instances]
        votes = [self.task.space.vote(instance) for instance in instances]
        said: tuple[list[bool | None], ...] = (
            [stored.get(instance) for instance in instances],
            [bool(share) if share in (0, 1) else None for share in shares],
            [vote.verdict if vote.unanimous else None for vote in votes],
            [self.hypothesis <= instance for instance in instances],
        )
        return dict(zip(LEARNERS, said, strict=True))
