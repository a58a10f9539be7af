"""The real app in a real window, on a virtual X display, worked with xdotool."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parent.parent
AVAILABLE = bool(shutil.which("Xvfb") and shutil.which("xdotool"))


@contextmanager
def display(width, height):
    """Yields the environment for programs that are to use the display."""
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{width}x{height}x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            number = int(server.stdout.readline())
            yield os.environ | {"DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11"}
        finally:
            server.terminate()


def xdotool(environment, *words):
    done = subprocess.run(
        ["xdotool", *map(str, words)], env=environment, capture_output=True, text=True
    )
    return done.stdout.strip()


def wait_for(condition, patience=120, pause=0.02):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(pause)
    return result


@contextmanager
def crownhead(environment, *arguments, root=ROOT):
    """Yields the process and its window, and ends by killing it."""
    command = [sys.executable, root / "main.py", *arguments]
    with subprocess.Popen(command, env=environment, start_new_session=True) as app:
        try:
            search = "search", "--onlyvisible", "--class", "Crownhead"
            yield app, wait_for(lambda: xdotool(environment, *search), 30)
        finally:
            os.killpg(app.pid, signal.SIGKILL)
