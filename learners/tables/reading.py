"""Opens a table, whatever its format.

>>> read_table("playtennis")
<Table PlayTennis: 14 rows; Outlook, Temperature, Humidity, Wind → PlayTennis>
"""

import codecs
import io
import re
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, TextIO

import chardet

from learners.remarks import InputError, Remark, brief, fault
from learners.tables import arff, built_in, limits, workbooks
from learners.tables.choices import ENCODINGS, SEPARATORS, Choices
from learners.tables.delimited import read_delimited
from learners.tables.layout import find_layout
from learners.tables.meaning import make_table
from learners.tables.own_format import Declared, as_declared, read_own_format
from learners.tables.sheet import Progress, Sheet
from learners.tables.table import Table
from learners.tables.vocabulary import tidy

_DETECTED = (*ENCODINGS, "ascii", "utf-8-sig", "utf-16-le", "utf-16-be", "utf-32")
_OWN_FORMAT = re.compile(r"^columns:", re.MULTILINE)
_SAMPLE, _START = 2**18, 2**10  # bytes
_PARSING_SHARE = 0.6  # of the time that reading takes


@dataclass(frozen=True)
class Reading:
    table: Table
    remarks: tuple[Remark, ...] = ()
    found: Choices = Choices()  # what was settled about the file as a whole, chosen or not
    sheets: tuple[str, ...] = ()
    declares_all: bool = False  # the file left nothing to guess

    @property
    def doubts(self) -> list[Remark]:
        return [remark for remark in self.remarks if remark.blocking]


def read_table(source: str | Path, **choices: Any) -> Table:
    """A file, or a built-in table by name. The keywords are those of `Choices`."""
    reading = read(source, Choices(**choices))
    if reading.doubts:
        raise InputError(reading.doubts[0])
    return reading.table


def read(source: str | Path, choices: Choices = Choices(), progress: Progress = bool) -> Reading:
    path = Path(source)
    try:
        if isinstance(source, str) and built_in.knows(source) and not path.is_file():
            return read_text(built_in.text_of(source), choices)
        if not path.exists():
            raise fault("no_file", names=", ".join(built_in.NAMES))
        if not path.is_file():
            raise fault("not_a_file")
        limits.check_bytes(size := path.stat().st_size)
        with path.open("rb") as file:
            start = file.read(_START)
            telling = _telling_bytes(file, start)
        if start.startswith(workbooks.SIGNATURES):
            return _interpret(
                workbooks.read_workbook(path, choices.sheet), None, path.stem, choices, progress
            )
        encoding = (
            choices.encoding
            or chardet.detect(telling, include_encodings=_DETECTED, max_bytes=_SAMPLE)["encoding"]
        )
        if encoding is None:
            raise fault("binary")
        with path.open(encoding=encoding) as text:
            reading = _read(text, size, path.name, choices, progress)
    except OSError as error:
        raise fault("unreadable", cause=error.strerror or error) from None
    except (UnicodeError, LookupError) as error:
        if isinstance(error, IndexError | KeyError):
            raise
        raise fault("encoding", encoding=brief(encoding or "")) from None
    name = codecs.lookup(encoding).name
    remarks = reading.remarks
    if not choices.encoding and not name.startswith(("utf", "ascii")):
        remarks = (Remark("encoded", {"encoding": name}, (("encoding", "utf-8"),)), *remarks)
    return replace(reading, remarks=remarks, found=replace(reading.found, encoding=name))


def _telling_bytes(file: BinaryIO, start: bytes) -> bytes:
    """Where the text first goes beyond ASCII, which may be far down, or else how it starts."""
    file.seek(0)
    for block in iter(partial(file.read, _SAMPLE), b""):
        if not block.isascii():
            place = len(block) - len(block.lstrip(bytes(range(128))))
            return block[max(0, place - 64) // 4 * 4 :] + file.read(4096)
    return start


def read_text(
    text: str, choices: Choices = Choices(), name: str = "", progress: Progress = bool
) -> Reading:
    """A table that is already text, such as cells copied from a spreadsheet."""
    limits.check_bytes(len(text))
    return _read(io.StringIO(text, newline=None), len(text), name, choices, progress)


def _read(file: TextIO, size: int, name: str, choices: Choices, progress: Progress) -> Reading:
    if choices.separator not in (None, *SEPARATORS):
        raise ValueError(f"separator must be one of {', '.join(SEPARATORS)}")
    start = file.read(2**16)
    file.seek(0)
    file.read(start.startswith("\ufeff"))
    start, path, declared = start.lstrip("\ufeff"), Path(name), None
    if not start.strip():
        raise fault("empty")
    if path.suffix.lower() in (".yaml", ".yml") or _OWN_FORMAT.search(start):
        sheet, declared = read_own_format(file.read())
    elif arff.SIGNATURE.match(start) or path.suffix.lower() == ".arff":
        sheet = arff.read_arff(file)
    else:
        sheet = read_delimited(
            file, size, choices.separator, lambda share: progress(share * _PARSING_SHARE)
        )
    return _interpret(sheet, declared, path.stem, choices, progress)


def _interpret(
    sheet: Sheet, declared: Declared | None, name: str, choices: Choices, progress: Progress
) -> Reading:
    if declared:
        same_target = choices.target in (None, declared.target)
        positive = choices.positive or (declared.positive if same_target else None)
        choices = replace(choices, target=choices.target or declared.target, positive=positive)
    remarks = list(sheet.remarks)
    layout = find_layout(sheet, choices, remarks)
    sheet.columns.clear()  # the layout has them now
    table, decimal = make_table(
        layout,
        choices,
        remarks,
        lambda share: progress(_PARSING_SHARE + share * (1 - _PARSING_SHARE)),
    )
    table = replace(table, name=tidy(name))
    found: dict[str, Any] = {**sheet.found, "decimal": decimal}
    if sheet.headings is None:
        found |= {"header": layout.header, "title_rows": layout.title_rows}
    table = as_declared(table, declared) if declared else table
    certain = bool(declared) and not any(remark.options for remark in remarks)
    return Reading(table, tuple(remarks), Choices(**found), sheet.sheets, certain)
