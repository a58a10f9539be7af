"""Writes records as PDN 3.0, with every square of each jump."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from game import storage
from game.checkers.fen import format_fen
from game.checkers.pdn.model import Line, Record, first_ply, move_number

_WIDTH = 79
_SEPARATOR = "*"  # the only one that PDN 3.0 lets a writer use; the result is in its tag
_IN_TAG = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": " ", "\r": " "})


def write_pdn(path: Path, records: Iterable[Record]) -> None:
    with storage.writing(path) as file:
        file.write("\n".join(map(format_pdn, records)))


def format_pdn(record: Record) -> str:
    tags = {**record.tags, "Result": record.result}
    if record.is_set_up:
        tags |= {"SetUp": "1", "FEN": format_fen(record.start)}
    header = [f'[{name} "{value.translate(_IN_TAG)}"]' for name, value in tags.items()]
    words = [*_words(record.line, first_ply(record.start)), _SEPARATOR]
    return "\n".join([*header, *_filled(words), ""])


def _words(line: Line, first: int) -> Iterator[str]:
    yield from map(_comment, line.comments)
    interrupted = True
    for number, ply in enumerate(line.plies, first):
        word = f"{move_number(number)} {ply.move}" if interrupted or number % 2 == 0 else ply.move
        marks = "".join(f" {m}" if i or m[0] == "$" else m for i, m in enumerate(ply.marks))
        yield f"{word}{marks}"
        yield from map(_comment, ply.comments)
        for variation in ply.variations:
            yield from ("(", *_words(variation, number), ")")
        interrupted = bool(ply.comments or ply.variations)


def _comment(text: str) -> str:
    """PDN has no way to write a closing brace within a comment."""
    return "{" + " ".join(text.replace("}", ")").split()) + "}"


def _filled(words: Iterable[str]) -> Iterator[str]:
    line = ""
    for word in words:
        if line and len(line) + 1 + len(word) > _WIDTH:
            yield line
            line = ""
        line = f"{line} {word}" if line else word
    yield line
