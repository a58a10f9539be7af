import os
import subprocess
import sys
from subprocess import PIPE

import pytest

from game import storage
from tests.xvfb import ROOT


class Note(storage.Saved, frozen=True, kw_only=True):
    text: str


def test_round_trip_carries_a_format_number(tmp_path):
    path = tmp_path / "deep" / "note.json"
    storage.save(path, Note(text="纹理"))
    assert storage.load(path, Note) == Note(text="纹理")
    assert b'"format": 1' in path.read_bytes()


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "note.json"
    path.write_text("old")
    with pytest.raises(OSError), storage.replacing(path) as scratch:
        scratch.write_text("half")
        raise OSError
    assert [(p.name, p.read_text()) for p in tmp_path.iterdir()] == [("note.json", "old")]


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"", "damaged"),
        (b'{"format": 1, "text": "cut', "damaged"),
        (b'{"format": 1, "text": "\xff"}', "damaged"),
        (b'{"format": 1, "text": 3}', "damaged"),
        (b'{"text": "no format"}', "damaged"),
        (b'{"format": 1, "x":' + b"[" * 100_000, "damaged"),
        (b'{"format": 2, "words": []}', "newer"),
    ],
    ids=range(7),
)
def test_unusable_files_are_named(tmp_path, content, fault):
    path = tmp_path / "note.json"
    path.write_bytes(content)
    with pytest.raises(storage.SaveError, match=r"note\.json") as caught:
        storage.load(path, Note)
    assert caught.value.fault == fault


def test_setting_aside_never_overwrites(tmp_path):
    path = tmp_path / "note.json"
    for text in "ab":
        path.write_text(text)
        storage.set_aside(path)
    assert sorted(p.read_text() for p in tmp_path.iterdir()) == ["a", "b"]


_KILLED_WHILE_WRITING = """
import sys, pathlib
from game import storage
with storage.writing(pathlib.Path(sys.argv[1])) as file:
    print("half", file=file, flush=True)
    print("now", flush=True)
    sys.stdin.read()
"""


def test_a_kill_leaves_the_old_file_and_a_scratch_file_that_is_cleared_later(saves):
    path = saves / "working" / "note.json"
    storage.save(path, Note(text="old"))
    command = [sys.executable, "-c", _KILLED_WHILE_WRITING, path]
    with subprocess.Popen(command, cwd=ROOT, stdin=PIPE, stdout=PIPE) as saver:
        saver.stdout.readline()
        saver.kill()
    assert storage.load(path, Note).text == "old"
    storage.clear_leftovers()
    assert len(list(path.parent.iterdir())) == 2
    for file in path.parent.iterdir():
        os.utime(file, (0, 0))
    storage.clear_leftovers()
    assert list(path.parent.iterdir()) == [path]
