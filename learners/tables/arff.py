"""Weka's ARFF, dense or sparse."""

import re
from collections.abc import Iterable

from learners.remarks import brief, fault
from learners.tables import limits
from learners.tables.sheet import Heading, Sheet

SIGNATURE = re.compile(r"(\s*%.*\n)*+\s*@(relation|attribute)\b", re.IGNORECASE)
_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_CELL = re.compile(rf"\s*({_QUOTED}|[^,\t]*)\s*?(?:[,\t]|(%.*)?$)")
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]+)\s*(.+)", re.IGNORECASE)


def read_arff(file: Iterable[str]) -> Sheet:
    headings: list[Heading] = []
    rows, lines, in_data = [], [], False
    for number, line in enumerate(map(str.strip, file), start=1):
        if not line or line.startswith("%"):
            continue
        if in_data:
            rows.append(_sparse(line, headings, number) if line[0] == "{" else _cells(line))
            lines.append(number)
            if len(rows[-1]) != len(headings):
                raise fault("ragged", line=number, count=len(rows[-1]), width=len(headings))
        elif line.lower().startswith("@data"):
            in_data = True
        elif not line.lower().startswith("@relation"):
            headings.append(_heading(line, number))
        limits.check_shape(len(rows), len(headings), limits.MAX_WORKBOOK_CELLS)
    if not rows:
        raise fault("no_rows")
    sheet = Sheet.of(rows, lines)
    sheet.headings = tuple(headings)
    return sheet


def _heading(line: str, number: int) -> Heading:
    if found := _ATTRIBUTE.fullmatch(line):
        name, kind = _unquoted(found[1]), found[2]
        if kind.startswith("{") and "}" in kind:
            return Heading(
                name, tuple(value for value in _cells(kind[1 : kind.rindex("}")]) if value)
            )
        if re.match(r"(numeric|real|integer)\b", kind, re.IGNORECASE):
            return Heading(name, numeric=True)
        if re.match(r"(string|date)\b", kind, re.IGNORECASE):
            return Heading(name, numeric=False)
    raise fault("arff", line=number, text=brief(line))


def _cells(text: str) -> list[str]:
    cells, place = [], 0
    while found := _CELL.match(text, place):
        cell, place = found[1].strip(), found.end()
        comment = cell[:1] not in "'\"" and re.search(r"\s%", cell)
        cells.append(cell[: comment.start()] if comment else _unquoted(cell))
        if comment or found[2] or (place == len(text) and not found[0].endswith(",")):
            break
    return cells


def _sparse(line: str, headings: list[Heading], number: int) -> list[str]:
    row = [heading.values[0] if heading.values else "0" for heading in headings]
    for place, cell in re.findall(rf"(\d{{1,9}})\s+({_QUOTED}|[^,}}]+)", line):
        if int(place) >= len(row):
            raise fault("arff", line=number, text=brief(line))
        row[int(place)] = _unquoted(cell.strip())
    return row


def _unquoted(text: str) -> str:
    if len(text) < 2 or text[0] != text[-1] or text[0] not in "'\"":
        return text
    inside = text[1:-1]
    return (
        re.sub(r"\\(.)", lambda m: " " if m[1] in "nrt" else m[1], inside)
        if "\\" in inside
        else inside
    )
