"""Delimited text, parsed a few megabytes at a time."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TextIO

import numpy as np
import pyarrow as pa
import pyarrow.csv as arrow_csv

from learners.remarks import fault
from learners.tables import limits
from learners.tables.separators import Dialect, find_dialect
from learners.tables.sheet import Progress, Sheet
from learners.tables.texts import Texts, plain, trimmed

_CHUNK = 2**21  # characters, for every 200 columns
_THREADS = 2
_SAMPLE = 2**17
_LINES_IN_A_CELL = 100


def read_delimited(
    file: TextIO, size: int, separator: str | None, progress: Progress, quote: str | None = None
) -> Sheet:
    """`size` is roughly the number of characters, for progress."""
    sample = file.read(_SAMPLE) + _line(file)
    if re.match(r"\s*(\[\s*[\[({]|\{\s*\"|<[!?a-zA-Z][^\n,]*>)", sample):
        raise fault("not_a_table")
    dialect = Dialect(separator, quote) if separator and quote else find_dialect(sample, separator)
    width = dialect.width(sample)[0]
    types = _column_types(sample, dialect, width)
    parts: list[Sheet] = []
    parsing: deque[Future[Sheet]] = deque()
    done = lines = 0
    with ThreadPoolExecutor(_THREADS) as pool:
        for chunk in _chunks(file, sample, dialect.quote, _CHUNK * (1 + width // 200)):
            text = dialect.regular(chunk)
            data = text.encode()
            count = int(np.count_nonzero(np.frombuffer(data, np.uint8) == ord("\n")))
            limits.check_shape(lines + count, max(width, len(parts[-1].columns) if parts else 0))
            parsing.append(
                pool.submit(_parse, text, data, dialect, types, range(lines, lines + count))
            )
            lines, done = lines + count, done + len(chunk)
            if len(parsing) > _THREADS:
                parts.append(parsing.popleft().result())
            progress(min(1, done / max(1, size)))
        parts += [future.result() for future in parsing]
    if not parts:
        raise fault("empty")
    sheet = _stacked(parts)
    sheet.found["separator"] = dialect.separator
    return sheet


def _column_types(sample: str, dialect: Dialect, width: int) -> dict[str, pa.DataType]:
    """A column that starts by repeating itself is encoded as it is parsed, to spare memory."""
    rows = [row for row in dialect.first_rows(sample) if len(row) == width]
    encoded = pa.dictionary(pa.int32(), pa.string())
    return {
        str(column): encoded if 4 * len({row[column] for row in rows}) < len(rows) else pa.string()
        for column in range(width)
    }


def _line(file: TextIO) -> str:
    line = file.readline(limits.MAX_LINE)
    if len(line) == limits.MAX_LINE:
        raise fault("long_line", limit=limits.MAX_LINE)
    return line


def _chunks(file: TextIO, first: str, quote: str, size: int) -> Iterator[str]:
    chunk = first
    while chunk:
        if "\0" in chunk:
            raise fault("binary")
        is_open = quote in chunk and chunk.count(quote) % 2
        for _ in range(_LINES_IN_A_CELL):  # a quoted cell may go on over the line's end
            if not is_open:
                break
            line = _line(file)
            chunk, is_open = chunk + line, (is_open + line.count(quote)) % 2
        yield chunk if chunk.endswith("\n") else chunk + "\n"
        chunk = file.read(size) + _line(file)


def _parse(
    text: str, data: bytes, dialect: Dialect, types: dict[str, pa.DataType], lines: range
) -> Sheet:
    """Arrow takes the rows of the usual width, and hands over the rest to be put back in place."""
    odd: dict[int, str] = {}

    def set_apart(row: arrow_csv.InvalidRow) -> str:
        odd[row.number - 1] = row.text
        return "skip"

    names, width = list(types), len(types)
    parsed = arrow_csv.read_csv(
        pa.BufferReader(data),
        arrow_csv.ReadOptions(use_threads=False, block_size=len(data) + 1, column_names=names),
        arrow_csv.ParseOptions(
            delimiter=dialect.delimiter,
            quote_char=dialect.quote,
            newlines_in_values=True,
            ignore_empty_lines=False,
            invalid_row_handler=set_apart,
        ),
        arrow_csv.ConvertOptions(column_types=types, check_utf8=False),
    )
    count = parsed.num_rows + len(odd)
    places = np.delete(np.arange(count), list(odd))
    bare = text.isascii() and not any(
        sign in text for sign in " \t\f\v\"'".replace(dialect.delimiter, "")
    )
    columns = [Texts(c.chunks if bare else map(trimmed, c.chunks)) for c in parsed.columns]
    sheet = Sheet(columns, np.full(len(places), width), places)
    if odd:
        sheet = _stacked([sheet, Sheet.of(dialect.split(list(odd.values())), list(odd))])
        order = np.argsort(sheet.lines)
        whole = (pa.concat_arrays([*map(plain, column.pieces)]) for column in sheet.columns)
        columns = [Texts([cells.take(order)]) for cells in whole]
        sheet = Sheet(columns, sheet.lengths[order], sheet.lines[order])
    if count != len(lines) or (dialect.quote in text and text.count(dialect.quote) % 2):
        sheet.lines = _true_lines(text, dialect, width, lines.start)[:count]
    sheet.lines = sheet.lines + lines.start + 1
    return sheet


def _true_lines(text: str, dialect: Dialect, width: int, lines_before: int) -> np.ndarray:
    """Where each row starts, when cells span lines. A cell of whole rows means a stray quote."""
    lines = [line + "\n" for line in text.split("\n")[:-1]]
    reader = csv.reader(lines, delimiter=dialect.delimiter, quotechar=dialect.quote)
    starts = [0]
    try:
        for row in reader:
            later_lines = (line for cell in row for line in cell.split("\n")[1:])
            if any(line.count(dialect.delimiter) >= max(1, width - 1) for line in later_lines):
                raise csv.Error
            starts.append(reader.line_num)
    except csv.Error:
        raise fault("open_quote", line=lines_before + starts[-1] + 1) from None
    return np.array(starts)


def _stacked(parts: list[Sheet]) -> Sheet:
    def pieces(part: Sheet, column: int) -> list[pa.Array]:
        present = column < len(part.columns)
        return part.columns[column].pieces if present else [pa.repeat("", len(part))]

    width = max(len(part.columns) for part in parts)
    limits.check_shape(sum(map(len, parts)), width)
    columns = [
        Texts(piece for part in parts for piece in pieces(part, column)) for column in range(width)
    ]
    lengths = np.concatenate([part.lengths for part in parts])
    return Sheet(columns, lengths, np.concatenate([part.lines for part in parts]))
