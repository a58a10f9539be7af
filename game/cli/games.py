"""`crownhead games`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.checkers.fen import format_fen
from game.checkers.pdn.faults import PdnError
from game.checkers.position import Side
from game.cli.output import (
    AsJson,
    aligned,
    blaming,
    check_writable,
    load_kernels,
    note,
    report,
    working,
)
from learners.remarks import brief

if TYPE_CHECKING:
    from game.checkers.pdn.model import Record


def games(
    file: Annotated[Path, typer.Argument(metavar="FILE.pdn", help="Games of English draughts.")],
    player: Annotated[str, typer.Option(metavar="NAME", help="Only this player's games.")] = "",
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.pdn", help="Write the sound games as standard PDN.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the games of a PDN file, checking every move."""
    if out:
        check_writable({"--out": out}, [str(file)])
    load_kernels()
    from game.checkers.pdn.reading import read_pdn
    from game.checkers.pdn.writing import write_pdn

    with blaming(PdnError, place=file), working("Reading", total=1) as work:
        records = read_pdn(file, work.reach)
    found = {n: record for n, record in enumerate(records, 1) if record.has_player(player)}
    sound = [record for record in found.values() if not record.fault]
    if out:
        with blaming(OSError, place=f"--out {out}"):
            write_pdn(out, sound)
        note(f"Wrote {len(sound):,} of {len(records):,} games to {out}.")
    if as_json:
        report(True, {"games": [_fields(*entry) for entry in found.items()]}, [])
    else:
        report(False, {}, _listing(found))


def _fields(number: int, record: "Record") -> dict[str, object]:
    return {
        "number": number,
        "tags": record.tags,
        "result": record.result,
        "plies": len(record.line.plies),
        "fen": format_fen(record.end) if record.has_board else None,
        "error": record.fault and str(record.fault),
    }


def _listing(found: dict[int, "Record"]) -> list[str]:
    rows = [["game", "Black", "White", "result", "plies", "event"]]
    for number, record in found.items():
        names = (brief(record.player(side)) for side in Side)
        event = brief(record.tags.get("Event", ""))
        rows.append([str(number), *names, record.result, str(len(record.line.plies)), event])
    faults = [
        f"Game {n}, from line {r.line_number}: {r.fault}" for n, r in found.items() if r.fault
    ]
    return [*aligned(rows), *faults, f"Games: {len(found):,}. With an error: {len(faults):,}."]
