import pytest

from game import storage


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
