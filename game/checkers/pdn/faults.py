"""The limits of the PDN reader, and what it says when a file or one game in it is wrong."""

from dataclasses import dataclass

from assets.catalogue import text_for

MAX_BYTES = 32 * 2**20
MAX_GAMES = 100_000
MAX_PLIES = 5_000  # in one game, with its variations
MAX_NESTING = 32


@dataclass(frozen=True)
class Fault:
    """The words are in assets/locales, so that the window can say them in another language."""

    kind: str
    detail: "str | Fault" = ""
    move: str = ""  # as in `12... 22-18`

    def told(self, language: str) -> str:
        detail = self.detail.told(language) if isinstance(self.detail, Fault) else self.detail
        cause = text_for(language, f"games.fault.{self.kind}", {"detail": detail})
        placed = text_for(language, "games.at_move", {"move": self.move, "cause": cause})
        return placed if self.move else cause

    def __str__(self) -> str:
        return self.told("en")


class PdnError(ValueError):
    """A file that gives no game at all."""

    def __init__(self, kind: str, detail: object = "") -> None:
        self.fault = Fault(kind, str(detail))
        super().__init__(str(self.fault))
