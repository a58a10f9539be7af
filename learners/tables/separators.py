"""Finds what separates the cells of a text: whatever gives most rows the same number of them.

General sniffers are thrown by what teachers' files have: titles, ragged spacing, decimal commas.
"""

import csv
import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from learners.tables.choices import SEPARATORS

_SPACING = {"gaps": r"[ \u3000]*\t[\t \u3000]*| {2,}|\u3000+", "spaces": r"[\t \u3000]+"}
_UNIT = "\x1f"  # stands in for a separator that is not one ASCII character
_SAMPLE_LINES = 200


@dataclass(frozen=True)
class Dialect:
    separator: str
    quote: str = '"'

    @cached_property
    def delimiter(self) -> str:
        character = SEPARATORS[self.separator]
        return character if character.isascii() and self.separator not in _SPACING else _UNIT

    def regular(self, text: str) -> str:
        """The text as a CSV parser needs it: one delimiter, and no padding before a quote."""
        q, delimiter = self.quote, self.delimiter
        if delimiter == _UNIT:
            gap = _SPACING.get(self.separator, SEPARATORS[self.separator])
            text = "\n".join(line.strip(" \t\u3000") for line in text.split("\n"))
            if q not in text:
                return re.sub(gap, _UNIT, text)
            quoted = rf"(?<![^\s，]){q}[^{q}\n]*(?:{q}{q}[^{q}\n]*)*{q}"
            text = re.sub(rf"({quoted})|{gap}", lambda found: found[1] or _UNIT, text)
        if q not in text or f" {q}" not in text:
            return text
        opening = rf"(?:^|(?<={re.escape(delimiter)})) *+({q}(?:[^{q}]|{q}{q})*+{q})"
        return re.sub(opening, r"\1", text, flags=re.MULTILINE)

    def split(self, lines: list[str]) -> list[list[str]]:
        """Each regular line on its own, so that a stray quote spoils no more than its line."""
        return [
            next(csv.reader([line], delimiter=self.delimiter, quotechar=self.quote), [])
            if self.quote in line and len(line) < csv.field_size_limit()
            else line.split(self.delimiter)
            for line in lines
        ]

    def first_rows(self, sample: str) -> list[list[str]]:
        return self.split(_lines(self.regular(sample)))

    def width(self, sample: str) -> tuple[int, int]:
        """The commonest number of cells above one, and how many rows have it."""
        counts = Counter(len(row) for row in self.first_rows(sample) if len(row) > 1)
        return max(counts.items(), key=lambda item: item[::-1], default=(1, 0))


def find_dialect(sample: str, separator: str | None = None) -> Dialect:
    wrapped = {
        q: len(re.findall(rf"(?:^|[,;\t| ]){q}[^{q}\n]*{q}(?=$|[,;\t| ])", sample, re.M))
        for q in "\"'"
    }
    lines = _lines(sample)
    quote = "'" if wrapped["'"] > wrapped['"'] and 2 * wrapped["'"] >= len(lines) else '"'
    if separator:
        return Dialect(separator, quote)
    sample = "\n".join(lines)
    agreeing = {name: Dialect(name, quote).width(sample)[1] for name in SEPARATORS}
    marked = max((name for name in SEPARATORS if name not in _SPACING), key=agreeing.__getitem__)
    spaced = max(_SPACING, key=agreeing.__getitem__)
    if marked == "comma" and not re.search(r"(?<!\d),|,(?!\d)|,\d+,", "\n".join(lines[1:])):
        # Every comma may be a decimal mark.
        marked = max((spaced, "tab", "semicolon", marked), key=agreeing.__getitem__)
    # Words have spaces between them in any file, so spacing must do clearly better to win.
    margin = 1 if marked == "tab" else 2
    return Dialect(spaced if agreeing[spaced] > margin * agreeing[marked] else marked, quote)


def _lines(sample: str) -> list[str]:
    return [line for line in sample.split("\n") if line.strip()][:_SAMPLE_LINES]
