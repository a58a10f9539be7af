"""How a lesson, an export or a question takes hold of whichever view is showing."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

Place = int | Literal["last", "mark"]  # "mark" is a timeline's first chapter mark


class Steps(NamedTuple):
    shown: int
    last: int
    seconds: float  # for each, when played
    go: Callable[[int], object]


@dataclass(frozen=True)
class Question:
    key: Hashable
    text: str
    right: str
    wrong: Sequence[str]
    reason: str


@dataclass
class Script:
    """Made anew for each frame."""

    # Told to the view:
    place: Place | None = None
    sentence: str | None = None
    asking: bool = False  # the class is being asked, and needs the facts in sight
    # Told by the view:
    steps: Steps | None = None
    said: str = ""
    refusal: Any = None  # why there is nothing to show
    question: Callable[[], Question | None] | None = None  # about what the next step will show

    def offer(self, steps: Steps, marks: Sequence[int] = ()) -> None:
        """A view with steps calls this on every frame, before it draws."""
        if self.place is not None:
            named = {"last": steps.last, "mark": marks[0] if marks else 0}
            wanted = (
                min(steps.last, self.place) if isinstance(self.place, int) else named[self.place]
            )
            if wanted != steps.shown:
                steps.go(wanted)
            steps = steps._replace(shown=wanted)
        self.steps = steps
