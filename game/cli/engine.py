"""`crownhead engine`"""

import sys
from typing import Annotated

import typer

from game.cli.options import PLAYER_HELP, Depth, Endings
from game.cli.output import Seed, blaming, load_kernels, note


def engine(
    player: Annotated[str, typer.Argument(help=PLAYER_HELP)] = "textbook",
    depth: Depth = None,
    seed: Seed = 0,
    endings: Endings = True,
    as_json: Annotated[bool, typer.Option("--json", help="Changes nothing: it always is.")] = False,
) -> None:
    """Answer each line of JSON on standard input with a move."""
    load_kernels()
    from game.checkers import protocol
    from game.checkers.players import open_player

    with blaming(protocol.PlayerError), open_player(player, endings) as ask:
        if sys.stdin.isatty():
            note('Waiting for lines such as {"moves": ["11-15"], "seconds": 0.1}')
        for number, line in enumerate(protocol.read_lines(sys.stdin.buffer), start=1):
            try:
                game, asked = protocol.read_request(line)
            except ValueError as error:
                answer = protocol.write_error(f"line {number}: {error}")
            else:
                limits = protocol.Limits(depth or asked.depth, asked.seconds)
                answer = protocol.write_reply(ask(game, seed, limits))
            sys.stdout.buffer.write(answer)
            sys.stdout.buffer.flush()
