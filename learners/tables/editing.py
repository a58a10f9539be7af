"""Changes to a table. Each gives a new table, marked as unsaved."""

from dataclasses import replace
from itertools import compress
from typing import Any

import numpy as np

from learners.arrays import Ints
from learners.remarks import brief, fault
from learners.tables import limits
from learners.tables.columns import as_nominal
from learners.tables.meaning import with_positive
from learners.tables.numbers import read_number
from learners.tables.table import MISSING, UNKNOWN, Column, Table
from learners.tables.vocabulary import BLANKS, match, tidy


def empty_table(name: str, attributes: list[str], target: str, classes: list[str]) -> Table:
    columns = [Column.nominal(attribute, [UNKNOWN]) for attribute in attributes]
    labels = Column.nominal(target, classes[:1], classes)
    return Table((*columns, labels), len(columns), classes[0], name)


def set_cell(table: Table, row: int, index: int, text: str) -> Table:
    column, text = table.columns[index], tidy(text)
    data = column.data.copy()
    if text in BLANKS:
        data[row] = column.blank
    elif column.is_numeric:
        data[row] = read_number(column.name, text)
    else:
        value = match(text, column.domain) or text
        column = replace(column, values=tuple(dict.fromkeys((*column.domain, value))))
        data[row] = column.domain.index(value)
    column = replace(column, data=data)
    return _with_column(table, index, column if index == table.target else _without_unused(column))


def flip_label(table: Table, row: int) -> Table:
    """Give the row the next class."""
    classes = table.labels.domain
    following = classes[(table.labels.data[row] + 1) % len(classes)] if classes else UNKNOWN
    return set_cell(table, row, table.target, following)


def switch_row(table: Table, row: int) -> Table:
    return _edited(table, off=table.off ^ {row})


def add_row(table: Table, after: int) -> Table:
    """A copy of the row before it, which is quicker to change than a blank one is to fill."""
    limits.check_shape(len(table) + 1, len(table.columns))
    if len(table) == 0:
        blanks = (replace(c, data=np.array([c.blank], c.data.dtype)) for c in table.columns)
        return _edited(table, columns=tuple(blanks))
    longer = table.taken(np.insert(np.arange(len(table)), after + 1, after))
    return _edited(longer, off=longer.off - {after + 1})


def delete_row(table: Table, row: int) -> Table:
    table = table.taken(np.delete(np.arange(len(table)), row))
    columns = (c if c is table.labels else _without_unused(c) for c in table.columns)
    return _edited(table, columns=tuple(columns))


def move_row(table: Table, row: int, to: int) -> Table:
    return reordered(table, np.insert(np.delete(np.arange(len(table)), row), to, row))


def reordered(table: Table, rows: Ints) -> Table:
    return _edited(table.taken(rows))


def add_attribute(table: Table, name: str) -> Table:
    limits.check_shape(len(table), len(table.columns) + 1)
    column = Column(_free(table, name), np.full(len(table), MISSING, np.int32), ())
    place = table.target if table.target == len(table.columns) - 1 else len(table.columns)
    columns = (*table.columns[:place], column, *table.columns[place:])
    return _edited(table, columns=columns, target=table.target + (place <= table.target))


def delete_column(table: Table, index: int) -> Table:
    if index == table.target:
        raise fault("target_needed")
    columns = table.columns[:index] + table.columns[index + 1 :]
    table = _renamed_in_instances(table, table.columns[index].name, None)
    return _edited(table, columns=columns, target=table.target - (index < table.target))


def rename_column(table: Table, index: int, name: str) -> Table:
    column, name = table.columns[index], _free(table, name)
    return _with_column(
        _renamed_in_instances(table, column.name, name), index, replace(column, name=name)
    )


def add_value(table: Table, index: int, text: str) -> Table:
    """Declare a value, so that it counts whether or not a row shows it."""
    column, text = as_nominal(table.columns[index]), tidy(text)
    if text in BLANKS:
        return table
    value = match(text, column.domain) or text
    values = tuple(dict.fromkeys((*column.domain, value)))
    return _with_column(
        table, index, replace(column, values=values, declared=column.declared | {value})
    )


def remove_value(table: Table, index: int, value: str) -> Table:
    column = table.columns[index]
    code = column.domain.index(value)
    if (column.data == code).any():
        raise fault("value_in_use", text=brief(value))
    values = column.domain[:code] + column.domain[code + 1 :]
    data = column.data - (column.data > code)
    table = _with_column(
        table, index, replace(column, data=data, values=values, declared=column.declared - {value})
    )
    return table if table.positive in table.labels.domain else replace(table, positive=None)


def set_role(table: Table, index: int, role: str) -> Table:
    """`role` is nominal, numeric, target or ignore."""
    column = replace(table.columns[index], set_aside=role == "ignore")
    if index == table.target:
        if role != "target":
            raise fault("target_needed")
        return table
    if role == "numeric" and not column.is_numeric:
        numbers = np.array([*(read_number(column.name, value) for value in column.domain), np.nan])
        column = Column(column.name, numbers[column.data])
    elif role in ("nominal", "target"):
        column = as_nominal(column)
    table = _with_column(table, index, column)
    return with_positive(replace(table, target=index)) if role == "target" else table


def set_positive(table: Table, value: str) -> Table:
    return _edited(with_positive(table, value))


def _without_unused(column: Column) -> Column:
    """A value that was only ever a typing slip must not stay on and widen the hypothesis space."""
    if column.is_numeric:
        return column
    stays = np.bincount(column.data + 1, minlength=len(column.domain) + 1)[1:] > 0
    for place in np.flatnonzero(~stays):
        stays[place] = column.domain[place] in column.declared
    if stays.all():
        return column
    places = np.append(np.cumsum(stays) - 1, MISSING).astype(np.int32)
    return replace(column, data=places[column.data], values=tuple(compress(column.domain, stays)))


def _free(table: Table, name: str) -> str:
    name = tidy(name)
    if not name or name in (column.name for column in table.columns):
        raise fault("name_in_use", name=brief(name))
    return name


def _renamed_in_instances(table: Table, old: str, new: str | None) -> Table:
    def renamed(cells: dict[str, str]) -> dict[str, str]:
        return {name: cell for key, cell in cells.items() if (name := new if key == old else key)}

    return replace(
        table, instances=tuple((name, renamed(cells)) for name, cells in table.instances)
    )


def _with_column(table: Table, index: int, column: Column) -> Table:
    return _edited(table, columns=(*table.columns[:index], column, *table.columns[index + 1 :]))


def _edited(table: Table, **changes: Any) -> Table:
    return replace(table, unsaved=True, **changes)
