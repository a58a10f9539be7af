"""`crownhead perft`"""

from typing import Annotated

import typer

from game.checkers.fen import FenError, parse_fen
from game.checkers.position import START
from game.cli.output import AsJson, blaming, load_kernels, report, working


def perft(
    depth: Annotated[int, typer.Argument(help="How many plies each line has.")],
    fen: Annotated[str | None, typer.Option(help="The position; else the start.")] = None,
    as_json: AsJson = False,
) -> None:
    """Count every line of play to a depth, as a check of the rules."""
    with blaming(FenError, place="--fen"):
        position = START if fen is None else parse_fen(fen)

    load_kernels()
    from game.checkers import rules

    with blaming(ValueError), working("Counting", total=1) as work:
        nodes = rules.perft(position, depth, work.advance)
    summary = f"{nodes:,} lines of depth {depth}, counted in {work.seconds:.3f} s"
    report(as_json, {"nodes": nodes, "seconds": work.seconds}, [summary])
