"""Start-up time and frame times in a real window: python -m tests.benchmarks.window"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pygame

from tests import xvfb

SECONDS = 5


def seconds_to_window(environment, root):
    """From the command to a window that is mapped; `root` is a copy whose kernels may be cold."""
    began = time.perf_counter()
    with xvfb.crownhead(environment, root=root):
        return time.perf_counter() - began


def start_up(environment, scratch):
    with tempfile.TemporaryDirectory() as folder:
        for name in "game", "learners", "assets":
            shutil.copytree(
                xvfb.ROOT / name, Path(folder, name), ignore=shutil.ignore_patterns("__pycache__")
            )
        shutil.copy(xvfb.ROOT / "main.py", folder)
        cold = seconds_to_window(environment | {"XDG_CACHE_HOME": scratch}, Path(folder))
    warm = statistics.median(seconds_to_window(environment, xvfb.ROOT) for _ in range(5))
    print(f"window up: {cold:.2f} s on a first run, {warm:.2f} s later")


def flat_out(app):
    app.screen("train").show("watch")
    app.screen("train").session.set_pace(True, 99)


def masters(app):
    from game.checkers.evaluator import shipped_evaluator
    from game.screens.play.sitting import Computer, Players

    master = Computer("master", "", shipped_evaluator())
    app.screen("play").start(Players(master, master))


def experiments(app):
    from game.checkers.settings import TrainingSettings
    from game.checkers.training.run import Trial

    app.screen("train").open_trial(Trial.begin(TrainingSettings(), 10**7, seeds=4))


def bowl(app):
    app.screen("train").show("bowl")


def million_rows(app):
    from learners.tables.generator import generate

    editor = app.screen("table")
    editor.desk.open(generate(1_000_000))
    return lambda: setattr(editor.grid, "row", editor.grid.row + 997)


def thousand_nodes(app):
    from learners.tables.generator import generate

    tree = app.screen("tree")
    tree.desk.open(generate(2000, noise=0.2))  # about 1,200 nodes
    grow = tree.views["grow"]

    def show_it_all():
        grow.timeline.go(grow.timeline.last)
        grow.folds.all_open = True

    return show_it_all


def stepping_concepts(app):
    timeline = app.screen("concepts").views["boundaries"].timeline
    return lambda: timeline.go((timeline.position + 1) % (timeline.last + 1))


SCENES = {
    "a step of Concepts every frame": ("concepts", stepping_concepts),
    "a whole tree of over 1,000 nodes": ("tree", thousand_nodes),
    "scrolling a million rows": ("table", million_rows),
    "the bowl": ("train", bowl),
    "flat-out training": ("train", flat_out),
    "master against master": ("play", masters),
    "experiments on both cores": ("train", experiments),
}


def frame_times(width, height):
    """Every frame is drawn and flipped, even where the app itself would rest."""
    from game.screens.shell.shell import Shell
    from game.ui.window import Window, start_video

    start_video()
    window, shell = Window("Crownhead", (width, height), pygame.Surface((1, 1))), Shell("en")
    app = shell.own

    def frames(going, each_frame=None):
        times = []
        while going():
            began = time.perf_counter()
            pygame.event.pump()
            if each_frame:
                each_frame()
            window.show_frame(shell)
            times.append(time.perf_counter() - began)
            time.sleep(max(0, began + 1 / 60 - time.perf_counter()))
        return sorted(times)

    frames(lambda: not app.ready)
    for name, (screen, begin) in SCENES.items():
        app.show(screen)
        window.show_frame(shell)
        frames(lambda: app.workers.busy)
        each_frame = begin(app)
        end = time.perf_counter() + SECONDS
        times = frames(lambda end=end: time.perf_counter() < end, each_frame)
        median, slow, worst = (
            1000 * times[int(share * (len(times) - 1))] for share in (0.5, 0.99, 1)
        )
        print(f"{width}×{height} {name}: {median:.1f} ms, 99% {slow:.1f}, worst {worst:.1f}")
    shell.close()


def main():
    if len(sys.argv) == 3:
        frame_times(*map(int, sys.argv[1:]))
        return
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CROWNHEAD_SAVES"] = scratch
        with xvfb.display(1920, 1080) as environment:
            subprocess.run(
                [sys.executable, "-m", __spec__.name, "1920", "1080"], env=environment, check=True
            )
            start_up(environment, scratch)


if __name__ == "__main__":
    main()
