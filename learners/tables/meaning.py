"""Decides what the columns are: numbers or values, identifiers, the target and its positive."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
from msgspec.structs import replace as amended

from learners.remarks import Remark, brief, fault, listing
from learners.tables.choices import Choices
from learners.tables.columns import ColumnReader, as_nominal
from learners.tables.identifiers import is_identifier
from learners.tables.layout import Layout
from learners.tables.sheet import Progress
from learners.tables.table import Column, Table, find_column
from learners.tables.vocabulary import TARGET_NAMES, folded, match, opposite, polarity, tidy

_MANY_CLASSES = 20


def make_table(
    layout: Layout, choices: Choices, remarks: list[Remark], progress: Progress
) -> tuple[Table, str | None]:
    """The table, and the decimal mark that it was read with, if that mattered."""
    names = _names([tidy(heading.name) for heading in layout.headings], remarks)
    chosen = {
        option: {find_column(names, name) for name in getattr(choices, option)}
        for option in ("nominal", "numeric", "keep", "ignore", "keep_case", "merge_case")
    }
    readers = [
        ColumnReader(amended(heading, name=name), texts, layout.lines)
        for heading, name, texts in zip(layout.headings, names, layout.columns, strict=True)
    ]
    decimal = choices.decimal or _decimal(readers, remarks)

    def read_column(index: int) -> Column:
        said = {option for option, places in chosen.items() if index in places}
        column = _column(readers[index], said, decimal, forced=bool(choices.decimal))
        readers[index].texts.release()
        return column

    columns = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for reader, column in zip(readers, pool.map(read_column, range(len(readers))), strict=True):
            columns.append(column)
            remarks += reader.remarks
            progress(len(columns) / len(readers))
    wanted = None if choices.target is None else find_column(names, choices.target)
    kept = chosen["keep"] | ({wanted} if wanted is not None else set())
    aside = (
        _identifiers(layout, columns, kept | chosen["ignore"], remarks) | chosen["ignore"]
    ) - kept
    usable = [index for index in range(len(columns)) if index not in aside]
    if not usable:
        raise fault("all_ignored")
    target = usable[-1] if wanted is None else wanted
    columns = [replace(column, set_aside=index in aside) for index, column in enumerate(columns)]
    columns[target] = _labels(columns[target], target in chosen["keep_case"], remarks)
    table = with_positive(Table(tuple(columns), target), choices.positive)
    if wanted is None:
        _question_target(table, remarks)
    _remark_on(table, layout, remarks)
    return table, decimal


def with_positive(table: Table, wanted: str | None = None) -> Table:
    """The table with its positive class: the one wanted, or else a word for yes."""
    labels = table.labels
    signs = [polarity(value) for value in labels.domain[:3]]
    if len(signs) == 1 and signs[0] is not None:  # a table of one class still has a yes and a no
        labels = replace(labels, values=(*labels.domain, opposite(labels.domain[0])))
        signs.append(not signs[0])
    positive = None
    if wanted is not None:
        positive = match(wanted, labels.domain) or next(
            (v for v in labels.domain if folded(v) == folded(wanted)), None
        )
        if positive is None:
            values = listing(labels.domain)
            raise fault("no_value", text=brief(wanted), column=brief(labels.name), values=values)
    elif signs in ([True, False], [False, True]):
        positive = labels.domain[signs.index(True)]
    elif set(labels.domain[:3]) == {"1", "-1"}:
        positive = "1"
    columns = tuple(labels if column is table.labels else column for column in table.columns)
    return replace(table, columns=columns, positive=positive)


def _names(headings: list[str], remarks: list[Remark]) -> list[str]:
    names: dict[str, None] = {}
    for number, heading in enumerate(headings, start=1):
        name = heading or f"Column {number}"
        while name in names:
            name = f"{name} ({number})"
            remarks.append(Remark("renamed", {"column": brief(heading), "name": brief(name)}))
        names[name] = None
    return list(names)


def _decimal(readers: list[ColumnReader], remarks: list[Remark]) -> str | None:
    """The table's decimal mark, for the columns that do not show their own."""
    shown = set().union(*(reader.decimals() for reader in readers))
    decimal = next(iter(shown)) if len(shown) == 1 else None
    for reader in readers:
        # 1.234 is taken as written unless the table has decimal commas too; 1,234 never is.
        if (cell := reader.two_faced()) and decimal is None and (shown or "," in cell):
            facts = {"column": brief(reader.heading.name), "text": brief(cell)}
            options = ("decimal", "point"), ("decimal", "comma")
            remarks.append(Remark("decimal_unclear", facts, options, blocking=True))
            return None
    if "comma" in shown:
        remarks.append(Remark("decimal_comma", {}, (("decimal", "point"),)))
    return decimal


def _column(reader: ColumnReader, said: set[str], decimal: str | None, forced: bool) -> Column:
    heading, own = reader.heading, reader.decimals()
    if len(own) == 1 and not forced:
        (decimal,) = own
    declared_nominal = heading.values is not None or heading.numeric is False
    insist = "numeric" in said or bool(heading.numeric)
    if "nominal" not in said and (insist or (reader.looks_numeric and not declared_nominal)):
        column = reader.numeric(decimal or "point", insist)
        if column:
            is_flag = (
                not insist
                and _only_zero_and_one(column.data[:100])
                and _only_zero_and_one(column.data)
            )
            return as_nominal(column) if is_flag else column
    as_written = "keep_case" in said or (heading.numeric is False and "merge_case" not in said)
    return reader.nominal(as_written, "merge_case" in said)


def _only_zero_and_one(numbers: np.ndarray) -> bool:
    return bool(((numbers == 0) | (numbers == 1) | np.isnan(numbers)).all())


def _identifiers(
    layout: Layout, columns: list[Column], settled: set[int], remarks: list[Remark]
) -> set[int]:
    declared = {i for i, heading in enumerate(layout.headings) if heading.identifier}
    guessed = {}
    for index, (heading, column) in enumerate(zip(layout.headings, columns, strict=True)):
        if heading.identifier is None and index not in settled:
            unnamed_last = layout.header and not heading.name and index == len(columns) - 1
            if unnamed_last and 2 * column.missing.sum() > len(column.data):
                guessed[index] = "margin"
            elif is_identifier(column, heading.name if layout.header else None):
                guessed[index] = "identifier"
    # Something must be left to learn from, and something to learn.
    while guessed and len(columns) - len(declared) - len(guessed) < 2:
        guessed.popitem()
    for index, kind in guessed.items():
        name = columns[index].name
        remarks.append(Remark(kind, {"column": brief(name)}, (("keep", name),)))
    return declared | set(guessed)


def _labels(column: Column, as_written: bool, remarks: list[Remark]) -> Column:
    """The target as classes, with Yes, Y and true as one of them where they are mixed."""
    was_numeric, column = column.is_numeric, as_nominal(column)
    values, name = column.domain, column.name
    if was_numeric and len(values) > _MANY_CLASSES:
        remarks.append(Remark("many_classes", {"column": brief(name), "count": len(values)}))
    words = all(value.isalpha() and polarity(value) is not None for value in values)
    if len(values) <= 2 or not words or column.declared or as_written:
        return column
    first = {polarity(value): value for value in reversed(values)}
    facts = {"column": brief(name), "values": listing(values)}
    remarks.append(Remark("synonyms", facts, (("keep_case", name),)))
    return column.respelled(first[polarity(value)] for value in values)


def _question_target(table: Table, remarks: list[Remark]) -> None:
    """The last column stays the target, but say so where another looks more like one."""

    def likeness(column: Column) -> tuple[bool, bool]:
        yes_no = {polarity(value) for value in column.domain[:3]} == {True, False}
        return folded(column.name) in TARGET_NAMES, yes_no

    rival = max(reversed(table.attributes), key=likeness, default=table.labels)
    if likeness(rival) > likeness(table.labels):
        facts = {"column": brief(table.labels.name), "other": brief(rival.name)}
        remarks.append(Remark("last_column", facts, (("target", rival.name),)))


def _remark_on(table: Table, layout: Layout, remarks: list[Remark]) -> None:
    name = brief(table.labels.name)
    if lines := layout.lines[table.labels.missing].tolist():
        remarks.append(
            Remark("unlabelled", {"lines": listing(lines), "count": len(lines), "column": name})
        )
    if gaps := sum(np.count_nonzero(column.missing) for column in table.attributes):
        remarks.append(Remark("missing", {"count": int(gaps)}))
