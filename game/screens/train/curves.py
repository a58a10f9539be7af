"""A run's learning curves."""

from game.checkers.training.run import Run
from game.screens.train.session import YARDSTICKS
from game.ui.axes import Counting, Linear, round_up
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.numerals import percent
from game.ui.page import card
from game.ui.plot import Plot, Series, legend

SHARE_AXIS = Linear(0, 1, percent)


def draw_win_rates(ui: Ui, box: Box, run: Run) -> None:
    series = []
    for style, name in enumerate(YARDSTICKS):
        scores = run.measured(name)
        label = f"{ui.say(f'train.yardstick.{name}')} {percent(scores[-1][1].win_rate)}"
        points = [(games, score.win_rate) for games, score in scores]
        series.append(Series(label, points, style))
    inside = legend(ui, card(ui, box, ui.say("train.win_rate")), series)
    games = Counting.up_to(run.state.games)
    Plot(ui, inside, games, SHARE_AXIS, ui.say("train.games_axis")).draw(series)


def draw_error(ui: Ui, box: Box, run: Run) -> None:
    points = [(each.games, each.error) for each in run.checkpoints if each.error is not None]
    inside = card(ui, box, ui.say("train.error"), ui.say("train.error_note"))
    errors = Linear(0, round_up(max([10, *(error for _, error in points)])))
    Plot(ui, inside, Counting.up_to(run.state.games), errors).draw([Series("", points, style=4)])
