"""Gets the screens ready while the window is already open."""

import importlib
import subprocess
import sys
import time
from pathlib import Path

import game
from game.checkers import warmup
from game.ui.jobs import Job

SCREENS = ("play", "train", "concepts", "table")


def load_screens(job: Job[str]) -> str | None:
    """Report "compiling" on a first run, and return "ready"."""
    if not warmup.is_cached():
        job.report("compiling")
        _compile_elsewhere(job)
    if job.is_cancelled():
        return None
    warmup.warm_up()
    for name in SCREENS:
        importlib.import_module(f"game.screens.{name}.screen")
    return "ready"


def _compile_elsewhere(job: Job[str]) -> None:
    """Compiling is Python code, and on a thread it would starve the frame loop."""
    command = [sys.executable, "-m", warmup.__name__]
    with subprocess.Popen(command, cwd=Path(game.__file__).parent.parent) as compiler:
        while compiler.poll() is None:
            if job.is_cancelled():
                compiler.kill()
            time.sleep(0.05)
