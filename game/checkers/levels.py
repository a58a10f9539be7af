"""The computer's levels. None depends on the clock, so a game replays alike on any machine."""

from dataclasses import dataclass

MAX_DEPTH = 64  # of any search


@dataclass(frozen=True)
class Level:
    name: str
    depth: int | None = None  # plies of look-ahead; None for as many as `nodes` allows
    nodes: int | None = None
    slips: float = 0.0  # the share of moves that are picked at random
    champion: bool = False  # whether it plays by the champion, unless told otherwise


LEVELS = (
    Level("beginner", depth=1, slips=0.7),
    Level("novice", depth=1, slips=0.25),
    Level("casual", depth=2, slips=0.1),
    Level("club", depth=4, slips=0.03),
    Level("expert", depth=6, champion=True),
    Level("master", nodes=600_000, champion=True),
)
