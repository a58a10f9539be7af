"""Gets the screens ready while the window is already open."""

import gc
import importlib
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import game
from game import storage
from game.checkers import warmup as checkers
from game.ui.jobs import Job
from learners.trees import warmup as trees

SCREENS = ("play", "train", "concepts", "tree", "table", "lessons")


def load_screens(job: Job[str]) -> None:
    """Report "compiling" on a first run, then "ready", and go on to tidy and solve the endings."""
    if missing := [kernels.__name__ for kernels in (checkers, trees) if not kernels.is_cached()]:
        job.report("compiling")
        _compile_elsewhere(job, missing)
    if job.is_cancelled():
        return
    checkers.warm_up()
    trees.warm_up()
    for name in SCREENS:
        importlib.import_module(f"game.screens.{name}.screen")
    gc.freeze()  # or each full collection would walk all of numba, and drop a few frames
    job.report("ready")
    from game.checkers.endings.store import whole_table  # needs numba

    storage.clear_leftovers()
    if not job.is_cancelled():
        whole_table()


def _compile_elsewhere(job: Job[str], modules: list[str]) -> None:
    """Compiling is Python code, and on a thread it would starve the frame loop."""
    root = Path(game.__file__).parent.parent
    # They have nothing to say: Ctrl-C reaches them too, and any other error comes again here.
    start = partial(subprocess.Popen, cwd=root, stderr=subprocess.DEVNULL)
    compilers = [start([sys.executable, "-m", module]) for module in modules]
    while running := [compiler for compiler in compilers if compiler.poll() is None]:
        for compiler in running if job.is_cancelled() else ():
            compiler.kill()
        time.sleep(0.05)
