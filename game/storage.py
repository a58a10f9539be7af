"""Where the user's files live, and how each is written and read back."""

import os
import secrets
import time
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Literal, TextIO, TypeVar

import msgspec
import platformdirs

MAX_SAVE_BYTES = 32 * 2**20
_LONGEST_SAVE = 3600  # seconds


class Saved(msgspec.Struct, frozen=True, kw_only=True):
    """The base of every saved document. A subclass that changes shape raises its format."""

    format: int = 1


Document = TypeVar("Document", bound=Saved)
Fault = Literal["unreadable", "damaged", "newer"]


class SaveError(ValueError):
    """A saved file that cannot be used."""

    def __init__(self, path: Path, fault: Fault, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.path, self.fault, self.cause = path, fault, cause


def saves_folder() -> Path:
    if chosen := os.environ.get("CROWNHEAD_SAVES"):
        return Path(chosen)
    checkout = Path(__file__).resolve().parent.parent
    if (checkout / "pyproject.toml").is_file() and (checkout / "saves").is_dir():
        return checkout / "saves"
    return platformdirs.user_data_path("crownhead", appauthor=False)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a scratch path to write; it takes the place of `path` only once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{secrets.token_hex(6)}.partial")
    try:
        yield scratch
        with scratch.open("rb+") as written:
            os.fsync(written.fileno())
        _move_in(scratch, path)
    finally:
        scratch.unlink(missing_ok=True)


def _move_in(scratch: Path, path: Path) -> Path:
    """Windows refuses while either file is open, as a virus scanner has it for a moment."""
    for pause in 0.01, 0.05, 0.25:
        with suppress(PermissionError):
            return scratch.replace(path)
        time.sleep(pause)
    return scratch.replace(path)


def clear_leftovers() -> None:
    """Remove the scratch files of saves that were killed; a recent one may still be in use."""
    name = f".{'[0-9a-f]' * 12}.partial"
    for folders in "", "*/", "*/*/":
        with suppress(OSError):
            for scratch in saves_folder().glob(folders + name):
                if scratch.stat().st_mtime < time.time() - _LONGEST_SAVE:
                    scratch.unlink()


@contextmanager
def writing(path: Path) -> Iterator[TextIO]:
    """`replacing`, as an open file of UTF-8 text."""
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8", newline="") as file:
        yield file


def save(path: Path, document: Saved) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(msgspec.json.format(msgspec.json.encode(document)) + b"\n")


def load(path: Path, kind: type[Document]) -> Document:
    """Read a document. A ValueError from its `__post_init__` counts as damage too."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_SAVE_BYTES + 1)
    except OSError as error:
        raise SaveError(path, "unreadable", error.strerror or str(error)) from error
    if len(data) > MAX_SAVE_BYTES:
        raise SaveError(path, "damaged", f"larger than the limit of {MAX_SAVE_BYTES >> 20} MB")
    data = data.removeprefix(BOM_UTF8)  # which editors on Windows may add
    known = next(f.default for f in msgspec.structs.fields(kind) if f.name == "format")
    try:
        found = msgspec.json.decode(data, type=_Header).format
        if found <= known:
            return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise SaveError(path, "damaged", f"damaged or of another kind: {error}") from error
    raise SaveError(path, "newer", f"saved by a newer Crownhead (format {found})")


def set_aside(path: Path) -> Path:
    """Keep an unusable file under a name that no later save will overwrite."""
    names = (path.with_name(f"{path.name}.kept-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


class _Header(msgspec.Struct):
    format: int
