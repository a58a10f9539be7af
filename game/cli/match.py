"""`crownhead match`"""

from dataclasses import asdict
from typing import Annotated

import typer

from game.checkers.position import Side
from game.checkers.score import Score, elo
from game.cli.options import PLAYER_HELP, Depth, Endings
from game.cli.output import AsJson, BadInputError, Seed, blaming, load_kernels, report, working

MAX_GAMES = 10**6


def match(
    first: Annotated[str, typer.Argument(metavar="A", help=PLAYER_HELP)],
    second: Annotated[str, typer.Argument(metavar="B", help="Its opponent, named likewise.")],
    games: Annotated[
        int, typer.Option(min=1, max=MAX_GAMES, metavar="N", help="How many games to play.")
    ],
    depth: Depth = None,
    seconds: Annotated[float | None, typer.Option(metavar="S", help="Time for a move.")] = None,
    seed: Seed = 0,
    endings: Endings = True,
    as_json: AsJson = False,
) -> None:
    """Play A against B from the three-move ballots, each with both colours."""
    load_kernels()
    from game.checkers.match import play_match
    from game.checkers.players import open_player
    from game.checkers.protocol import MAX_SECONDS, Limits, PlayerError

    if seconds is not None and not 0 < seconds <= MAX_SECONDS:
        raise BadInputError(f"--seconds must be above 0 and at most {MAX_SECONDS:g}, not {seconds}")
    results: dict[Side, list[int]] = {side: [] for side in Side}
    with (
        blaming(PlayerError),
        open_player(first, endings) as a,
        open_player(second, endings) as b,
        working("Playing", total=games) as work,
    ):
        for side, result in play_match(a, b, games, seed, Limits(depth, seconds)):
            results[side].append(result)
            work.advance(1)

    total = Score.of(results[Side.BLACK] + results[Side.RED])
    colours = {f"as_{side.value}": Score.of(results[side]) for side in Side}
    fields = {**asdict(total), **{name: asdict(score) for name, score in colours.items()}}
    lead, (low, high) = elo(total.points), map(elo, total.interval)
    fields |= {"elo": lead, "elo_interval": [low, high]}
    lines = [
        f"{first} scored {total.points:.1%} against {second}",
        f"Elo {_rating(lead, total.points)} (95%: {_rating(low, 0)} to {_rating(high, 1)})",
        f"{'':10}{'wins':>8}{'draws':>8}{'losses':>8}",
        *(
            f"  {name.replace('_', ' '):8}{score.wins:8,}{score.draws:8,}{score.losses:8,}"
            for name, score in {**colours, "in all": total}.items()
        ),
    ]
    report(as_json, {**fields, "seconds": work.seconds}, lines)


def _rating(lead: float | None, points: float) -> str:
    return f"{lead:+.0f}" if lead is not None else "+inf" if points else "-inf"
