"""Credit assignment: a game's result seeps back towards its opening, pass by pass."""

import math
from functools import partial

from game.checkers.evaluator import WON
from game.checkers.position import Side
from game.checkers.settings import Boards
from game.checkers.training.specimens import PASSES, TRAINING_GAMES, Rehearsal
from game.screens.board.grid import Grid
from game.screens.board.names import side_name
from game.screens.board.view import draw_board
from game.screens.board.weights import sign_colour
from game.screens.train.place import Place
from game.ui.axes import Linear
from game.ui.controls import Action, Region
from game.ui.frame import Ui
from game.ui.geometry import Box, Point, clamp
from game.ui.numerals import percent, signed
from game.ui.page import Page, card, narrate, waiting
from game.ui.plot import Plot
from game.ui.theme import CONTENT, GAP
from game.ui.timeline import Timeline
from game.ui.widgets import Button, buttons

_AXIS_REACH = 1.25 * WON


class CreditView:
    def __init__(self, place: Place, work_it_out: Action) -> None:
        self.place, self._show_update = place, work_it_out
        self.timeline = Timeline(PASSES + 1, seconds_per_step=0.5)

    def draw(self, ui: Ui, page: Page) -> None:
        rehearsals, passes = self.place.rehearsals(), self.timeline.advance(ui)
        if rehearsals is None:
            waiting(ui, page)
            return
        rehearsal = rehearsals[self.place.boards]
        row = self.place.row(rehearsal)
        knobs, rest = page.stage.cut_top(52, 10)
        left, plot = rest.cut_left(510, GAP)
        board, verdicts = left.cut_top(min(left.w, left.h - 216), 14)
        work_out = Button(ui.say("lab.credit.work_out"), partial(self._work_out, passes), keys="u")
        buttons(ui, self.place.draw_switch(ui, knobs), [work_out])
        scene = self.place.scene(rehearsal, rehearsal.passes[0].updates[row].ply)
        draw_board(ui, "credit", Grid.fitted(board), scene)
        self._draw_verdicts(ui, verdicts, rehearsals)
        self._draw_plot(ui, plot, rehearsal, passes)
        narrate(ui, page, self._sentence(ui, rehearsal, passes))
        self.timeline.draw(ui, page.controls)

    def _work_out(self, passes: int) -> None:
        self.place.passes = min(passes, PASSES - 1)
        self._show_update()

    def _draw_verdicts(self, ui: Ui, box: Box, rehearsals: dict[Boards, Rehearsal]) -> None:
        heading, *rows = card(ui, box).rows([1.7, 1, 1])
        ui.paragraph(ui.say("lab.credit.verdicts", count=TRAINING_GAMES), heading, bold=True)
        for (boards, rehearsal), row in zip(rehearsals.items(), rows, strict=True):
            if boards is self.place.boards:
                ui.panel(row.inset(-10, 0), ui.theme.glow, radius=10)
            ui.text(ui.say(f"train.boards_name.{boards}"), row, CONTENT)
            ui.text(percent(rehearsal.against_random.win_rate), row, align="right", bold=True)

    def _draw_plot(self, ui: Ui, box: Box, rehearsal: Rehearsal, passes: int) -> None:
        theme, values, row = ui.theme, rehearsal.values(passes), self.place.row(rehearsal)
        count, winners_row = len(values), (len(values) - 1) % 2
        mover = side_name(rehearsal.game.positions[row].turn)
        note = ui.say("lab.credit.reading", move=row + 1, side=mover, value=signed(values[row]))
        inside = card(ui, box, ui.say("lab.credit.title", count=passes), note)
        plot = Plot(
            ui,
            inside,
            Linear(0, count + 1),
            Linear(-_AXIS_REACH, _AXIS_REACH),
            ui.say("lab.credit.axis"),
        )
        area, zero = plot.area, plot.at(0, 0)[1]
        width = area.w / (count + 1)
        ui.panel(
            Box.around((plot.at(row + 1, 0)[0], area.centre[1]), width + 8, area.h),
            theme.glow,
            radius=6,
        )
        for index, value in enumerate(values):
            shown = ui.motion.ease(("value", index), clamp(value, -_AXIS_REACH, _AXIS_REACH))
            x, y = plot.at(index + 1, shown)
            bar = Box(x - width * 0.4, min(y, zero), width * 0.8, abs(y - zero))
            _draw_bar(ui, bar, winner=index % 2 == winners_row)
        ui.line((area.x, zero), (area.right, zero), theme.edge)
        for result, last in (WON, count - 1), (-WON, count - 2):
            _draw_result(ui, plot, result, last, rehearsal.game.positions[last].turn)

        def scrub(point: Point) -> None:
            self.place.example = int(clamp(round((point[0] - area.x) / width) - 1, 0, count - 1))

        ui.region(Region("scrub", area, press=scrub, drag=scrub))
        for key, name, step in ("up", "later_board", 1), ("down", "earlier_board", -1):
            ui.shortcut(key, ui.say(f"lab.{name}"), partial(scrub, plot.at(row + 1 + step, 0)))

    def _sentence(self, ui: Ui, rehearsal: Rehearsal, passes: int) -> str:
        if self.place.boards is Boards.BEFORE:
            weights = rehearsal.trained.weights
            own, theirs = signed(weights[5]), signed(weights[6])
            return ui.say("lab.credit.before", count=TRAINING_GAMES, own=own, theirs=theirs)
        return ui.say(f"lab.credit.{('untrained', 'first', 'later')[min(passes, 2)]}")


def _draw_bar(ui: Ui, bar: Box, winner: bool) -> None:
    """The loser's bars are hollow, so that the sides differ by more than colour."""
    theme = ui.theme
    fill, outline = (theme.positive, None) if winner else (theme.card, theme.negative)
    ui.panel(bar, fill, outline, 0, 3)


def _draw_result(ui: Ui, plot: Plot, result: float, row: int, side: Side) -> None:
    """Mark a side's result on its last board, and key its bars at the end where they are short."""
    colour, (x, y) = sign_colour(ui, result), plot.at(row + 1, result)
    ui.line((plot.area.x, y), (x, y), colour, 2)
    ui.circle((x, y), 11, ui.theme.card, colour, 5)
    heading = Box(plot.area.x + 12, y - 20 - math.copysign(26, result), plot.area.w - 12, 40)
    sample, words = heading.cut_left(16, 12)
    _draw_bar(ui, sample.inset(0, 5), winner=result > 0)
    text = ui.say("lab.credit.won" if result > 0 else "lab.credit.lost", side=side_name(side))
    ui.text(text, words, CONTENT, colour, bold=True)
