"""`crownhead table`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game import storage
from game.cli.output import AsJson, aligned, blaming, check_writable, report
from game.cli.table_options import Source, load_table, reads_a_table
from learners.remarks import listing
from learners.tables.choices import Choices

if TYPE_CHECKING:
    from learners.tables.table import Column, Table


@reads_a_table
def table(
    source: Source,
    choices: Choices,
    rows: Annotated[int, typer.Option(min=0, help="How many rows to print.")] = 20,
    out: Annotated[Path | None, typer.Option(metavar="FILE.yaml", help="Save it as YAML.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show how a table is read."""
    check_writable({"--out": out} if out else {}, inputs=[source])
    loaded = load_table(source, choices)
    if out:
        from learners.tables.own_format import write_own_format

        with blaming(OSError, place=f"--out {out}"), storage.writing(out) as file:
            write_own_format(loaded, file)
    shown = [loaded.row(row) for row in range(min(rows, len(loaded)))]
    fields = {
        "columns": [
            {"name": column.name, "role": loaded.role_of(column), "values": column.values}
            for column in loaded.columns
        ],
        "positive": loaded.positive,
        "count": len(loaded),
        "rows": shown,
    }
    report(as_json, fields, _describe(loaded, shown))


def _describe(loaded: "Table", rows: list[list[str]]) -> list[str]:
    def about(column: "Column") -> list[str]:
        role = loaded.role_of(column)
        return [column.name, role.replace("ignore", "set aside"), listing(column.domain)]

    positive = f"; {loaded.positive} is positive" if loaded.positive else ""
    names = [column.name for column in loaded.columns]
    return [
        f"{loaded.name}: {len(loaded):,} rows, {len(loaded.examples):,} to learn from{positive}",
        *aligned([about(column) for column in loaded.columns]),
        "",
        *aligned([names, *rows]),
    ]
