"""What happens only on Windows, on macOS or with a projector plugged in, by simulation."""

import codecs
import io
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pygame
import pytest

from game import storage
from game.checkers import program
from game.checkers.evaluator import ZERO, Evaluator
from game.cli.output import prepare_streams
from game.ui import clipboard, keys
from game.ui.frame import Ui
from game.ui.window import Window, start_video


@pytest.fixture
def window():
    start_video()
    opened = Window("test", (800, 600), pygame.Surface((1, 1)))
    yield opened
    opened.close()


def content(display=None):
    ui = Ui()
    return SimpleNamespace(ui=ui, display=display, handle=ui.controls.handle, draw=ui.begin)


def test_a_second_display_can_be_filled(window, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_num_displays", lambda: 2)
    window.show_frame(content(display=1))
    assert window._window.size == pygame.display.get_desktop_sizes()[0]


def test_the_pointer_is_in_points_where_a_point_is_two_pixels(window, monkeypatch):
    retina = Mock(size=(800, 600), get_surface=lambda: pygame.Surface((1600, 1200)))
    monkeypatch.setattr(window, "_window", retina)
    window.show_frame(shown := content())
    window._events.append(pygame.Event(pygame.MOUSEMOTION, pos=(400, 300)))
    window.show_frame(shown)
    assert shown.ui.controls.pointer == pytest.approx(shown.ui.page.centre)


def test_command_is_control():
    event = pygame.Event(pygame.KEYDOWN, key=pygame.K_z, mod=pygame.KMOD_LGUI, unicode="z")
    assert keys.name_of(event) == "ctrl+z"


def test_a_busy_clipboard_is_no_error(monkeypatch):
    for name in "get_text", "put_text":
        monkeypatch.setattr(pygame.scrap, name, Mock(side_effect=pygame.error))
    assert (clipboard.copy("text"), clipboard.paste()) == (False, "")


def test_a_save_waits_for_another_program_to_close_the_file(tmp_path, monkeypatch):
    refusals, replace = [PermissionError()] * 2, Path.replace

    def reluctantly(scratch, path):
        if refusals:
            raise refusals.pop()
        return replace(scratch, path)

    monkeypatch.setattr(Path, "replace", reluctantly)
    storage.save(tmp_path / "mine.json", ZERO)
    assert storage.load(tmp_path / "mine.json", Evaluator) == ZERO


def test_a_file_may_be_edited_in_notepad(tmp_path):
    storage.save(path := tmp_path / "mine.json", ZERO)
    path.write_bytes(codecs.BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n"))
    assert storage.load(path, Evaluator) == ZERO


def test_redirected_output_is_utf_8_whatever_the_code_page(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(file := io.BytesIO(), "cp1252"))
    prepare_streams()
    print("⟨∅, 是⟩", end="", flush=True)
    assert file.getvalue().decode() == "⟨∅, 是⟩"


def test_a_windows_command_keeps_its_backslashes(monkeypatch):
    monkeypatch.setattr(program, "os", SimpleNamespace(name="nt"))
    words = program._words(r""""C:\My bots\a.exe" C:\O'Brien\#1""")
    assert words == [r"C:\My bots\a.exe", r"C:\O'Brien\#1"]
