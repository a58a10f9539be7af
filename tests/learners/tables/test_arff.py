"""The forms that Weka's description of ARFF allows."""

import pytest

from learners.remarks import InputError
from learners.tables.reading import read_text

HEADER = r"""% about
@RELATION r
@attribute 'a b' {x, 'y, z', "it's", '50%', '{5}'} % or {w}
@attribute n INTEGER [0,9]
@attribute c{no,yes} {2.0}
@data
"""


@pytest.mark.parametrize(
    ("line", "row"),
    [
        ("x,3,yes", "x|3|yes"),
        ("'y, z', 3, yes % late, and it's so", "y, z|3|yes"),
        ("'50%',3,yes%late", "50%|3|yes"),
        (r"'50\%',3,yes", "50%|3|yes"),
        (r"'it\'s',?,no", "it's|?|no"),
        ('"it\'s"\t 1e2\tno', "it's|100|no"),
        ("x,\t3,\tyes", "x|3|yes"),
        ("'{5}',3,yes, {1}", "{5}|3|yes"),
        ("{1 7, 2 yes}", "x|7|yes"),
        ("{0 'y, z',1 ?} % 2 yes", "y, z|?|no"),
        ("{}", "x|0|no"),
    ],
)
def test_rows(line, row):
    reading = read_text(f"{HEADER}\n{line}\n")
    assert [column.name for column in reading.table.columns] == ["a b", "n", "c"]
    assert reading.table.labels.values == ("no", "yes")
    assert "|".join(reading.table.row(0)) == row
    assert "weights" not in [remark.kind for remark in reading.remarks]


@pytest.mark.parametrize("line", ["x,3,yes, {5}", "x,3,yes,{0.5}", "{1 3, 2 yes}, {5}"])
def test_a_weight_is_reported_as_unused(line):
    reading = read_text(HEADER + line)
    assert reading.table.row(0) == ["x", "3", "yes"]
    assert "weights, as on line 7" in str(reading.remarks[0])


def test_strings_and_dates_stay_as_written():
    table = read_text(
        '@relation r\n@attribute s string\n@attribute d DATE "yyyy-MM-dd HH:mm"\n'
        '@attribute c {no,yes}\n@data\nMoon,"2001-04-03 12:12",no\nmoon,?,no\n{2 yes}\n'
    ).table
    assert [column.texts() for column in table.attributes] == [
        ["Moon", "moon", "?"],
        ["2001-04-03 12:12", "?", "?"],
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEADER + "{1 7, yes}", "Line 7 is not ARFF"),
        (HEADER + "{3 7}", "Line 7 is not ARFF"),
        (HEADER + "{1 7, 2 yes", "Line 7 is not ARFF"),
        (HEADER + "x,3", "Line 7 has 2 cells"),
        (HEADER + "w,3,no", "Line 7: “w” is not a declared"),
        ("@relation r\n@attribute bag relational\n@attribute f numeric\n@end bag", "bag is relat"),
    ],
    ids=range(6),
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        read_text(text)
