import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from learners.remarks import InputError
from learners.tables import built_in, editing
from learners.tables.generator import generate
from learners.tables.own_format import write_own_format
from learners.tables.reading import read_table, read_text


def everything(table):
    columns = [(c.name, c.values, table.role_of(c)) for c in table.columns]
    rows = list(map(table.row, range(len(table))))
    return columns, rows, table.positive, table.name, table.credit, table.off, table.instances


def saved_and_read(table):
    text = io.StringIO()
    write_own_format(table, text)
    return read_text(text.getvalue()).table


@pytest.mark.parametrize("name", built_in.NAMES)
def test_built_in_tables_have_credit_and_save_whole(name):
    table = read_table(name)
    assert table.credit and everything(saved_and_read(table)) == everything(table)


def test_rows_as_lists_keep_yes_and_a_bare_question_mark():
    table = read_text("columns: [a, b]\nrows:\n  - [?, Yes]\n  - [007x, No]\n").table
    assert [table.row(0), table.row(1)] == [["?", "Yes"], ["007x", "No"]]


TEXTS = st.sampled_from(
    ["Sunny", "sunny", "?", "纹理", 'a, "b"', "=1+1", "# x", "[[", "Yes", "No", "2.5", "~", "a: b"]
)
PLACE = st.integers(0, 99)
EDITS = st.one_of(
    st.tuples(st.just(editing.set_cell), st.tuples(st.just("row"), st.just("column"), TEXTS)),
    *(
        st.tuples(st.just(edit), st.just(("row",)))
        for edit in (editing.flip_label, editing.switch_row, editing.add_row, editing.delete_row)
    ),
    st.tuples(st.just(editing.move_row), st.just(("row", 0))),
    st.tuples(st.just(editing.add_attribute), st.tuples(TEXTS)),
    st.tuples(st.just(editing.delete_column), st.just(("column",))),
    *(
        st.tuples(st.just(edit), st.tuples(st.just("column"), TEXTS))
        for edit in (editing.rename_column, editing.add_value)
    ),
    st.tuples(
        st.just(editing.set_role),
        st.tuples(st.just("column"), st.sampled_from(["nominal", "numeric", "target", "ignore"])),
    ),
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.sampled_from(["enjoysport", "playtennis-numeric", "xor"]),
    st.lists(st.tuples(EDITS, PLACE, PLACE), max_size=10),
)
def test_whatever_is_edited_saves_and_reads_back_the_same(name, edits):
    table = read_table(name)
    for (edit, arguments), row, column in edits:
        places = {"row": row % max(1, len(table)), "column": column % len(table.columns)}
        if len(table):
            try:
                table = edit(table, *(places.get(each, each) for each in arguments))
            except InputError:
                continue
    assert everything(saved_and_read(table)) == everything(table)


def test_a_typing_slip_does_not_stay_in_the_domain_but_declared_values_do():
    table = read_table("enjoysport")
    mended = editing.set_cell(editing.set_cell(table, 2, 0, "Rany"), 2, 0, "sunny")
    assert mended.columns[0].values == ("Sunny", "Cloudy", "Rainy") and mended.row(2)[0] == "Sunny"
    assert table.row(2)[0] == "Rainy"


def test_a_row_stays_switched_off_as_rows_move():
    table = editing.switch_row(read_table("playtennis"), 3)
    table = editing.delete_row(editing.add_row(editing.move_row(table, 3, 8), 0), 2)
    assert [table.row(row)[0] for row in table.off] == ["D4"]


def test_the_generator_follows_its_concept_but_for_the_noise():
    clean, noisy = generate(4000), generate(4000, noise=0.2)
    for row in map(clean.row, range(200)):
        terms = {"Round", "Large"}, {"Red", "Smooth"}, {"Square", "Small"}
        assert (row[-1] == "Yes") == any(term <= set(row) for term in terms)
    assert (clean.labels.data != noisy.labels.data).mean() == pytest.approx(0.2, abs=0.02)
