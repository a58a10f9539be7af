import csv
import io

import numpy as np
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from learners.remarks import InputError
from learners.tables.choices import Choices
from learners.tables.reading import read, read_table, read_text

ROWS = [
    ["Day", "Outlook", "Degrees", "Wind", "Play"],
    ["D1", "Sunny", "29.4", "Weak", "No"],
    ["D2", "Sunny", "26.7", "Strong", "No"],
    ["D3", "Overcast", "-1.5", "Weak", "Yes"],
    ["D4", "Light rain", "21.1", "Weak", "Yes"],
    ["D5", "Light rain", "20", "Strong", "No"],
    ["D6", "Overcast", "18.3", "Strong", "Yes"],
    ["D7", "Sunny", "22.2", "Weak", "Yes"],
]
ROLES = ["ignore", "nominal", "numeric", "nominal", "target"]


def joined(separator=",", cell=str, rows=ROWS):
    return "".join(separator.join(map(cell, row)) + "\n" for row in rows)


def cells(table):
    return [[c.name for c in table.columns], *map(table.row, range(len(table)))]


def roles(table):
    return [table.role_of(column) for column in table.columns]


def kinds(reading):
    return [remark.kind for remark in reading.remarks]


CLEAN = joined()
SAME = {
    "semicolons": joined(";"),
    "tabs": joined("\t"),
    "wide commas": joined("，"),
    "padding": joined(" , "),
    "quotes": joined(", ", '"{}"'.format),
    "single quotes": joined(", ", "'{}'".format),
    "spaces": joined(" ", lambda c: f'"{c}"' if " " in c else c),
    "aligned": joined("", "{:13}".format),
    "ragged tabs": joined("", lambda c: c + ("\t\t" if len(c) < 5 else " \t")),
    "decimal commas": joined(";").replace(".", ","),
    "decimal commas among tabs": joined("\t").replace(".", ","),
    "quoted decimal commas": joined(",", lambda c: f'"{c.replace(".", ",")}"'),
    "title": "Weather, week one\n\n" + CLEAN,
    "padded title": "Weather,,,,\nBy the class,2026,,,\n" + CLEAN,
    "separator hint": "sep=;\n" + joined(";"),
    "comments": "# rain\n" + CLEAN.replace("D4", "# after lunch\nD4"),
    "empty rows": "\n" + CLEAN.replace("D3", "\n,,,,\nD3") + "\n\n",
    "empty columns": "".join(f",{line},,\n" for line in CLEAN.splitlines()),
    "footnote": CLEAN + "\nSource: the school roof\n",
    "totals": CLEAN + "Total,,137.2,,\n",
    "header again": CLEAN.replace("D5", ",".join(ROWS[0]) + "\nD5"),
    "units": CLEAN.replace("D1", ",,(°C),,\nD1"),
    "markdown": "".join(f"| {' | '.join(r)} |\n" for r in [ROWS[0], ["---"] * 5, *ROWS[1:]]),
    "letter case": CLEAN.replace("D2,Sunny", "D2,SUNNY").replace("Weak,Yes", "weak,yes", 1),
    "yes and y": CLEAN.replace("22.2,Weak,Yes", "22.2,Weak.,Y"),
    "true minus": CLEAN.replace("-", "−"),
}


@pytest.mark.parametrize("name", SAME)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"], ids=repr)
def test_it_reads_as_the_clean_file_does(tmp_path, name, line_end):
    path = tmp_path / "t.csv"
    path.write_bytes(SAME[name].replace("\n", line_end).encode())
    table = read_table(path)
    assert (cells(table), roles(table), table.positive) == (ROWS, ROLES, "Yes")


@pytest.mark.parametrize(
    "name", ["title", "comments", "footnote", "totals", "header again", "units"]
)
def test_a_row_that_is_left_out_is_always_mentioned(name):
    assert {"title", "asides"} & set(kinds(read_text(SAME[name])))


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        *((name, "天气 晴朗 多云 是 否") for name in ("utf-8", "utf-8-sig", "utf-16", "gbk")),
        ("utf-16-le", "sky sunny cloudy Yes No"),
        ("big5", "天氣 晴朗 多雲 是 否"),
        ("cp1252", "météo ensoleillé voilé Yes No"),
    ],
)
def test_encodings(tmp_path, encoding, words):
    sky, sunny, cloudy, yes, no = words.split()
    rows = [[sky, "go"], [sunny, yes], [cloudy, no], [sunny, yes], [cloudy, yes]]
    (tmp_path / "t.csv").write_bytes(joined(rows=rows).encode(encoding))
    table = read_table(tmp_path / "t.csv")
    assert (cells(table), table.positive) == (rows, yes)


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_chinese_far_down_a_long_file(tmp_path, encoding):
    text = "sky,go\n" + "sunny,Yes\nrainy,No\n" * 150_000 + "多云转晴,No\n晴朗的天气,Yes\n" * 3
    (tmp_path / "t.csv").write_bytes(text.encode(encoding))
    table = read_table(tmp_path / "t.csv")
    assert len(table) == 300_006 and table.attributes[0].domain[2:] == ("多云转晴", "晴朗的天气")


def test_a_workbook_with_a_title_and_a_cover_sheet(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"] = "Cover"
    sheet = book.create_sheet("Data")
    for row in [[], [None, "Weather"], [], *([None, *row] for row in ROWS)]:
        sheet.append([float(c) if c and c[-1].isdigit() and c[0] != "D" else c for c in row])
    book.save(tmp_path / "t.xlsx")
    reading = read(tmp_path / "t.xlsx")
    assert cells(reading.table) == ROWS and kinds(reading)[:2] == ["sheet", "title"]
    assert "Line 2 is" in str(reading.remarks[1])


def test_ods(tmp_path, write_ods):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    filler = '<table:table-cell table:number-columns-repeated="16000"/>'
    rows = "".join(
        f"<table:table-row>{''.join(map(cell.format, r))}{filler}</table:table-row>" for r in ROWS
    )
    rows += f'<table:table-row table:number-rows-repeated="1000000">{filler}</table:table-row>'
    assert cells(read_table(write_ods(rows))) == ROWS


def test_no_header_and_the_choice_that_overrules_it():
    headless = joined(rows=ROWS[1:])
    assert cells(read_text(headless).table)[1:] == ROWS[1:]
    assert cells(read_text(headless, Choices(header=True)).table) == ROWS[1:]


def test_r_writes_no_name_over_its_row_names():
    table = read_text(CLEAN.replace("Day,", "")).table
    assert cells(table)[1:] == ROWS[1:] and roles(table) == ROLES


def column(*texts, **choices):
    text = "x;other;y\n" + "".join(
        f"{t};{'ab'[i % 2]};{('No', 'Yes')[i % 2]}\n" for i, t in enumerate(texts)
    )
    reading = read_text(text, Choices(**choices))
    return reading.table.columns[0], reading


@pytest.mark.parametrize(
    ("texts", "values"),
    [
        ("None Some ? None", ("None", "Some")),
        ("AA Aa aa Aa", ("AA", "Aa", "aa")),
        ("AaBb AABB aabb AaBb", ("AaBb", "AABB", "aabb")),
        ("high High High low", ("High", "low")),
        ("2 3 4 5more 2 3 4 5more", ("2", "3", "4", "5more")),
        ("1.0 0 1 0.0", ("1", "0")),
        ("NA EU NA EU", ("NA", "EU")),
        ("=1+1 {0} <b> =1+1", ("=1+1", "{0}", "<b>")),
    ],
)
def test_nominal_values(texts, values):
    found, _ = column(*texts.split())
    assert found.values == values and not found.set_aside


@pytest.mark.parametrize(
    ("texts", "numbers"),
    [
        ("1,234.5 2,000 7", [1234.5, 2000, 7]),
        ("1.234,5 2.000 7", [1234.5, 2000, 7]),
        ("1.234 2.5 NA", [1.234, 2.5, np.nan]),
        ("12% 7.5% $3", [12, 7.5, 3]),
        ("40 48 60 72 80 90 41 49 61", [40, 48, 60, 72, 80, 90, 41, 49, 61]),
    ],
)
def test_numbers_that_all_differ_are_still_measurements(texts, numbers):
    found, _ = column(*texts.split())
    assert found.data == pytest.approx(numbers, nan_ok=True) and not found.set_aside


@pytest.mark.parametrize(
    "texts", ["1 2 3 4", "0 1 2 3", "S1 S2 S9", "ant bee cat dog eel fox gnu hen"]
)
def test_identifiers_are_set_aside_unless_kept(texts):
    assert column(*texts.split())[0].set_aside
    assert not column(*texts.split(), keep=("X",))[0].set_aside


@pytest.mark.parametrize("texts", ["1,234 2,500 7", "1.5 2.5 7O 4.5 5.5 6.5"])
def test_real_doubt_stops_reading_until_any_offered_choice_is_made(texts):
    (doubt,) = column(*texts.split())[1].doubts
    for option, value in doubt.options:
        chosen = vars(Choices().deciding(option, value))
        assert not column(*texts.split(), **chosen)[1].doubts


@pytest.mark.parametrize(
    "pair", ["Yes/No", "true/false", "1/0", "+/−", "+/-", "Y/N", "positive/negative", "是/否"]
)
def test_the_positive_class(pair):
    yes, no = pair.split("/")
    assert read_text(f"a,c\nx,{no}\nz,{yes}\nx,{no}\n").table.positive == yes


def test_any_other_pair_has_no_positive_until_one_is_chosen():
    text = "a,c\nx,stay\nz,go\nx,stay\n"
    assert read_text(text).table.positive is None
    assert read_text(text, Choices(positive="GO")).table.positive == "go"


def test_a_row_without_a_class_stays_and_is_mentioned():
    reading = read_text(CLEAN.replace("Strong,No", "Strong,", 1))
    assert len(reading.table) == 7 and len(reading.table.examples) == 6
    assert "Line 3 has no Play" in str(reading.remarks[-1])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CLEAN.replace("26.7,", ""), "Line 3 has 4 cells"),
        (CLEAN.replace("26.7", "26,7"), "Line 3 has 6 cells"),
        (CLEAN.replace("22.2,Weak,Yes", "22"), "Line 8 has 3 cells"),
        (CLEAN.replace("Weak,Yes", 'Weak,"Yes', 1), "line 4 is never closed"),
        (CLEAN.replace("D2,Sunny", 'D2,"Very\nsunny"').replace("20,", ""), "Line 7 has 4"),
    ],
    ids=range(5),
)
def test_a_broken_row_is_named_by_its_line(text, cause):
    with pytest.raises(InputError, match=cause):
        read_text(text)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(st.text('ab,;" 纹', min_size=3, max_size=6).map("v{}v".format), min_size=3, max_size=9)
)
def test_cells_come_back_as_the_csv_module_wrote_them(texts):
    text = io.StringIO()
    csv.writer(text).writerows([["x", "k", "y"], *([t, "k", "Yes"] for t in texts)])
    table = read_text(text.getvalue()).table
    assert [row[0] for row in cells(table)[1:]] == [" ".join(t.split()) for t in texts]


@settings(max_examples=400, derandomize=True, deadline=None)
@given(
    st.sampled_from(
        [
            CLEAN,
            SAME["spaces"],
            "",
            "columns: [a, b]\nrows: |\n  x, Yes\n",
            "@relation r\n@attribute a {x,y}\n@attribute b real\n@data\nx,1\n",
        ]
    ),
    st.lists(
        st.tuples(
            st.integers(0, 200), st.integers(0, 40), st.text("\n,;\t \"'#?1.a{[:-", max_size=5)
        ),
        max_size=4,
    ),
)
def test_damaged_text_gives_a_table_or_a_clear_error(text, edits):
    for place, length, inserted in edits:
        text = text[:place] + inserted + text[place + length :]
    try:
        table = read_text(text).table
    except InputError as error:
        assert str(error)
    else:
        assert all(len(row) == len(table.columns) for row in cells(table))
