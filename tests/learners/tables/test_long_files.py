"""A long file is parsed in pieces, some of them encoded, and none of that may show."""

import io
import random

import pytest

from learners.tables import delimited
from learners.tables.own_format import write_own_format
from learners.tables.reading import read_text

NAMES = ["Id", "Sky", "Age", "Size", "Late", "Go"]


@pytest.mark.parametrize("separator", [",", " ; "])
def test_every_cell_and_the_order_of_values(monkeypatch, separator):
    monkeypatch.setattr(delimited, "_SAMPLE", 3000)
    monkeypatch.setattr(delimited, "_CHUNK", 1000)
    dice = random.Random(0)
    rows = [
        [
            f"D{row}",
            dice.choice(["Sunny", "Rain", "?", "Snow" if row > 400 else "Rain"]),
            dice.choice(["20", "30", "?"]),
            f"{dice.randrange(999)}.5",
            f"w{row % 2 if row < 300 else row}",
            dice.choice(["Yes", "No"]),
        ]
        for row in range(600)
    ]
    lines = [separator.join(row) for row in [NAMES, *rows]]
    lines[500:500] = [lines[0]]
    lines[200:200] = ["# a comment", ""]
    table = read_text("\n".join(["A title", *lines])).table
    saved = io.StringIO()
    write_own_format(table, saved)
    for each in table, read_text(saved.getvalue()).table:
        assert [column.name for column in each.columns] == NAMES
        assert [column.name for column in each.columns if column.is_numeric] == ["Age", "Size"]
        for column, cells in zip(each.columns, zip(*rows, strict=True), strict=True):
            assert column.texts() == list(cells)
            assert column.values in (None, tuple(c for c in dict.fromkeys(cells) if c != "?"))
