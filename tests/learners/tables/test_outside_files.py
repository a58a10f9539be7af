import pytest

from learners.remarks import InputError
from learners.tables.reading import read_table
from tests.outside import outside


def examples(table):
    rows = ([column.text(row).lower() for column in table.attributes] for row in table.examples)
    return list(
        zip(rows, (table.labels.text(r) == table.positive for r in table.examples), strict=True)
    )


@pytest.mark.parametrize(
    "name",
    [
        "es_noheader", "es_unnamed_index", "es_space_delim", "es_semicolon_plusminus",
        "pt_single_quotes", "pt_day_id", "restaurant", "watermelon3_bom",
    ],
)  # fmt: skip
def test_it_has_the_examples_of_the_built_in_table(name):
    built_in = {"es": "enjoysport", "pt": "playtennis", "re": "restaurant", "wa": "watermelon"}[
        name[:2]
    ]
    assert examples(read_table(outside(f"tables/{name}.csv"))) == examples(read_table(built_in))


@pytest.mark.parametrize(
    ("name", "rows", "attributes"),
    [
        ("walk_cr_newlines.csv", 4, 6), ("watermelon2_gbk.csv", 17, 6), ("zoo.arff", 101, 16),
        ("watermelon2a_missing.txt", 17, 6), ("mushroom.arff", 8124, 22), ("labor.arff", 57, 16),
        ("diabetes.arff", 768, 8), ("car_japan_nolabel.csv", 5, 4), ("vote.arff", 435, 16),
    ],
)  # fmt: skip
def test_its_size(name, rows, attributes):
    table = read_table(outside(f"tables/{name}"))
    assert (len(table.examples), len(table.attributes)) == (rows, attributes)


def test_a_python_list_is_refused():
    with pytest.raises(InputError, match="program text"):
        read_table(outside("tables/es_python_tuples.csv"))
