"""Spreadsheets: xlsx, ods and xls. Formulas are never run; their saved results are read."""

import re
import zipfile
import zlib
from datetime import datetime
from pathlib import Path
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook

from learners.remarks import Remark, brief, fault, listing
from learners.tables import limits
from learners.tables.sheet import Sheet

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_workbook(path: Path, wanted: str | None) -> Sheet:
    try:
        if zipfile.is_zipfile(path):
            _check_unpacked_size(path)
        with path.open("rb") as file:
            book = CalamineWorkbook.from_filelike(file)
        names = book.sheet_names
        if wanted is not None and wanted not in names:
            raise fault("no_sheet", name=brief(wanted), sheets=listing(names))
        for name in names if wanted is None else [wanted]:
            page = book.get_sheet_by_name(name, load_merged_cells=False)
            if wanted or min(page.height, page.width) > 1:
                break
        else:
            raise fault("empty")
        limits.check_shape(page.height, page.width, limits.MAX_WORKBOOK_CELLS)
        rows = [[c if isinstance(c, str) else _text(c) for c in row] for row in page.to_python()]
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        expat.ExpatError,
        EOFError,
        RuntimeError,
    ) as error:
        raise fault("bad_workbook", cause=brief(str(error))) from None
    first = page.start[0] + 1 if page.start else 1
    sheet = Sheet.of(rows, range(first, first + len(rows)))
    sheet.found["sheet"], sheet.sheets = name, tuple(names)
    if others := [other for other in names if other != name and not wanted]:
        facts = {"name": brief(name), "others": listing(others)}
        sheet.remarks.append(Remark("sheet", facts, (("sheet", others[0]),)))
    return sheet


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"  # as many digits as a spreadsheet shows
    if isinstance(cell, bool):
        return str(cell).upper()
    return str(cell).removesuffix(" 00:00:00") if isinstance(cell, datetime) else str(cell)


def _check_unpacked_size(path: Path) -> None:
    """The parser lays every cell out in memory, and ends the process if they do not fit."""
    with zipfile.ZipFile(path) as archive:
        limits.check_bytes(sum(entry.file_size for entry in archive.infolist()))
        names = archive.namelist()
        if "content.xml" in names:
            _OdsExtent().check(archive.read("content.xml"))
        elif "xl/workbook.xml" in names:
            _check_xlsx([archive.read(name) for name in names if name.startswith("xl/")])
        else:
            raise fault("binary")


def _check_xlsx(parts: list[bytes]) -> None:
    shared = [len(item) for part in parts for item in re.split(rb"<(?:\w+:)?si[ >/]", part)[1:]]
    text = 0
    for part in parts:
        letters = set(re.findall(rb"""\sr\s*=\s*["']([A-Za-z]+)\d""", part))
        rows = set(re.findall(rb"""\sr\s*=\s*["'][A-Za-z]*(\d{1,12})""", part))
        # Letters count in base 26, and int() reads them as 10 to 35.
        columns = (
            sum((int(chr(c), 36) - 9) * 26**i for i, c in enumerate(name[:-9:-1]))
            for name in letters
        )
        limits.check_shape(
            max(map(int, rows), default=0), max(columns, default=0), limits.MAX_WORKBOOK_CELLS
        )
        if max(shared, default=0) * len(part) // 20 > limits.MAX_BYTES:  # else no sum could pass it
            uses = map(int, re.findall(rb"""t=["']s["'][^<]*<[\w:]*v>(\d{1,9})""", part))
            text += sum(shared[use] for use in uses if use < len(shared))
    limits.check_bytes(text)


class _OdsExtent:
    """In ods, one cell or row may stand for any number of copies. Empty ones cost nothing."""

    def __init__(self) -> None:
        self.row = self.column = self.width = self.text = 0
        self.rows = self.columns = 1  # how often the current row and cell repeat

    def check(self, content: bytes) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = lambda text: self._filled(len(text))
        parser.Parse(content, True)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        def times(name: str) -> int:
            text = attributes.get(name, "1")
            return int(text[:18]) if text.isascii() and text.isdigit() else 1

        if tag == "table:table":
            self.row = self.width = 0
        elif tag == "table:table-row":
            self.rows, self.column = times("table:number-rows-repeated"), 0
            self.row += self.rows
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            self.columns = times("table:number-columns-repeated")
            self.column += self.columns
            if values := [text for name, text in attributes.items() if name.startswith("office:")]:
                self._filled(sum(map(len, values)))
        elif tag == "text:s":
            self._filled(times("text:c"))

    def _filled(self, length: int) -> None:
        self.width = max(self.width, self.column)
        self.text += length * self.rows * self.columns
        limits.check_shape(self.row, self.width, limits.MAX_WORKBOOK_CELLS)
        limits.check_bytes(self.text)
