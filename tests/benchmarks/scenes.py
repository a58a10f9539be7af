"""Hard cases for the window. Each sets a view going, and returns what to do on every frame."""

from itertools import count

from game.checkers.evaluator import shipped_evaluator
from game.checkers.settings import TrainingSettings
from game.checkers.training.run import Trial
from game.screens.play.sitting import Computer, Players
from learners.tables.generator import generate


def pressing(watch, key, every):
    frames = count()
    return lambda: next(frames) % every or watch.press(key)


def flat_out(watch):
    watch.screen.session.set_pace(True, 99)


def masters(watch):
    master = Computer("master", "", shipped_evaluator())
    watch.screen.start(Players(master, master))


def experiments(watch):
    watch.screen.open_trial(Trial.begin(TrainingSettings(), 10**7, seeds=4))


def exporting(watch):
    watch.press("home", "ctrl+e", "2")


def lesson(watch):
    watch.screen.open("trees")
    watch.until(lambda: watch.shell.lesson)
    return pressing(watch, "pagedown", 8)


def million_rows(watch):
    grid = watch.screen.grid
    watch.screen.desk.open(generate(1_000_000))
    return lambda: setattr(grid, "row", grid.row + 997)


def on_table(rows, *keys, then=None):
    def begin(watch):
        watch.screen.desk.open(generate(rows, noise=0.2))
        watch.answered()
        watch.tour(keys)
        return then and pressing(watch, then, 12)

    return begin


HEAVY = {
    "flat-out training": ("train watch", flat_out),
    "master against master": ("play game", masters),
    "experiments on both cores": ("train experiments", experiments),
    "exporting a GIF": ("tree grow", exporting),
    "a lesson": ("lessons", lesson),
}
LARGE = {
    "zooming a tree of 1,200 nodes": ("tree grow", on_table(2000, "end", "l", then="i")),
    "growing a tree on 100,000 rows": ("tree grow", on_table(100_000, "home", then="right")),
    "choosing tests on 100,000 rows": ("tree choose", on_table(100_000, then="right")),
    "the rules of 100,000 rows": ("tree use", on_table(100_000, "2", then="right")),
    "a version space on 100,000 rows": ("concepts boundaries", on_table(100_000, then="right")),
    "scrolling a million rows": ("table", million_rows),
}
