"""Finds the table within a sheet: its header and rows, apart from titles, notes and empty space."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import takewhile

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from learners.arrays import Ints
from learners.remarks import Remark, brief, fault, listing
from learners.tables.choices import Choices
from learners.tables.header import ROWS_TO_COMPARE, header_evidence
from learners.tables.sheet import Heading, Sheet
from learners.tables.texts import Texts
from learners.tables.vocabulary import TOTALS, folded, polarity, tidy

_MOST_TITLE_ROWS = 50
_ASIDE_STARTS = (b"#", b"/", b"%", b":", b"=")


@dataclass(frozen=True)
class Layout:
    headings: tuple[Heading, ...]  # a name is empty where the file gives none
    columns: list[Texts]
    lines: Ints
    title_rows: int = 0
    header: bool = True


def find_layout(sheet: Sheet, choices: Choices, remarks: list[Remark]) -> Layout:
    if sheet.headings is not None:
        return Layout(sheet.headings, list(sheet.columns), sheet.lines)
    filled = np.full(len(sheet), len(sheet.columns), np.int16)
    for column in sheet.columns:
        filled -= column.blank()
    rows = np.flatnonzero(filled)
    if len(rows) == 0:
        raise fault("empty")
    if filled.max() == 1:
        raise fault("one_column")
    finder = _Finder(sheet, filled, rows, remarks)
    title_rows = finder.drop_title(choices)
    names = finder.take_header(choices)
    if not choices.all_rows:
        finder.drop_asides(names)
    return finder.layout(names, title_rows)


class _Finder:
    def __init__(self, sheet: Sheet, filled: np.ndarray, rows: Ints, remarks: list[Remark]) -> None:
        self.sheet, self.filled, self.rows, self.remarks = sheet, filled, rows, remarks
        several = rows[filled[rows] > 1]
        counts = np.bincount(sheet.lengths[several])
        self.width = int(np.flatnonzero(counts == counts.max())[-1])
        self.usual = float(np.median(filled[several]))
        self.spaced = sheet.found.get("separator") in ("spaces", "gaps")
        self._evidence = cache(self._weigh_header)

    def drop_title(self, choices: Choices) -> int:
        count = choices.title_rows
        if count is None:
            places = range(min(len(self.rows), _MOST_TITLE_ROWS))
            count = next((place for place in places if not self._is_title(place)), 0)
        if count:
            self._say("title", self.rows[:count], ("title_rows", 0))
        self.rows = self.rows[count:]
        return count

    def take_header(self, choices: Choices) -> list[str] | None:
        if len(self.rows) == 0:
            raise fault("no_rows")
        names, is_header = self._header_cells(0), choices.header
        if is_header is None:
            evidence = self._evidence(0) if len(self.rows) > 1 else _lone_row_evidence(names)
            is_header = evidence >= 0
            if evidence <= 0:
                kind = "header_guessed" if is_header else "no_header"
                self._say(kind, self.rows[:1], ("header", not is_header))
        if is_header:
            self.rows = self.rows[1:]
        return names if is_header else None

    def drop_asides(self, names: list[str] | None) -> None:
        """Leave out rules, comments, footnotes, totals, and more rows of headings."""
        sheet, rows = self.sheet, self.rows
        if len(rows) == 0:
            return
        first = next((c for c in sheet.columns if c[rows[0]]), sheet.columns[0])
        name = names[sheet.columns.index(first)] if names else ""
        odd_start = first.where(_starts_like_an_aside) | first.where(lambda t: pc.equal(t, name))
        suspect = (odd_start | (self.filled == 1) | (sheet.lengths != self.width))[rows]
        suspect[:1] = suspect[-3:] = True
        aside = np.zeros(len(rows), bool)
        at_foot = len(rows)  # the place from which on there are only asides
        for place in np.flatnonzero(suspect)[::-1][:10_000].tolist():
            aside[place] = self._is_aside(int(rows[place]), names, place + 1 == at_foot)
            at_foot -= aside[place] and place + 1 == at_foot
        aside[0] |= bool(names) and self._is_second_header()
        if aside.any():
            self._say("asides", rows[aside], ("all_rows", True))
            self.rows = rows[~aside]

    def layout(self, names: list[str] | None, title_rows: int) -> Layout:
        sheet, rows = self.sheet, self.rows
        if len(rows) == 0:
            raise fault("no_rows")
        headings, columns = [], []
        for index, column in enumerate(sheet.columns):
            cells, name = column.taken(rows), names[index] if names else ""
            used = cells[0] != "" or not cells.blank().all()
            if used and not name and index >= self.width:
                self._refuse(rows[~cells.blank()][0], self.width)
            if used:
                headings.append(Heading(tidy(name)))
                columns.append(cells)
                last = index
            elif name:
                self.remarks.append(Remark("empty_column", {"column": brief(name)}))
        # A row that stops short may have lost any of its cells, so the rest cannot be placed.
        if (short := rows[sheet.lengths[rows] <= min(last, self.width - 1)]).size:
            self._refuse(short[0], self.width)
        if names and last < (named := max(i for i, n in enumerate(names) if n)) >= self.width:
            self._refuse(rows[0], named + 1)
        return Layout(tuple(headings), columns, sheet.lines[rows], title_rows, names is not None)

    def _is_title(self, place: int) -> bool:
        row = int(self.rows[place])
        cells, length = self.sheet.row(row), self.sheet.lengths[row]
        if place + 1 == len(self.rows):
            return False
        if self.filled[row] == 1:
            return (
                self.usual > 2 or (cells[0] != "" and self._evidence(place + 1) > 0) or length == 1
            )
        header_follows = self._evidence(place + 1) >= 0.4 * self.usual
        if length != self.width or 2 * self.filled[row] <= self.usual:
            return header_follows or length < self.width - 1 or self._is_comment(cells)
        stands_apart = self.spaced or self.rows[place + 1] > row + 1
        return bool(header_follows and stands_apart and self._evidence(place) > 0)

    def _is_second_header(self) -> bool:
        """Units, or names in another language, over columns of numbers or of few values."""
        below = self._rows(1, ROWS_TO_COMPARE)
        row = self.sheet.row(int(self.rows[0]))
        votes = (header_evidence([c], [[b[i]] for b in below]) for i, c in enumerate(row) if c)
        units = all(re.fullmatch(r"[(\[（].*[)\]）]|-", cell) for cell in row if cell)
        if units and not all(row):
            return True
        in_favour = list(takewhile(lambda vote: vote >= 0, votes))
        return len(below) >= 3 and len(in_favour) == sum(map(bool, row)) and max(in_favour) >= 2

    def _is_aside(self, row: int, names: list[str] | None, at_foot: bool) -> bool:
        cells = self.sheet.row(row)
        texts = [cell for cell in cells if cell]
        out_of_shape = (len(texts) == 1 and self.usual > 2) or self.sheet.lengths[row] != self.width
        footnote = len(texts) == 1 or self.spaced or ":" in texts[0] or "：" in texts[0]
        return bool(
            cells == names
            or all(re.fullmatch(r":?[-=]{3,}:?", text) for text in texts)
            or (
                out_of_shape
                and (
                    self._is_comment(cells)
                    or (at_foot and footnote and not self._is_cut_short(row))
                )
            )
            or (at_foot and folded(texts[0]).rstrip(":") in TOTALS and self._is_new(row))
        )

    def _is_cut_short(self, row: int) -> bool:
        return self.spaced and not self._is_new(row)

    def _is_new(self, row: int) -> bool:
        """Whether the row starts with a text that no other row starts with."""
        column = next(column for column in self.sheet.columns if column[row])
        return bool(column.where(lambda texts: pc.equal(texts, column[row])).sum() == 1)

    @staticmethod
    def _is_comment(cells: list[str]) -> bool:
        return cells[0].startswith(("#", "//", "%"))

    def _header_cells(self, place: int) -> list[str]:
        row = int(self.rows[place])
        cells = self.sheet.row(row)
        # R writes no name over its row numbers.
        if self.sheet.lengths[row] == self.width - 1 and len(self.rows) > place + 2:
            firsts = [below[0] for below in self._rows(place + 1, ROWS_TO_COMPARE)]
            if len(set(firsts)) == len(firsts):
                return ["", *cells[:-1]]
        return cells

    def _weigh_header(self, place: int) -> float:
        return header_evidence(self._header_cells(place), self._rows(place + 1, ROWS_TO_COMPARE))

    def _rows(self, place: int, count: int) -> list[tuple[str, ...]]:
        rows = self.rows[place : place + count]
        rows = rows[self.filled[rows] > 1]
        return list(zip(*(column.cells(rows) for column in self.sheet.columns), strict=True))

    def _say(self, kind: str, rows: Ints, option: tuple[str, object]) -> None:
        text = " ".join(cell for cell in self.sheet.row(int(rows[0])) if cell)
        facts = {
            "lines": listing(self.sheet.lines[rows].tolist()),
            "count": len(rows),
            "text": brief(text),
        }
        self.remarks.append(Remark(kind, facts, (option,)))

    def _refuse(self, row: int, width: int) -> None:
        raise fault(
            "ragged", line=self.sheet.lines[row], count=self.sheet.lengths[row], width=width
        )


def _starts_like_an_aside(texts: pa.ChunkedArray) -> pa.ChunkedArray:
    return pc.is_in(pc.binary_slice(texts.cast(pa.binary()), 0, 1), pa.array(_ASIDE_STARTS))


def _lone_row_evidence(cells: list[str]) -> float:
    return -1 if polarity([cell for cell in cells if cell][-1]) is not None else 1
