"""Instances to classify, brought into line with the table that was learned from."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from learners.remarks import InputError, brief, fault, listing
from learners.tables.choices import Choices
from learners.tables.columns import as_nominal
from learners.tables.numbers import read_number, readings
from learners.tables.reading import read
from learners.tables.table import UNKNOWN, Column, Table, number_text
from learners.tables.vocabulary import BLANKS, NO_NUMBER, folded, match


def declared_instances(table: Table) -> list[Column]:
    """The table's own instances, as a column for each attribute."""
    cells = [instance for _, instance in table.instances]
    return [
        Column.nominal(c.name, (row.get(c.name, UNKNOWN) for row in cells))
        for c in table.attributes
    ]


def read_instances(source: str | Path, table: Table) -> list[Column]:
    """A column for each of the table's attributes: found by name, or with no header, by place."""
    wanted = [folded(column.name) for column in table.attributes]
    plain = read(source, Choices(header=False))
    first = {folded(cell) for cell in plain.table.row(0)} if len(plain.table) else set()
    has_header = 2 * len(first & set(wanted)) > len(wanted)
    reading = read(source, Choices(header=True)) if has_header else plain
    if doubts := [doubt for doubt in reading.doubts if doubt.kind == "decimal_unclear"]:
        raise InputError(doubts[0])
    columns = list(reading.table.columns)
    by_name = {folded(column.name): column for column in columns}
    if absent := [c.name for c in table.attributes if folded(c.name) not in by_name]:
        unnamed = plain.found.header is not None and not has_header
        if not unnamed:
            raise fault("attributes_absent", columns=listing(absent))
        return _by_place(source, reading.table, table)
    return [by_name[name] for name in wanted]


def _by_place(source: str | Path, given: Table, table: Table) -> list[Column]:
    """The file may or may not have the identifiers and the class, and may head its columns."""
    known = {folded(value) for column in table.columns for value in column.domain[:1000]}
    first = given.row(0)
    if len(given) > 1 and not any(folded(cell) in known or readings(cell) for cell in first):
        given = read(source, Choices(header=True)).table
    layouts = [
        [
            c
            for c in table.columns
            if (aside or not c.set_aside) and (labels or c is not table.labels)
        ]
        for aside, labels in ((False, False), (False, True), (True, False), (True, True))
    ]
    ways = [
        [columns[layout.index(attribute)] for attribute in table.attributes]
        for columns in (given.columns, given.columns[1:])  # perhaps after row numbers
        for layout in layouts
        if len(layout) == len(columns)
    ]
    if not ways:
        raise fault("instance_width", count=len(given.columns), width=len(table.attributes))

    def agreement(columns: list[Column]) -> int:
        return sum(
            c.is_numeric and not c.set_aside
            if a.is_numeric
            else bool({*map(folded, as_nominal(c).domain[:99])} & {*map(folded, a.domain[:99])})
            for c, a in zip(columns, table.attributes, strict=True)
        )

    return max(ways, key=agreement)


def aligned(given: Sequence[Column], attributes: Sequence[Column]) -> list[Column]:
    """The given columns in the attributes' own terms. Values never seen follow the known ones."""
    return [
        _aligned(column, attribute) for column, attribute in zip(given, attributes, strict=True)
    ]


def _aligned(given: Column, attribute: Column) -> Column:
    if attribute.is_numeric:
        if given.is_numeric:
            return given
        absent = (*BLANKS, *NO_NUMBER)
        numbers = [
            np.nan if folded(v) in absent else read_number(attribute.name, v) for v in given.domain
        ]
        return Column(attribute.name, np.array([*numbers, np.nan])[given.data])
    known = attribute.domain
    if given.is_numeric:  # 1.50 may have been a name there, and read as a number here
        spelled = {number_text(n): v for v in known[:1000] for n in readings(v).values()}
        given = as_nominal(given)
        given = replace(given, values=tuple(spelled.get(value, value) for value in given.domain))
    exact = set(known)
    meant = (v if v in exact else match(v, known[:1000]) or v for v in given.domain)
    return replace(given.respelled(meant, known), name=attribute.name)


def unseen_values(columns: Sequence[Column], attributes: Sequence[Column]) -> list[str]:
    pairs = zip(columns, attributes, strict=True)
    return [f"{a.name} = {brief(value)}" for c, a in pairs for value in c.domain[len(a.domain) :]]
