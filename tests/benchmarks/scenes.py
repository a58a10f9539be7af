"""Hard cases for the window. Each sets a view going, and returns what to do on every frame."""

from itertools import count

import numpy as np

from game.checkers.evaluator import shipped_evaluator
from game.checkers.pdn.model import Record
from game.checkers.pdn.writing import write_pdn
from game.checkers.settings import TrainingSettings
from game.checkers.training.run import Trial
from game.screens.lessons.sample_games import sample_sitting
from game.screens.play.sitting import Computer, Players
from learners.tables.generator import generate
from learners.tables.table import Column, Table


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


def noisy(rows):
    return generate(rows, noise=0.2)


def wide(columns):
    cells = np.random.default_rng(0).integers(2, size=(columns, 200)).astype(str).tolist()
    named = tuple(Column.nominal(f"Column {n}", each) for n, each in enumerate(cells))
    return Table(named, target=columns - 1, positive="1")


def deep(rows):
    """Its classes alternate along one number, so that its tree is a chain."""
    number = Column("Number", np.arange(rows, dtype=float))
    return Table((number, Column.nominal("Odd", "01" * (rows // 2))), target=1, positive="1")


def on_table(make, size, *keys, then="right"):
    def begin(watch):
        watch.screen.desk.open(make(size))
        watch.answered()
        watch.tour(keys)
        return pressing(watch, then, 12)

    return begin


def many_games(watch):
    """Measured while they are read, and then in stepping from one to the next."""
    game = sample_sitting("whole").line
    path = watch.app.keeper.folder / "many.pdn"
    write_pdn(path, [Record.of(game, {})])
    path.write_text((path.read_text("utf-8") + "\n") * 3000, "utf-8")
    watch.screen.shelf.open_path(path)
    return pressing(watch, "down", 12)


HEAVY = {
    "flat-out training": ("train watch", flat_out),
    "master against master": ("play game", masters),
    "experiments on both cores": ("train experiments", experiments),
    "exporting a GIF": ("tree grow", exporting),
    "a lesson": ("lessons", lesson),
}
LARGE = {
    "zooming a tree of 1,200 nodes": ("tree grow", on_table(noisy, 2000, "end", "l", then="i")),
    "a tree 1,000 deep": ("tree grow", on_table(deep, 1000, "end", then="left")),
    "a tree on 1,000 columns": ("tree grow", on_table(wide, 1000, "home")),
    "a tree on 100,000 rows": ("tree grow", on_table(noisy, 100_000, "home")),
    "choosing tests on 100,000 rows": ("tree choose", on_table(noisy, 100_000)),
    "the rules of 100,000 rows": ("tree use", on_table(noisy, 100_000, "2")),
    "a version space on 100,000 rows": ("concepts boundaries", on_table(noisy, 100_000)),
    "editing 1,000 columns": ("table", on_table(wide, 1000)),
    "reading 3,000 games": ("play records", many_games),
    "scrolling a million rows": ("table", million_rows),
}
