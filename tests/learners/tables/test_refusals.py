import random
import zipfile

import openpyxl
import pytest

from learners.remarks import InputError
from learners.tables import limits
from learners.tables.reading import read_table

LAUGHS = "columns: [a]\nx0: &x0 [a, a, a]\n" + "".join(
    f"x{n}: &x{n} [{', '.join([f'*x{n - 1}'] * 9)}]\n" for n in range(1, 10)
)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b" \n\n,,\n", "empty"),
        (random.Random(0).randbytes(5000), "not text"),
        (b"PK\x03\x04 broken", "damaged"),
        (b"a,b\n", "no rows"),
        (b"one\ntwo\nthree\n", "one column"),
        (b"[('a', 'Y'),\n ('b', 'N')]", "program text"),
        (b"a," * 3000 + b"\n", "2,000 columns"),
        (b"a" * 2_000_000, "line is longer"),
        (LAUGHS.encode(), "expands"),
        (b"columns: &c [*c]", "expands"),
        (b"columns: " + b"[" * 100_000, "nest"),
        (b"format: 2\ncolumns: [a]", "newer"),
        (b"columns: [a, b]\n\ntraget: b", "Line 3.*traget"),
        (b"columns:\n  - a\n  - {name: b, values: [x]}\nrows: |\n  p, x\n  q, z", "Line 6: “z”"),
        (b"columns: [a, b]\nrows:\n  - [p, x]\n  - [q]", "Line 4 has 1 cell"),
    ],
    ids=range(16),
)
def test_bad_files(tmp_path, content, cause):
    (tmp_path / "t").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_table(tmp_path / "t")


def test_a_file_past_the_size_limit_is_not_read(tmp_path):
    with (tmp_path / "t.csv").open("wb") as file:
        file.truncate(limits.MAX_BYTES + 1)
    with pytest.raises(InputError, match="512 MB"):
        read_table(tmp_path / "t.csv")


def test_a_workbook_with_one_far_off_cell(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["ZZ1048576"] = "x"
    book.save(tmp_path / "t.xlsx")
    with pytest.raises(InputError, match="cells"):
        read_table(tmp_path / "t.xlsx")


def test_a_workbook_that_unpacks_past_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 2**20)
    with zipfile.ZipFile(tmp_path / "t.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " " * 2**21)
    with pytest.raises(InputError, match="unpacked"):
        read_table(tmp_path / "t.xlsx")


def test_a_workbook_that_repeats_one_long_text(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 2**20)
    with zipfile.ZipFile(tmp_path / "t.xlsx", "w") as archive:
        archive.writestr("xl/workbook.xml", "")
        archive.writestr("xl/sharedStrings.xml", f"<sst><si><t>{'x' * 30_000}</t></si></sst>")
        archive.writestr("xl/worksheets/sheet1.xml", '<c t="s"><v>0</v></c>' * 100)
    with pytest.raises(InputError, match="unpacked"):
        read_table(tmp_path / "t.xlsx")


def test_an_ods_cell_repeated_without_bound(write_ods):
    path = write_ods(
        '<table:table-row table:number-rows-repeated="1000000">'
        '<table:table-cell table:number-columns-repeated="1000" office:value-type="float" '
        'office:value="1"/></table:table-row>'
    )
    with pytest.raises(InputError, match="cells"):
        read_table(path)
