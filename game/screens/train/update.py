"""One LMS update, as the trainer applied it, worked out a step at a time."""

from collections.abc import Sequence
from functools import partial

from game.checkers.settings import Boards, TrainingSettings
from game.checkers.training.critic import SUCCESSOR
from game.checkers.training.specimens import PASSES, Rehearsal
from game.checkers.training.trainer import Update
from game.screens.board.grid import Grid
from game.screens.board.names import feature_name, side_name
from game.screens.board.view import draw_board
from game.screens.board.weights import draw_bar, sign_colour
from game.screens.train.place import Place
from game.screens.train.questions import question
from game.ui.formula import Fraction, Term, draw_formula, operator
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.numerals import factor, indexed, number, plain, signed, vector
from game.ui.page import Page, card, narrate, waiting
from game.ui.theme import CONTENT, NARRATION
from game.ui.timeline import Timeline
from game.ui.widgets import dial

_BOARD, _SUCCESSOR, _TRAINING_VALUE, _ERROR, _FIRST_WEIGHT = range(5)
_STEP_NAMES = ("board", "successor", "training_value", "error")
_ETA = TrainingSettings().learning_rate


class Worked:
    """One example of one pass, with what is known of its successor."""

    def __init__(self, rehearsal: Rehearsal, place: Place) -> None:
        updates, row = rehearsal.passes[place.passes].updates, place.row(rehearsal)
        game = rehearsal.game
        self.update = updates[row]
        self.side = game.positions[row].turn
        self.next_ply = min(self.update.ply + SUCCESSOR, len(game.moves))
        ends = self.next_ply == len(game.moves)
        self.successor = None if ends else updates[row + SUCCESSOR]
        self.critics_weights = updates[0].weights_before


class UpdateView:
    def __init__(self, place: Place) -> None:
        self.place = place
        self.timeline = Timeline(_FIRST_WEIGHT + 7, seconds_per_step=3)
        self.timeline.chapters = (_FIRST_WEIGHT,)

    def draw(self, ui: Ui, page: Page) -> None:
        rehearsals, step = self.place.rehearsals(), self.timeline.advance(ui)
        if rehearsals is None:
            waiting(ui, page)
            return
        rehearsal = rehearsals[self.place.boards]
        worked = Worked(rehearsal, self.place)
        ui.script.question = partial(question, ui, worked.update, step + 1 - _FIRST_WEIGHT)
        knobs, rest = page.stage.cut_top(52, 10)
        formula, rest = rest.cut_bottom(232, 12)
        first, second, weights = rest.columns([1, 1, 1.75 if page.wide else 1.5], 14)
        self._draw_knobs(ui, knobs, rehearsal)
        self._draw_boards(ui, first, second, rehearsal, worked, step)
        _draw_weights(ui, card(ui, weights), worked.update, step - _FIRST_WEIGHT)
        draw_formula(ui, card(ui, formula).inset(0, -8), _formula(ui, worked, step))
        narrate(ui, page, self._sentence(ui, worked, step))
        self.timeline.draw(ui, page.controls)

    def _draw_knobs(self, ui: Ui, box: Box, rehearsal: Rehearsal) -> None:
        place, count = self.place, len(rehearsal.game.moves)
        moves, passes = place.draw_switch(ui, box).columns([3, 2], 20)
        row, choose_row = place.row(rehearsal), partial(setattr, place, "example")
        rows = {n: ui.say("lab.move", move=n + 1, count=count) for n in range(count)}
        dial(ui, "example", moves, rows, row, choose_row, name_width=190)
        names = {n: ui.say("lab.pass", number=n + 1) for n in range(PASSES)}
        dial(ui, "pass", passes, names, place.passes, partial(setattr, place, "passes"), 112)
        ui.shortcut("up", ui.say("lab.later_board"), partial(choose_row, min(count - 1, row + 1)))
        ui.shortcut("down", ui.say("lab.earlier_board"), partial(choose_row, max(0, row - 1)))

    def _draw_boards(
        self, ui: Ui, first: Box, second: Box, rehearsal: Rehearsal, worked: Worked, step: int
    ) -> None:
        def draw(box: Box, title: str, ply: int, caption: str, value: str, lit: bool) -> None:
            inside = card(ui, box, title)
            if lit:
                ui.panel(box, None, ui.theme.accent, 18, 4)
            reading, rest = inside.cut_bottom(44)
            features, board = rest.cut_bottom(42, 4)
            draw_board(ui, title, Grid.fitted(board), self.place.scene(rehearsal, ply))
            ui.text(caption, features, CONTENT, align="centre")
            ui.text(value, reading, NARRATION, align="centre", bold=True)

        update, successor = worked.update, worked.successor
        title = ui.say("lab.update.board_title", side=side_name(worked.side))
        estimate = f"V̂ = {signed(update.estimate, 2)}"
        draw(first, title, update.ply, vector(update.features[1:]), estimate, step == _BOARD)
        caption = vector(successor.features[1:]) if successor else ui.say("lab.update.game_over")
        value = (
            f"{'V̂' if successor else 'V'} = {signed(update.training_value, 2 if successor else 0)}"
        )
        caption, value = (caption, value) if step >= _SUCCESSOR else ("", "")
        draw(second, "Successor(b)", worked.next_ply, caption, value, step == _SUCCESSOR)

    def _sentence(self, ui: Ui, worked: Worked, step: int) -> str:
        update = worked.update
        if step >= _FIRST_WEIGHT:
            index = step - _FIRST_WEIGHT
            change = update.weights_after[index] - update.weights_before[index]
            way = "rises" if change > 0 else "falls" if change < 0 else "stays"
            return ui.say(
                f"lab.update.{way if update.features[index] else 'absent'}",
                w=indexed("w", index),
                x=indexed("x", index),
                value=number(update.features[index], 0),
                change=number(abs(change), 3),
            )
        name = _STEP_NAMES[step]
        if step == _BOARD and self.place.boards is Boards.BEFORE:
            name = "board_before"
        elif step in (_SUCCESSOR, _TRAINING_VALUE) and worked.successor is None:
            name += "_final"
        elif step == _ERROR:
            name = "too_low" if update.error > 0 else "too_high" if update.error else "no_error"
        return ui.say(f"lab.update.{name}", side=side_name(worked.side))


def _draw_weights(ui: Ui, box: Box, update: Update, moving: int) -> None:
    theme = ui.theme
    changes = [a - b for a, b in zip(update.weights_after, update.weights_before, strict=True)]
    reach = max(map(abs, changes)) or 1
    heading, *rows = box.rows(8)
    for index, row in enumerate([heading, *rows], start=-1):
        symbol, rest = row.cut_left(48, 6)
        if box.w > 700:
            name, rest = rest.cut_left(244, 6)
            ui.text(ui.say(feature_name(index)) if index >= 0 else "", name, CONTENT, theme.muted)
        before, change, after = rest.columns([1, 1.2, 1], 12)
        if index < 0:
            ui.text(ui.say("lab.update.was"), before, CONTENT, theme.muted, "right")
            ui.text(ui.say("lab.update.change"), change, CONTENT, theme.muted, "centre")
            ui.text(ui.say("lab.update.now"), after, CONTENT, theme.muted, "right")
            continue
        if index == moving:
            ui.panel(row.inset(-10, 0), None, theme.accent, 10, 3)
        ui.text(indexed("w", index), symbol, CONTENT, bold=True)
        ui.text(number(update.weights_before[index], 3), before, CONTENT, align="right")
        draw_bar(ui, ("change", index), change, changes[index] / reach if index <= moving else 0)
        if index <= moving:
            colour = sign_colour(ui, changes[index])
            ui.text(number(update.weights_after[index], 3), after, CONTENT, colour, "right", True)


def _formula(ui: Ui, worked: Worked, step: int) -> list[Term]:
    update = worked.update
    target, error = factor(update.training_value), factor(update.error)

    def answer(symbol: str, value: float, places: int = 2) -> Term:
        return Term(symbol, signed(value, places), sign_colour(ui, value), lit=True)

    if step == _BOARD:
        return [answer("V̂(b)", update.estimate), *_sum(update.weights_before, update.features)]
    if step == _SUCCESSOR and worked.successor:
        terms = _sum(worked.critics_weights, worked.successor.features)
        return [answer("V̂", update.training_value), *terms]
    if step <= _TRAINING_VALUE:
        source = "V̂(Successor(b))" if worked.successor else ui.say("lab.update.result")
        return [answer("Vₜᵣₐᵢₙ(b)", update.training_value), operator("←"), Term(source, target)]
    if step == _ERROR:
        return [
            answer(ui.say("lab.update.error"), update.error),
            operator("="),
            Term("Vₜᵣₐᵢₙ(b)", target),
            operator("−"),
            Term("V̂(b)", factor(update.estimate)),
        ]
    index = step - _FIRST_WEIGHT
    length = number(sum(x * x for x in update.features), 0)
    return [
        answer(indexed("w", index), update.weights_after[index], 3),
        operator("←"),
        Term(indexed("w", index), number(update.weights_before[index], 3)),
        operator("+"),
        Term("η", plain(_ETA)),
        operator("×"),
        Term("(Vₜᵣₐᵢₙ(b) − V̂(b))", error, sign_colour(ui, update.error)),
        operator("×"),
        Term(
            Fraction(indexed("x", index), "‖x‖²"),
            Fraction(number(update.features[index], 0), length),
        ),
    ]


def _sum(weights: Sequence[float], features: Sequence[float]) -> list[Term]:
    terms = [operator("="), Term("w₀", number(weights[0], 2))]
    for index in range(1, len(weights)):
        symbol = f"{indexed('w', index)}{indexed('x', index)}"
        figure = f"{number(abs(weights[index]), 2)}×{number(features[index], 0)}"
        terms += [operator("+", "−" if weights[index] < 0 else "+"), Term(symbol, figure)]
    return terms
