"""The options of the commands that take players."""

from typing import Annotated

import typer

from game.checkers.levels import LEVELS, MAX_DEPTH

PLAYER_HELP = (
    f"random, textbook, champion, {', '.join(level.name for level in LEVELS)}, "
    "an evaluator file, or cmd:COMMAND."
)

Depth = Annotated[
    int | None,
    typer.Option(
        min=1, max=MAX_DEPTH, metavar="D", help="Plies an evaluator looks ahead; not for levels."
    ),
]

Endings = Annotated[bool, typer.Option(help="Whether a champion consults the solved endings.")]
