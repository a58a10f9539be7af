"""The knobs of a training run."""

from collections.abc import Collection
from enum import StrEnum

import msgspec

from game.checkers.evaluator import Evaluator
from game.checkers.feature_sets import FeatureSetName, feature_set
from learners.lms.forms import UpdateForm

MAX_SEED = 2**63 - 1
MAX_ETA = 10.0
MAX_OPENING = 20
MAX_LOOKAHEAD = 6
MAX_TEACHER_DEPTH = 8

# A raw step is ‖x‖² times as long as a normalised one, and a batch adds up a whole game of them.
DEFAULT_ETA = {UpdateForm.NORMALISED: 0.1, UpdateForm.RAW: 0.001, UpdateForm.BATCH: 0.0001}


class Experience(StrEnum):
    SELF_PLAY = "self-play"  # from the initial board, as in the book
    NEW_BOARDS = "new-boards"  # self-play from boards that random moves lead to
    VARIATIONS = "variations"  # its best line, with one move changed
    TEACHER = "teacher"  # the right moves on each board of the teacher's games
    QUESTIONS = "questions"  # the right moves on the boards that it finds hardest to decide
    GAMES = "games"  # the teacher's finished games and their results
    WEAK_GAMES = "weak-games"  # a random mover's finished games and their results


class Boards(StrEnum):
    """Which boards become training examples."""

    AFTER = "after"  # just after the learner's move: the boards that it chooses among
    BEFORE = "before"  # as the book literally reads


class TrainingSettings(msgspec.Struct, frozen=True, kw_only=True):
    seed: int = 0
    eta: float | None = None  # None for the update form's own default
    update: UpdateForm = UpdateForm.NORMALISED
    # The share of moves picked at random. At 0.1, one seed in a hundred learns to dawdle.
    exploration: float = 0.2
    opening: int = 0  # random plies that lead to each game's starting board
    features: FeatureSetName = "textbook"
    experience: Experience = Experience.SELF_PLAY
    boards: Boards = Boards.AFTER
    lookahead: int = 1  # plies, both in training and when it is measured
    teacher_depth: int = 6
    without: tuple[int, ...] = ()  # the features that are switched off, from 1 to 6
    start: tuple[float, ...] | None = None  # None for zero weights

    def __post_init__(self) -> None:
        for name, kind in ("update", UpdateForm), ("experience", Experience), ("boards", Boards):
            if (value := getattr(self, name)) not in list(kind):
                raise ValueError(f"{name} must be one of {', '.join(kind)}, not {value!r}")
        if not 0 < self.learning_rate <= MAX_ETA:
            raise ValueError(f"eta must be above 0 and at most {MAX_ETA:g}, not {self.eta}")
        for name, least, most in (
            ("seed", 0, MAX_SEED),
            ("exploration", 0, 1),
            ("opening", 0, MAX_OPENING),
            ("lookahead", 1, MAX_LOOKAHEAD),
            ("teacher_depth", 1, MAX_TEACHER_DEPTH),
        ):
            if not least <= (value := getattr(self, name)) <= most:
                raise ValueError(f"{name} must be from {least} to {most}, not {value}")
        if unknown := [feature for feature in self.without if not 1 <= feature <= 6]:
            raise ValueError(f"without must name features from 1 to 6, not {unknown[0]}")
        feature_set(self.features)
        if self.start is not None:
            Evaluator(features=self.features, weights=self.start)  # which checks them

    @property
    def learning_rate(self) -> float:
        """The η in force."""
        return DEFAULT_ETA[self.update] if self.eta is None else self.eta

    @property
    def first_weights(self) -> tuple[float, ...]:
        start = self.start or (0.0,) * feature_set(self.features).size
        return tuple(0.0 if i in self.without else float(w) for i, w in enumerate(start))

    def command(self, games: int, omit: Collection[str] = ()) -> str:
        """The command that repeats this run, whatever the defaults may become."""
        words = [f"crownhead train --games {games}"]
        for name, value in (msgspec.structs.asdict(self) | {"eta": self.learning_rate}).items():
            if value not in (None, ()) and name not in omit:
                text = ",".join(map(str, value)) if isinstance(value, tuple) else value
                words.append(f"--{name.replace('_', '-')} {text}")
        return " ".join(words)
