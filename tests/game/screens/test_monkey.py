"""MONKEY_SEEDS=100 makes this the long run. The driver has no safety net, so every error shows."""

import os
import sys
import threading
from pathlib import Path

import pytest

from game.ui.file_dialog import FileDialog
from tests.monkey import Monkey, lay_out_files

SEEDS = int(os.environ.get("MONKEY_SEEDS", 0))
ACTIONS = 500 if SEEDS else 100  # in each of a seed's two launches
_pens = []


def _refuse_writing_outside(event, details):
    if (
        _pens
        and event == "open"
        and details[0] != os.devnull
        and details[2] & (os.O_WRONLY | os.O_RDWR)
    ):
        path = details[0] if isinstance(details[0], int) else Path(os.fsdecode(details[0]))
        if isinstance(path, Path) and not {"__pycache__", "kernels"} & set(path.parts):
            assert path.resolve().is_relative_to(_pens[0]), f"tried to write {path}"


@pytest.fixture(scope="module")
def reached():
    sys.addaudithook(_refuse_writing_outside)
    places = set()
    yield places
    print("\nThe monkey reached:", ", ".join(sorted(places)))


@pytest.fixture
def pen(tmp_path, monkeypatch):
    """The one folder that the monkey can browse or write in."""
    begin, enter = FileDialog.__init__, FileDialog._enter

    def within(path, instead):
        return path if path.resolve().is_relative_to(tmp_path) else tmp_path / instead

    def begin_within(dialog, *arguments):
        begin(dialog, *arguments)
        choose = dialog.choose
        dialog.choose = lambda path: choose(within(path, path.name.strip(".")))

    monkeypatch.setattr(FileDialog, "__init__", begin_within)
    monkeypatch.setattr(FileDialog, "_enter", lambda me, path: enter(me, within(path, "files")))
    _pens.append(tmp_path)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    yield tmp_path
    _pens.clear()


@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
@pytest.mark.parametrize("seed", range(SEEDS or 2))
def test_monkey(pen, launch, saves, clipboard, short_searches, short_experiments, reached, seed):
    monkey = Monkey(seed, lay_out_files(pen / "files"), clipboard)
    before = set(threading.enumerate())
    try:
        for _ in range(2):  # the second launch has to open whatever the first one saved
            driver = launch(size=(640, 480))
            monkey.use(driver, ACTIONS)
            driver.shell.close()
            for thread in set(threading.enumerate()) - before:
                if thread.daemon and not thread.name.startswith("ThreadPool"):  # pools sit idle
                    thread.join(30)
                    assert not thread.is_alive(), "a worker outlives the window"
    except Exception as error:
        error.add_note("\n".join(["The last actions:", *map(str, monkey.lately)]))
        raise
    reached |= monkey.reached | {f"a saved {path.suffix}" for path in saves.rglob("[!.]*.*")}
    assert not list(saves.rglob("*.kept-*"))
