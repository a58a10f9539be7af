"""Reads a PDN file. A bad game carries its fault, and leaves the others as they are."""

from collections.abc import Callable
from pathlib import Path

import chardet

from game.checkers.pdn.faults import MAX_BYTES, MAX_GAMES, PdnError
from game.checkers.pdn.model import Record
from game.checkers.pdn.replay import record_of
from game.checkers.pdn.syntax import drafts

Progress = Callable[[float], object]  # told the share done; it may raise to stop the reading

_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "gb18030", "cp950", "cp1252")
_GAMES_PER_REPORT = 200


def read_pdn(path: Path, progress: Progress = bool) -> list[Record]:
    try:
        if path.exists() and not path.is_file():
            raise PdnError("not_a_file")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise PdnError("unreadable", error.strerror or error) from None
    if len(data) > MAX_BYTES:
        raise PdnError("too_large", MAX_BYTES >> 20)
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MAX_BYTES)["encoding"]
    if encoding is None:
        raise PdnError("not_text")
    try:
        text = data.decode(encoding)
    except UnicodeError:
        raise PdnError("not_text") from None
    return parse_pdn(text, progress)


def parse_pdn(text: str, progress: Progress = bool) -> list[Record]:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    records: list[Record] = []
    line_number, counted = 1, 0
    for draft in drafts(text):
        if len(records) == MAX_GAMES:
            raise PdnError("too_many", f"{MAX_GAMES:,}")
        line_number += text.count("\n", counted, draft.offset)
        counted = draft.offset
        records.append(record_of(draft, line_number))
        if len(records) % _GAMES_PER_REPORT == 0:
            progress(counted / len(text))
    if not records:
        raise PdnError("no_games")
    foreign = [r.fault for r in records if r.fault and r.fault.kind == "game_type"]
    if len(foreign) == len(records):
        raise PdnError("game_type", foreign[0].detail)
    return records
