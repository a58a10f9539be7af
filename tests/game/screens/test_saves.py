import errno
import json
import os
from contextlib import contextmanager
from functools import partial

import pytest

from game import storage
from game.screens.shell.copies import working_folder
from game.screens.shell.shell import Shell
from learners.tables.reading import read_table
from tests.saving import NAMED, REOPENED, contents, reopen_everything, save_everything

DAMAGES = {
    "emptied": lambda whole: b"",
    "cut short": lambda whole: whole[:40],
    "zeroed": lambda whole: bytes(len(whole)),
}


def played(driver):
    driver.type("11-15").press("enter").settle().app.keeper.flush()
    return driver.settle()


@contextmanager
def disk_that_holds(size):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_every_kind_of_file_comes_back_or_is_reported_and_kept(launch, saves, short_experiments):
    first = save_everything(launch())  # and never closed, as if it had been killed
    whole = contents(saves)
    made = {name for name in whole if not name.startswith(("endings/", "exports/"))}
    assert made == {*REOPENED, *NAMED}
    second = launch()
    assert reopen_everything(second) == []
    assert second.app.screen("play").sitting == first.app.screen("play").sitting
    assert second.app.screen("train").session.run.state.games == 1
    assert second.shell.settings.theme == "dark"
    second.shell.close()

    for (damage, spoil), language in zip(DAMAGES.items(), ["en", "zh", "en"], strict=True):
        for name in REOPENED:
            (saves / name).write_bytes(spoil(whole[name]))
        driver = launch(language=language)
        heard = " ".join(reopen_everything(driver))
        driver.shell.close()
        assert heard.count("已损坏" if language == "zh" else "is damaged") == len(REOPENED), damage
    for name in REOPENED:
        kept = [(saves / f"{name}.kept-{number}").read_bytes() for number in (1, 2, 3)]
        assert kept == [spoil(whole[name]) for spoil in DAMAGES.values()]


def test_a_saved_game_with_an_illegal_move_is_damaged(launch, saves):
    played(launch("play")).shell.close()
    saved = json.loads((saves / "game.json").read_bytes())
    (saves / "game.json").write_text(json.dumps(saved | {"moves": ["1-32", "22-18"]}))
    assert "game.json is damaged" in launch("play").text


def test_a_newer_save_is_left_alone(launch, saves):
    saves.mkdir()
    (saves / "game.json").write_text('{"format": 99}')
    driver = launch("play")
    assert "newer Crownhead" in driver.text
    played(driver.press("enter"))
    assert (saves / "game.json").read_text() == '{"format": 99}'


@pytest.mark.parametrize(("language", "cause"), [("en", "the disk is full"), ("zh", "磁盘已满")])
def test_a_full_disk_is_reported_once_and_the_save_is_made_later(launch, saves, language, cause):
    driver = played(launch("play", language=language))
    before = contents(saves)
    with disk_that_holds(100):
        driver.press("f").app.keeper.flush()
        assert cause in driver.ui.say(driver.settle().app.dialogs[0].body)
        driver.press("enter", "f", "f").app.keeper.flush()
        assert not driver.settle().app.dialogs
    assert contents(saves) == before
    driver.shell.close()
    assert launch("play").screen.sitting.flipped


def test_edits_that_cannot_be_filed_are_not_overwritten(launch, saves):
    driver = launch("table").settle().press("delete")
    driver.app.keeper.flush()
    (saves / "tables").write_text("a file is in the way")
    driver.press("t").click("XOR").settle().app.keeper.flush()
    assert "could not be saved" in driver.settle().text
    assert len(read_table(saves / "working" / "tree.yaml")) == 13
    (saves / "tables").unlink()
    driver.shell.close()
    assert len(read_table(saves / "tables" / "PlayTennis, edited.yaml")) == 13
    assert read_table(saves / "working" / "tree.yaml").name == "XOR"


@pytest.mark.parametrize(("language", "cause"), [("en", "read-only"), ("zh", "只读")])
def test_a_read_only_folder_still_opens(launch, saves, monkeypatch, language, cause):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    first = played(launch("play"))
    monkeypatch.setattr("pathlib.Path.write_bytes", refuse)  # permissions would not stop root
    driver = launch("play", language=language)
    assert driver.screen.sitting == first.screen.sitting
    driver.press("f").app.keeper.flush()
    assert cause in driver.ui.say(driver.settle().app.dialogs[0].body)
    assert driver.layout_faults() == []


def test_two_copies_keep_their_work_apart(launch, saves, monkeypatch):
    with working_folder() as one, working_folder() as other:
        first = played(launch("play"))
        monkeypatch.setattr("tests.driving.Shell", partial(Shell, working=other))
        second = launch("play")
        assert "already open" in second.text and second.layout_faults() == []
        second.press("enter").type("9-13").press("enter").app.keeper.flush()
        for folder, move in (one, "11-15"), (other, "9-13"):
            assert json.loads((folder / "game.json").read_bytes())["moves"][0] == move

        for driver in first, second:
            driver.press("ctrl+s").type("same")
        for driver in first, second:
            driver.press("enter").app.keeper.flush()
        assert "is taken" in second.text
        assert "11-15" in (saves / "games" / "same.pdn").read_text("utf-8")
    with working_folder() as again:
        assert again == one == storage.saves_folder()


def test_a_name_that_leaves_the_folder_saves_nothing(launch, saves):
    driver = played(launch("play")).press("ctrl+s").type("../up").press("enter")
    driver.app.keeper.flush()
    assert "cannot be" in driver.text
    assert not list(saves.rglob("*.pdn"))


@pytest.mark.parametrize("suffix", [".csv", ".pdn", ".npz"])
@pytest.mark.parametrize("screen", ["tree", "play", "lessons"])
def test_a_name_too_long_for_a_file_is_refused(launch, tmp_path, screen, suffix):
    driver = launch(screen).settle()
    driver.screen.picker.open(str(tmp_path / f"{'x' * 300}{suffix}"))
    assert driver.settle().app.dialogs
