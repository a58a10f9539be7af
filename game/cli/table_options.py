"""The TABLE argument and the options for reading it, which three commands share."""

import inspect
import re
import shlex
from collections.abc import Callable
from enum import StrEnum
from functools import wraps
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.cli.output import BadInputError, blaming, note, working
from learners.remarks import InputError, Remark, brief
from learners.tables.choices import SEPARATORS, Choices

if TYPE_CHECKING:
    from learners.tables.table import Table

Source = Annotated[
    str, typer.Argument(metavar="TABLE", help="A file, or a built-in table such as playtennis.")
]
_Separator = StrEnum("_Separator", {name: name for name in SEPARATORS})  # type: ignore[misc]
_Decimal = StrEnum("_Decimal", ["point", "comma"])
_OPTIONS: dict[str, tuple[Any, str, dict[str, Any]]] = {
    "target": (str, "The column of classes; the last by default.", {"metavar": "COL"}),
    "positive": (str, "The positive class.", {"metavar": "V"}),
    "nominal": (list[str], "Take this column's numbers as names.", {"metavar": "COL"}),
    "numeric": (list[str], "Take this column as numbers, with words missing.", {"metavar": "COL"}),
    "keep": (list[str], "Learn from this column, identifier or not.", {"metavar": "COL"}),
    "ignore": (list[str], "Set this column aside.", {"metavar": "COL"}),
    "keep_case": (list[str], "Keep High and high apart.", {"metavar": "COL"}),
    "merge_case": (list[str], "Take Aa and aa as one value.", {"metavar": "COL"}),
    "header": (bool, "Whether the first row names the columns.", {}),
    "title_rows": (int, "How many rows of text stand above the table.", {"min": 0}),
    "all_rows": (bool, "Take notes and totals for examples.", {}),
    "separator": (_Separator, "What stands between cells.", {}),
    "decimal": (_Decimal, "The decimal mark.", {}),
    "encoding": (str, "Such as utf-8, gb18030, cp950 or cp1252.", {}),
    "sheet": (str, "The sheet of a workbook.", {"metavar": "NAME"}),
}


def reads_a_table(command: Callable[..., None]) -> Callable[..., None]:
    """Replace the command's `choices` parameter by an option for each field of `Choices`."""

    @wraps(command)
    def wrapped(**arguments: Any) -> None:
        given = {name: arguments.pop(name) for name in _OPTIONS}
        plain: dict[str, Any] = {
            n: tuple(v) if isinstance(v, list) else v for n, v in given.items() if v is not None
        }
        command(**arguments, choices=Choices(**plain))

    own = [p for p in inspect.signature(command).parameters.values() if p.name != "choices"]
    added = [
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            default=None,
            annotation=Annotated[
                kind | None, typer.Option(help=text, rich_help_panel="Reading the table", **details)
            ],
        )
        for name, (kind, text, details) in _OPTIONS.items()
    ]
    wrapped.__signature__ = inspect.Signature([*own, *added])  # type: ignore[attr-defined]
    wrapped.__annotations__ = {p.name: p.annotation for p in (*own, *added)}
    return wrapped


def load_table(source: str, choices: Choices) -> "Table":
    from learners.tables.reading import read

    with blaming(InputError, place=source), working("Reading", total=1) as work:
        reading = read(source, choices, work.reach)
    for remark in reading.remarks:
        if not remark.blocking:
            note(f"Note: {with_options(remark)}")
    if reading.doubts:
        raise BadInputError(f"{source}: {with_options(reading.doubts[0])}")
    return reading.table


def with_options(remark: Remark) -> str:
    def spelled(option: str, value: object) -> str:
        flag = option.replace("_", "-")
        if isinstance(value, bool):
            return f"--{flag}" if value else f"--no-{flag}"
        return f"--{flag} {_quoted(brief(str(value)))}"

    options = " or ".join(spelled(*option) for option in remark.options)
    if not options:
        return str(remark)
    return f"{remark} {'Give' if remark.blocking else 'To change that:'} {options}"


def _quoted(text: str) -> str:
    """As it can be typed in any shell. Windows' cmd knows only double quotes."""
    if re.fullmatch(r"[\w+./-]+", text):
        return text
    return shlex.quote(text) if re.search(r'["$`!\\]', text) else f'"{text}"'
