"""The --classify option, which `concepts` and `tree` share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.output import aligned, blaming, note
from learners.remarks import InputError, listing

if TYPE_CHECKING:
    from learners.tables.table import Column, Table

Classify = Annotated[
    str | None,
    typer.Option(metavar="TABLE", help="Classify these rows, not the table's instances."),
]


def load_instances(
    source: str | None, table: "Table", attributes: Sequence["Column"]
) -> tuple[list[str], list["Column"]]:
    """Their names, and a column for each attribute. With no source, they are the table's own."""
    from learners.tables import instances

    with blaming(InputError, place=source or "classify"):
        given = (
            instances.read_instances(source, table)
            if source
            else instances.declared_instances(table)
        )
        columns = instances.aligned(given, attributes)
    if unseen := instances.unseen_values(columns, attributes):
        note(f"Note: values that no example has: {listing(unseen)}")
    numbers = [str(row + 1) for row in range(len(columns[0].data))] if source and columns else []
    return numbers if source else [name for name, _ in table.instances], columns


def classified(names: list[str], columns: Sequence["Column"], answers: list[str]) -> list[str]:
    """The lines that show each instance with its answer."""
    arrows = [f"→ {answer}" for answer in answers]
    rows = list(zip(names, *(column.texts() for column in columns), arrows, strict=True))
    return ["", "Classified", *aligned(rows)] if rows else []
