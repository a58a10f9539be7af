"""Frame times, rest, memory and start-up in a real window: python -m tests.benchmarks.window

With a size, as in `1920 1080 [NAME]`, it uses the display at hand and lists every view.
"""

import math
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pygame

from game.ui.window import Window, start_video
from tests import xvfb
from tests.benchmarks.scenes import HEAVY, LARGE
from tests.driving import Driver
from tests.tours import TOURS

AIMS = {(1920, 1080): 16, (3840, 2160): 33}  # ms, for 99% of frames
FRAMES_PER_KEY, FRAMES_PER_SCENE = 12, 120
REST = 0.4  # seconds


class Stopwatch(Driver):
    """A frame is its events, its drawing and the flip. All are drawn, even at rest."""

    def __init__(self, size):
        start_video()
        self.window = Window("Crownhead", size, pygame.Surface((1, 1)))
        self.times, self.began = [], clocks()
        super().__init__()

    def frame(self, seconds=0.0):
        pygame.event.pump()
        self.window.show_frame(self.shell)
        wall, cpu = (now - then for now, then in zip(clocks(), self.began, strict=True))
        self.times.append((1000 * wall, 1000 * cpu))
        if self.app.workers.busy:  # they get the time that the real loop leaves them
            time.sleep(max(0, 1 / 60 - wall))
        self.began = clocks()

    def frames(self, count, each_frame=None):
        for _ in range(count):
            if each_frame:
                each_frame()
            self.frame()

    def open(self, view):
        screen, _, tab = view.partition(" ")
        self.app.screen(screen)  # built once in a session, so left out of its frames
        self.times, self.began = [], clocks()
        self.app.show(screen)
        if tab:
            self.screen.show(tab)
        self.answered()

    def leave(self):
        self.press("esc", "f2")
        while self.app.workers.busy:
            self.frame()

    def answered(self):
        self.frame()
        while self.app.workers.answers_due:
            self.frame()

    def tour(self, steps):
        for keys in steps:
            self.press(*keys.split()).answered()
            self.frames(FRAMES_PER_KEY)

    def drag_about(self):
        """Round the left of the stage, where boards, trees and plots are, with the button down."""
        self.send(pygame.MOUSEBUTTONDOWN, pos=(600, 500), button=1)
        for turn in range(40):
            place = 450 + 150 * math.cos(turn / 6), 500 + 150 * math.sin(turn / 6)
            self.send(pygame.MOUSEMOTION, pos=place)
        self.send(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1)

    def rest(self):
        """The share of a core that the real loop takes, or None where work is still going on."""
        patience = time.perf_counter() + 1.5
        while self.app.workers.busy or self.ui.motion.next_frame <= time.perf_counter():
            if time.perf_counter() > patience:
                return None
            self.frame()
        pygame.event.clear()
        pygame.time.set_timer(pygame.QUIT, round(1000 * REST), loops=1)
        began = time.process_time()
        self.window.run(self.shell)
        self.window._events.clear()  # of the QUIT that ended the loop
        return (time.process_time() - began) / REST

    def figures(self):
        """The median, the 99th percentile and the worst; and that percentile by CPU time."""
        wall, cpu = map(sorted, zip(*self.times, strict=True))
        slow = int(0.99 * (len(wall) - 1))
        return statistics.median(wall), wall[slow], wall[-1], cpu[slow]


def clocks():
    return time.perf_counter(), time.thread_time()


def measure(size, only=""):
    watch, results, rests = Stopwatch(size), {}, {}
    for view, steps in TOURS.items():
        if only in view:
            watch.open(view)
            watch.tour(steps)
            watch.drag_about()
            results[view] = watch.figures()
            if size[1] <= 1080 and view != "home":  # whose previews never rest
                watch.open(view)  # a tour may end elsewhere
                rests[view] = watch.rest()
    for scenes in HEAVY, LARGE:
        memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        for name, (view, begin) in scenes.items():
            if only in name:
                watch.open(view)
                each_frame = begin(watch)
                watch.times, watch.began = [], clocks()
                watch.frames(FRAMES_PER_SCENE, each_frame)
                results[name] = watch.figures()
                watch.leave()
    watch.shell.close()
    return results, rests, memory


def report(size, results, rests, memory, most):
    aim = AIMS.get(size, 16)
    met = sum(slow < aim for _, slow, _, _ in results.values())
    print(f"{size[0]}×{size[1]}: {met} of {len(results)} views and scenes have 99% under {aim} ms")
    print(f"  {'the slowest, in ms':40} median    99%  worst  99% by CPU time")
    for name in sorted(results, key=lambda name: -results[name][1])[:most]:
        print(f"  {name:40}", *(f"{figure:6.1f}" for figure in results[name]))
    if still := {view: share for view, share in rests.items() if share is not None}:
        view, working = max(still, key=still.get), ", ".join(rests.keys() - still.keys())
        print(f"  at rest: at most {still[view]:.1%} of a core ({view}); still at work: {working}")
    print(f"  peak memory before the large inputs: {memory:.0f} MB")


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


def main(width=None, height=None, only=None):
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CROWNHEAD_SAVES"] = scratch
        if width:
            size = int(width), int(height)
            report(size, *measure(size, only or ""), most=6 if only is None else None)
            return
        for size in reversed(AIMS):
            with xvfb.display(*size) as environment:
                command = [sys.executable, "-m", __spec__.name, *map(str, size)]
                subprocess.run(command, env=environment, check=True)
        with xvfb.display(1920, 1080) as environment:
            start_up(environment, scratch)


if __name__ == "__main__":
    main(*sys.argv[1:])
