"""The knobs of a training run."""

import msgspec

from game.checkers.feature_sets import FeatureSetName, feature_set
from learners.lms.forms import UpdateForm

MAX_SEED = 2**63 - 1
MAX_ETA = 10.0
MAX_OPENING = 20

# A raw step is ‖x‖² times as long as a normalised one, and a batch adds up a whole game of them.
DEFAULT_ETA = {UpdateForm.NORMALISED: 0.1, UpdateForm.RAW: 0.001, UpdateForm.BATCH: 0.0001}


class TrainingSettings(msgspec.Struct, frozen=True, kw_only=True):
    seed: int = 0
    eta: float | None = None  # None for the update form's own default
    update: UpdateForm = UpdateForm.NORMALISED
    # The share of moves picked at random. At 0.1, one seed in a hundred learns to dawdle.
    exploration: float = 0.2
    opening: int = 0  # random plies that lead to each game's starting board
    features: FeatureSetName = "textbook"

    def __post_init__(self) -> None:
        if self.update not in DEFAULT_ETA:
            raise ValueError(f"update must be one of {', '.join(UpdateForm)}, not {self.update!r}")
        if not 0 < self.learning_rate <= MAX_ETA:
            raise ValueError(f"eta must be above 0 and at most {MAX_ETA:g}, not {self.eta}")
        for name, most in (("seed", MAX_SEED), ("exploration", 1), ("opening", MAX_OPENING)):
            if not 0 <= (value := getattr(self, name)) <= most:
                raise ValueError(f"{name} must be from 0 to {most}, not {value}")
        feature_set(self.features)

    @property
    def learning_rate(self) -> float:
        """The η in force."""
        return DEFAULT_ETA[self.update] if self.eta is None else self.eta

    def command(self, games: int) -> str:
        """The command that repeats this run, whatever the defaults may become."""
        return (
            f"crownhead train --games {games} --seed {self.seed} --update {self.update}"
            f" --eta {self.learning_rate} --exploration {self.exploration}"
            f" --opening {self.opening} --features {self.features}"
        )
