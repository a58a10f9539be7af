"""A lesson file, read and checked. docs/lessons.md describes the format."""

from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from game.screens.lessons.cues import Values, values_for
from game.screens.table.desk import FIRST_TABLES
from game.ui.script import Place
from learners.documents import Document
from learners.remarks import InputError, brief, fault
from learners.tables import built_in
from learners.tables.reading import read_table
from learners.tables.table import Table

BUILT_IN = ("checkers", "concepts", "trees")
FORMAT = 1
_MAX_BYTES = 2**20
_MOST_POINTS = 6
_LONGEST = 400  # characters of one text
_NEEDS = dict.fromkeys(["table", "set", "at", "through"], "show") | {
    "play": "through",
    "points": "slide",
}
Text = Annotated[str, msgspec.Meta(max_length=_LONGEST)]
Words = Text | Annotated[dict[Literal["en", "zh"], Text], msgspec.Meta(min_length=1)]


class _Written(msgspec.Struct, forbid_unknown_fields=True):
    topic: Words | None = None
    say: Words | None = None
    show: str | None = None
    table: str | None = None
    set: dict[str, str] = {}
    at: str = "0"
    through: str | None = None
    play: Literal["yes", "no"] = "no"
    slide: Words | None = None
    points: Annotated[list[Words], msgspec.Meta(max_length=_MOST_POINTS)] = []


class _File(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    format: int = FORMAT
    title: Words
    steps: Annotated[list[_Written], msgspec.Meta(min_length=1, max_length=1000)]


@dataclass(frozen=True)
class Step:
    topic: Words
    say: Words | None
    slide: Words | None
    points: list[Words]
    view: str | None
    values: Values
    table: Table | None
    at: Place
    through: Place | None
    plays: bool


@dataclass(frozen=True)
class Lesson:
    source: str
    title: Words
    steps: tuple[Step, ...]


def in_language(words: Words | None, language: str) -> str:
    if isinstance(words, dict):
        return next(
            (text for key, text in words.items() if key == language), next(iter(words.values()))
        )
    return words or ""


def lesson_text(source: str) -> str:
    if source in BUILT_IN:
        return files("assets").joinpath("lessons", f"{source}.yaml").read_text("utf-8")
    try:
        if Path(source).stat().st_size > _MAX_BYTES:
            raise fault("too_large", limit=_MAX_BYTES >> 20)
        return Path(source).read_text("utf-8-sig")
    except OSError as error:
        raise fault("unreadable", cause=error.strerror or error) from None
    except UnicodeError:
        raise fault("encoding", encoding="UTF-8") from None


def read_lesson(source: str) -> Lesson:
    """`source` is a built-in lesson's name, or a file. Raises InputError with the line."""
    document = Document(lesson_text(source), _File)
    if document.content.format > FORMAT:
        raise fault("newer", format=document.content.format)
    topic, tables, steps = document.content.title, dict[str, Table](), []
    for number, written in enumerate(document.content.steps):
        topic = written.topic or topic
        steps.append(_Checker(document, number, Path(source).parent, tables).step(written, topic))
    return Lesson(source, document.content.title, tuple(steps))


@dataclass(frozen=True)
class _Checker:
    document: Document[_File]
    number: int
    folder: Path
    tables: dict[str, Table]

    def step(self, written: _Written, topic: Words) -> Step:
        if (written.show is None) == (written.slide is None):
            raise self._mistake("a step needs either show or slide")
        self._check_keys_belong(written)
        values: Values = {}
        if written.show is not None:
            for path, given in [
                (["show"], {}),
                *((["set", n], {n: v}) for n, v in written.set.items()),
            ]:
                try:
                    values_for(written.show, given)
                except ValueError as error:
                    raise self._mistake(str(error), *path) from None
            values = values_for(written.show, written.set)
        at = self._place(written.at, "at")
        through = None if written.through is None else self._place(written.through, "through")
        if isinstance(at, int) and isinstance(through, int) and through < at:
            raise self._mistake("through comes before at", "through")
        default = FIRST_TABLES.get((written.show or "").partition("/")[0])
        table = self._table(name) if (name := written.table or default) else None
        plays = written.play == "yes"
        return Step(
            topic,
            written.say,
            written.slide,
            written.points,
            written.show,
            values,
            table,
            at,
            through,
            plays,
        )

    def _check_keys_belong(self, written: _Written) -> None:
        blank = _Written()
        for key, needs in _NEEDS.items():
            if getattr(written, key) != getattr(blank, key) and getattr(written, needs) is None:
                raise self._mistake(f"{key} does nothing without {needs}", key)

    def _place(self, text: str, key: str) -> Place:
        if text == "last":
            return "last"
        if text == "mark" and key == "at":
            return "mark"
        if not (text.isascii() and text.isdigit() and len(text) < 9):
            raise self._mistake(f"{key} must be a step's number or last, not {brief(text)}", key)
        return int(text)

    def _table(self, name: str) -> Table:
        if name not in self.tables:
            try:
                self.tables[name] = read_table(name if built_in.knows(name) else self.folder / name)
            except InputError as error:
                raise self._mistake(
                    f"{brief(name)}: {str(error).removesuffix('.')}", "table"
                ) from None
        return self.tables[name]

    def _mistake(self, cause: str, *path: str) -> InputError:
        return self.document.fault("yaml", ["steps", self.number, *path], cause=cause)
