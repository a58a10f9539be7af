"""Weka's ARFF, dense or sparse."""

import re
from collections.abc import Iterable

from learners.remarks import InputError, Remark, brief, fault
from learners.tables import limits
from learners.tables.sheet import Heading, Sheet
from learners.tables.table import UNKNOWN

SIGNATURE = re.compile(r"(\s*%.*\n)*+\s*@(relation|attribute)\b", re.IGNORECASE)
_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
# A quotation mark counts only where a value starts, so O'Brien opens nothing.
_BEFORE_COMMENT = re.compile(rf"(?:(?<![^\s,{{])(?:{_QUOTED})|[^%])*+")
_CELL = re.compile(rf" *({_QUOTED}|[^,\t]*) *(?:\t*,\s*|\t\s*)")
_WEIGHT = re.compile(r"\{\s*(\d[\d.eE+-]*|\.\d+)\s*\}$")
_SPARSE_CELL = re.compile(rf"\s*(\d{{1,9}})\s+({_QUOTED}|[^,\t]+)\s*(?:[,\t]|$)")
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]+)\s*(.+)", re.IGNORECASE)


def read_arff(file: Iterable[str]) -> Sheet:
    numbered = ((number, _without_comment(line)) for number, line in enumerate(file, start=1))
    statements = ((number, line) for number, line in numbered if line)
    headings: list[Heading] = []
    for number, line in statements:
        if line.lower().startswith("@data"):
            break
        if not line.lower().startswith("@relation"):
            headings.append(_heading(line, number))
            limits.check_shape(0, len(headings))
    zeros = [_left_out(heading) for heading in headings]
    rows, lines, weighted = [], [], []
    for number, line in statements:
        line, weight = _without_weight(line)
        rows.append(_sparse(line, zeros, number) if line.startswith("{") else _cells(line))
        lines.append(number)
        if weight and not re.fullmatch(r"1(\.0*)?", weight):
            weighted.append(number)
        if len(rows[-1]) != len(headings):
            raise fault("ragged", line=number, count=len(rows[-1]), width=len(headings))
        limits.check_shape(len(rows), len(headings), limits.MAX_WORKBOOK_CELLS)
    if not rows:
        raise fault("no_rows")
    sheet = Sheet.of(rows, lines)
    sheet.headings = tuple(headings)
    if weighted:
        sheet.remarks.append(Remark("weights", {"line": weighted[0]}))
    return sheet


def _without_comment(line: str) -> str:
    code = _BEFORE_COMMENT.match(line) if "%" in line else None
    return (code[0] if code else line).strip()


def _without_weight(line: str) -> tuple[str, str | None]:
    """A row or an attribute may end in a weight, such as {5}."""
    found = _WEIGHT.search(line) if line.endswith("}") else None
    if not found or not found.start():
        return line, None
    return line[: found.start()].rstrip().removesuffix(",").rstrip(), found[1]


def _heading(line: str, number: int) -> Heading:
    if found := _ATTRIBUTE.fullmatch(line):
        name, kind = _unquoted(found[1]), _without_weight(found[2])[0]
        if kind.startswith("{") and "}" in kind:
            values = map(str.strip, _cells(kind[1 : kind.rindex("}")]))
            return Heading(name, tuple(filter(None, values)))
        if re.match(r"(numeric|real|integer)\b", kind, re.IGNORECASE):
            return Heading(name, numeric=True)
        if re.match(r"(string|date)\b", kind, re.IGNORECASE):
            return Heading(name, numeric=False)
        if kind.lower() == "relational":
            raise fault("relational", line=number, column=brief(name))
    raise _unreadable(line, number)


def _cells(text: str) -> list[str]:
    if "'" not in text and '"' not in text and "\t" not in text:
        return text.split(",")
    return [_unquoted(cell.strip()) for cell in _CELL.findall(text.strip() + ",")]


def _left_out(heading: Heading) -> str:
    """A sparse row leaves out zeros, and a nominal attribute's first value is its zero."""
    return heading.values[0] if heading.values else "0" if heading.numeric else UNKNOWN


def _sparse(line: str, zeros: list[str], number: int) -> list[str]:
    if not line.endswith("}"):
        raise _unreadable(line, number)
    row, text, done = zeros.copy(), line[1:-1].strip(), 0
    while done < len(text):
        found = _SPARSE_CELL.match(text, done)
        if not found or int(found[1]) >= len(row):
            raise _unreadable(line, number)
        row[int(found[1])], done = _unquoted(found[2].strip()), found.end()
    return row


def _unquoted(text: str) -> str:
    if len(text) < 2 or text[0] != text[-1] or text[0] not in "'\"":
        return text
    if "\\" not in text:
        return text[1:-1]
    return re.sub(r"\\(.)", lambda found: " " if found[1] in "nrt" else found[1], text[1:-1])


def _unreadable(line: str, number: int) -> InputError:
    return fault("arff", line=number, text=brief(line))
