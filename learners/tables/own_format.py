"""Crownhead's YAML tables, which can declare what other formats leave to be guessed."""

import io
import re
from dataclasses import replace
from typing import TextIO

import msgspec
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import yaml

from learners.documents import Document
from learners.remarks import brief, fault
from learners.tables import limits
from learners.tables.delimited import read_delimited
from learners.tables.sheet import Heading, Sheet
from learners.tables.table import UNKNOWN, Column, Table, find_column
from learners.tables.texts import Texts
from learners.tables.vocabulary import match, tidy

FORMAT = 1
# YAML takes a bare ? within brackets for the start of a key.
_LIST_LINE = re.compile(r"^ *(-|\w+:) \[.*", re.MULTILINE)
_BARE_UNKNOWN = re.compile(r"(?<=[\[,]) *\?(?= *[,\]])")
_ROWS_AT_A_TIME = 20_000


class Declared(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    format: int = 0
    name: str = ""
    credit: str = ""
    columns: list[str | Heading]
    target: str | None = None
    positive: str | None = None
    classify: dict[str, list[str] | dict[str, str]] = {}
    off: list[int] = []  # row numbers, from 1
    unsaved: bool = False
    rows: str | list[list[str]] = ""


def read_own_format(text: str) -> tuple[Sheet, Declared]:
    text, last_rows = _without_last_rows(text)
    found = re.search(r"^format: *(\d{1,9}) *$", text, re.MULTILINE)
    if found and int(found[1]) > FORMAT:
        raise fault("newer", format=found[1])
    document = Document(
        _LIST_LINE.sub(lambda line: _BARE_UNKNOWN.sub('"?"', line[0]), text), Declared
    )
    declared = document.content
    headings = tuple(Heading(c) if isinstance(c, str) else c for c in declared.columns)
    limits.check_shape(0, len(headings))
    if not headings:
        raise document.fault("yaml", ["columns"], cause="there are no columns")
    if isinstance(declared.rows, list):
        sheet = Sheet.of(
            declared.rows, [document.line_of(["rows", n]) for n in range(len(declared.rows))]
        )
    elif last_rows or declared.rows.strip():
        sheet = _written_rows(last_rows or declared.rows, document.line_of(["rows"]))
    else:
        sheet = Sheet.of([])
    if (wrong := np.flatnonzero(sheet.lengths != len(headings))).size:
        raise fault(
            "ragged", line=sheet.lines[wrong[0]], count=sheet.lengths[wrong[0]], width=len(headings)
        )
    if not len(sheet):
        sheet.columns = [Texts.of([]) for _ in headings]
    if outside := [number for number in declared.off if not 1 <= number <= len(sheet)]:
        raise document.fault("no_row", ["off"], row=outside[0])
    sheet.headings, sheet.found = headings, {}
    return sheet, declared


def _without_last_rows(text: str) -> tuple[str, str]:
    """Rows that end the file, as they are saved, need not go through the slow YAML parser."""
    head, key, rows = text.partition("\nrows: |\n")
    if re.match(r"  \S", rows) and not re.search(r"\n(?!  |\Z)", rows):
        return head + key, rows
    return text, ""


def _written_rows(text: str, line: int) -> Sheet:
    file = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8")  # a quarter of StringIO's memory
    sheet = read_delimited(file, len(text), "comma", bool, quote='"')
    used = np.flatnonzero(~np.all([column.blank() for column in sheet.columns], axis=0))
    columns = [column.taken(used) for column in sheet.columns]
    return Sheet(columns, sheet.lengths[used], sheet.lines[used] + line)


def as_declared(table: Table, declared: Declared) -> Table:
    """The table with all that its file says besides its cells."""
    # A list follows the file's own attributes, whichever the user has since chosen to learn from.
    names = [column.name for column in table.columns]
    target = find_column(names, declared.target) if declared.target else len(names) - 1
    listed = [
        name
        for index, (name, heading) in enumerate(zip(names, declared.columns, strict=True))
        if index != target and not getattr(heading, "identifier", False)
    ]
    return replace(
        table,
        name=tidy(declared.name) or table.name,
        credit=declared.credit,
        off=frozenset(number - 1 for number in declared.off),
        instances=tuple(
            _instance(table, listed, name, cells) for name, cells in declared.classify.items()
        ),
        unsaved=declared.unsaved,
    )


def _instance(
    table: Table, listed: list[str], name: str, cells: list[str] | dict[str, str]
) -> tuple[str, dict[str, str]]:
    if isinstance(cells, list):
        listed = listed if len(cells) == len(listed) else [c.name for c in table.attributes]
        if len(cells) != len(listed):
            raise fault("instance", name=brief(name), count=len(cells), width=len(listed))
        cells = dict(zip(listed, cells, strict=True))
    names = [column.name for column in table.columns]
    columns = {table.columns[find_column(names, key)]: tidy(cell) for key, cell in cells.items()}
    return tidy(name), {c.name: match(cell, c.domain) or cell for c, cell in columns.items()}


def write_own_format(table: Table, file: TextIO) -> None:
    declared = Declared(
        format=FORMAT,
        name=table.name,
        credit=table.credit,
        columns=[_heading(column) for column in table.columns],
        target=table.labels.name,
        positive=table.positive,
        classify=dict(table.instances),
        off=[row + 1 for row in sorted(table.off)],
        unsaved=table.unsaved,
    )
    plain = msgspec.json.decode(msgspec.json.encode(declared))
    yaml.dump(
        plain, file, yaml.CSafeDumper, allow_unicode=True, sort_keys=False, default_flow_style=None
    )
    file.write("rows: |\n")
    cells = [pa.array([*map(_quoted, column.domain), UNKNOWN]) for column in table.columns]
    for start in range(0, len(table), _ROWS_AT_A_TIME):
        part = []
        for column, texts in zip(table.columns, cells, strict=True):
            data = column.data[start : start + _ROWS_AT_A_TIME]
            if column.is_numeric:
                part.append(pc.if_else(np.isnan(data), UNKNOWN, pc.cast(data, pa.string())))
            else:
                part.append(texts.take(data % len(texts)))  # MISSING wraps round to the last
        file.writelines(
            f"  {row}\n" for row in pc.binary_join_element_wise(*part, ", ").to_pylist()
        )


def _heading(column: Column) -> Heading:
    # Listing a million names would say nothing that the rows do not.
    listed = not column.is_numeric and (column.declared or len(column.domain) <= 1000)
    numeric = None if listed else column.is_numeric
    return Heading(column.name, column.values if listed else None, numeric, column.set_aside)


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"' if re.search(r'[,"]|^[\[{<]', text) else text
