"""Turns a column of text into a nominal or a numeric `Column`, saying what was decided."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

import numpy as np
import pyarrow.compute as pc

from learners.arrays import Ints
from learners.remarks import Remark, brief, fault, listing
from learners.tables.numbers import parse_numbers, readings, sample_of
from learners.tables.sheet import Heading
from learners.tables.table import MISSING, Column, number_text
from learners.tables.texts import Texts, as_array
from learners.tables.vocabulary import BLANKS, folded, is_code, match, polarity, tidy

_TIDY = r"^[\pL\pN_.-]+( [\pL\pN]+)*$"


@dataclass
class ColumnReader:
    heading: Heading
    texts: Texts
    lines: Ints
    remarks: list[Remark] = field(default_factory=list)

    def __post_init__(self) -> None:
        cells = sample_of(self.texts) if self.heading.values is None else []
        self.sample = {cell: readings(cell) for cell in cells[:: 1 + len(cells) // 100]}
        numbers = sum(map(bool, self.sample.values()))
        self.looks_numeric = numbers > 0 and 2 * numbers > len(self.sample)

    def decimals(self) -> set[str]:
        """The decimal marks that some cell can only be read with."""
        cells = self.sample.values() if self.looks_numeric else ()
        return {decimal for meanings in cells if len(meanings) == 1 for decimal in meanings}

    def two_faced(self) -> str | None:
        """A cell such as 1,234, in a column that does not show which way to read it."""
        cells = self.sample if self.looks_numeric and not self.decimals() else {}
        return next(
            (cell for cell, meanings in cells.items() if len({*meanings.values()}) > 1), None
        )

    def numeric(self, decimal: str, insist: bool) -> Column | None:
        """The column as numbers, or None if it holds too many words for that."""
        name, numbers = self.heading.name, parse_numbers(self.texts, decimal)
        if len(numbers.strays):
            row = int(numbers.strays[0])
            facts = {
                "line": self.lines[row],
                "text": brief(self.texts[row]),
                "count": len(numbers.strays),
            }
            if insist and self.heading.numeric:
                raise fault("not_a_number", column=brief(name), **facts)
            if insist:
                self._say("strays_missing", facts, "nominal")
            else:
                distinct = len(np.unique(numbers.values[:1000]))
                if distinct > 4 and len(numbers.strays) <= max(1, 0.1 * len(self.texts)):
                    self._say("mixed", facts, "numeric", "nominal", blocking=True)
                else:
                    self._say("mixed_nominal", facts, "numeric")
                return None
        if numbers.marks:
            self._say("marks", {"marks": listing(numbers.marks)}, "nominal")
        return Column(name, numbers.values)

    def nominal(self, keep_case: bool = False, merge_case: bool = False) -> Column:
        coded = pc.dictionary_encode(self.texts.entries).combine_chunks()
        codes, texts = self.texts.spread(as_array(coded.indices)), coded.dictionary.to_pylist()
        # Names by the thousand that need no tidying: there are no spellings to merge.
        names = len(texts) > max(1000, len(codes) / 2) and self.heading.values is None
        if names and pc.all(pc.match_substring_regex(coded.dictionary, _TIDY)).as_py():
            return Column(self.heading.name, codes, tuple(texts))
        texts = [tidy(text) for text in texts]
        declared = self.heading.values
        if declared is not None:
            meant = self._declared(texts, codes, tuple(map(tidy, declared)))
        else:
            meant = texts if keep_case else self._merged(texts, codes, merge_case)
        return Column(self.heading.name, codes, tuple(texts)).respelled(
            ("?" if text in BLANKS else text for text in meant),
            list(dict.fromkeys(tidy(value) for value in declared or () if value not in BLANKS)),
        )

    def _declared(self, texts: list[str], codes: Ints, values: tuple[str, ...]) -> list[str]:
        known, meant = {*values, *BLANKS}, []
        for code, text in enumerate(texts):
            value = text if text in known else match(text, values)
            if value is None:
                line, column = self.lines[np.argmax(codes == code)], brief(self.heading.name)
                raise fault(
                    "undeclared",
                    line=line,
                    text=brief(text),
                    column=column,
                    values=listing(values),
                )
            meant.append(value)
        return meant

    def _merged(self, texts: list[str], codes: Ints, codes_too: bool) -> list[str]:
        """Spell each value as most of its cells do."""
        words = [folded(text).removesuffix(".") or text for text in texts]
        if len(set(words)) == len(words):
            return texts
        spellings: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(int))
        for word, text, count in zip(words, texts, np.bincount(codes).tolist(), strict=True):
            spellings[word][text] += count
        words = [word for word in spellings if word not in BLANKS]
        yes_no = len(words) == 2 and {polarity(word) for word in words} == {True, False}
        meant: dict[str, str] = {}
        merged: list[str] = []
        apart: list[str] = []
        for word, counts in spellings.items():
            if len(counts) > 1 and word not in BLANKS:
                is_one = codes_too or yes_no or not is_code(word)
                (merged if is_one else apart).append(" / ".join(counts))
                if is_one:
                    meant |= dict.fromkeys(counts, max(counts, key=counts.__getitem__))
        if merged:
            self._say("merged", {"values": listing(merged, 3)}, "keep_case")
        if apart:
            self._say("apart", {"values": listing(apart, 3)}, "merge_case")
        return [meant.get(text, text) for text in texts]

    def _say(
        self, kind: str, facts: dict[str, object], *options: str, blocking: bool = False
    ) -> None:
        name = self.heading.name
        choices = tuple((option, name) for option in options)
        self.remarks.append(Remark(kind, {"column": brief(name), **facts}, choices, blocking))


def as_nominal(column: Column) -> Column:
    """A numeric column with each number as a value, in the order that they are first seen."""
    if not column.is_numeric:
        return column
    numbers, first, codes = np.unique(column.data, return_index=True, return_inverse=True)
    order = [place for place in np.argsort(first).tolist() if not np.isnan(numbers[place])]
    places = np.full(len(numbers), MISSING, np.int32)
    places[order] = np.arange(len(order))
    return replace(column, data=places[codes], values=tuple(number_text(numbers[p]) for p in order))
