"""The learning problem, and then the four modules as a ring that real things travel round."""

import math
from itertools import takewhile

from game.checkers.training import specimens
from game.checkers.training.trainer import Episode
from game.screens.board.names import ending_phrase
from game.screens.train import payloads
from game.ui import sprites
from game.ui.frame import Ui
from game.ui.geometry import Box, Point
from game.ui.jobs import Memo, Workers
from game.ui.page import Page, card, narrate, waiting
from game.ui.theme import CONTENT, GAP, NARRATION, TITLE
from game.ui.timeline import Timeline

_ROUNDS = 6
_MODULE_SIZE = (236, 104)
_PROBLEM = ("task", "performance", "experience")
_MODULES = ("generator", "performer", "critic", "generalizer")


class LoopView:
    def __init__(self, workers: Workers) -> None:
        self.rounds = Memo(workers, specimens.first_rounds)
        self.timeline = Timeline(len(_PROBLEM) + _ROUNDS * len(_MODULES), seconds_per_step=3)
        self.timeline.chapters = range(len(_PROBLEM), self.timeline.last, len(_MODULES))

    def draw(self, ui: Ui, page: Page) -> None:
        rounds, step = self.rounds.get(_ROUNDS), self.timeline.advance(ui)
        if step < len(_PROBLEM):
            _draw_problem(ui, page.stage, step)
            narrate(ui, page, ui.say(f"lab.loop.{_PROBLEM[step]}.says"))
        elif rounds:
            self._draw_round(ui, page, rounds, step - len(_PROBLEM))
        else:
            waiting(ui, page)
        self.timeline.draw(ui, page.controls)

    def _draw_round(self, ui: Ui, page: Page, rounds: tuple[Episode, ...], turns: int) -> None:
        number, module = divmod(turns, len(_MODULES))
        episode, name = rounds[number], _MODULES[module]
        ring, panel = page.stage.cut_left(page.stage.w * 0.5 + 70, GAP)
        _draw_ring(ui, ring, turns, episode)
        ui.label(ui.say("lab.loop.game", game=number + 1), ring.centre, TITLE, bold=True)
        payloads.IN_FULL[module](ui, card(ui, panel, ui.say(f"lab.loop.{name}.in_full")), episode)
        outcome = episode.game.outcome
        ending = ending_phrase(outcome) if outcome else ""
        says = ui.say(f"lab.loop.{name}.says", count=len(episode.updates), ending=ending)
        narrate(ui, page, says)


def _draw_problem(ui: Ui, box: Box, step: int) -> None:
    theme = ui.theme
    definition, cards = box.centred(min(box.w, 1560), min(box.h, 720)).cut_top(150, GAP)
    ui.paragraph(ui.say("lab.loop.definition"), definition, TITLE, align="centre", middle=True)
    for index, (name, place) in enumerate(zip(_PROBLEM, cards.columns(3, GAP), strict=True)):
        lit = index == step
        place = place.moved(0, ui.motion.ease(name, 0 if lit else 24))._replace(h=place.h - 24)
        ui.panel(
            place, theme.tint if lit else theme.card, theme.accent if lit else theme.rule, 24, 3
        )
        letter, title, answer = place.inset(28).rows([3, 1, 3])
        ui.text("TPE"[index], letter, 150, theme.accent if lit else theme.edge, "centre", True)
        ui.text(ui.say(f"lab.loop.{name}.title"), title, NARRATION, align="centre", bold=True)
        if index <= step:
            answer_text = ui.say(f"lab.loop.{name}.answer")
            ui.paragraph(answer_text, answer, NARRATION, align="centre", middle=True)


def _draw_ring(ui: Ui, box: Box, turns: int, episode: Episode) -> None:
    """The modules stand at the corners, and what each hands on rests half way to the next."""
    theme, active = ui.theme, turns % len(_MODULES)
    across, down = min(box.w / 2 - 78, 400), box.h / 2 - 80

    def on_ring(quarters: float) -> Point:
        """A squarish ring, which leaves more room between the modules than a circle would."""
        angle = (quarters - 1.5) * math.pi / 2
        x, y = math.cos(angle), math.sin(angle)
        swell = (x**4 + y**4) ** -0.25
        return box.centre[0] + across * x * swell, box.centre[1] + down * y * swell

    def arc(index: int) -> list[Point]:
        target = Box.around(on_ring(index + 1), *_MODULE_SIZE).inset(-8)
        points = (on_ring(index + n / 100) for n in range(100))
        return list(takewhile(lambda point: not target.holds(point), points))

    arcs = [arc(index) for index in range(4)]
    colours = [theme.accent if index == active else theme.edge for index in range(4)]
    arrows = "".join(sprites.arrow(arc, c, 7) for arc, c in zip(arcs, colours, strict=True))
    ui.shapes(arrows, box.centred(2 * across + 40, 2 * down + 40))
    for index, name in enumerate(_MODULES):
        if index != active:
            text = ui.say(f"lab.loop.{name}.makes")
            tag = Box.around(on_ring(index + 0.5), ui.width_of(text) + 20, 44)
            ui.panel(tag, theme.paper)
            ui.text(text, tag, CONTENT, theme.muted, "centre")
    travelled = ui.motion.ease("payload", turns + 0.5, start=turns)
    token = Box.around(on_ring(travelled), 152, 150)
    ui.panel(token, theme.card, theme.accent, 18, 4)
    picture, caption = token.inset(8).cut_top(100, 2)
    payloads.IN_BRIEF[active](ui, picture, episode)
    ui.text(ui.say(f"lab.loop.{_MODULES[active]}.makes"), caption, CONTENT, align="centre")
    for index, name in enumerate(_MODULES):
        lit, place = index == active, Box.around(on_ring(index), *_MODULE_SIZE)
        ui.panel(
            place, theme.accent if lit else theme.card, theme.accent if lit else theme.edge, 20, 3
        )
        ink = theme.on_accent if lit else theme.ink
        ui.paragraph(
            ui.say(f"lab.loop.{name}.title"), place.inset(8), 32, ink, "centre", True, True
        )
