"""What a reader has to say about a file: a fault that stops it, or a decision that it took.

The words are in assets/locales, so that the window can say the same thing in another language.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from assets.catalogue import text_for

_LONGEST_QUOTE = 60


@dataclass(frozen=True)
class Remark:
    kind: str
    facts: Mapping[str, object] = field(default_factory=dict)
    options: tuple[tuple[str, object], ...] = ()  # choices that would decide otherwise
    blocking: bool = False  # too doubtful to go on without one of those choices

    @property
    def key(self) -> str:
        return f"remarks.{self.kind}"

    def __str__(self) -> str:
        return text_for("en", self.key, self.facts)


class InputError(ValueError):
    """A file or a request that cannot be used, and why."""

    def __init__(self, remark: Remark) -> None:
        super().__init__(str(remark))
        self.remark = remark


def fault(kind: str, **facts: object) -> InputError:
    return InputError(Remark(kind, facts, blocking=True))


def brief(text: str) -> str:
    """A user's text, short and safe enough to quote on a terminal."""
    shown = "".join(c if c.isprintable() else " " for c in text[: _LONGEST_QUOTE + 1])
    return shown if len(shown) <= _LONGEST_QUOTE else shown[: _LONGEST_QUOTE - 1] + "…"


def listing(items: Sequence[object], most: int = 6) -> str:
    return ", ".join(brief(str(item)) for item in items[:most]) + ", …" * (len(items) > most)
