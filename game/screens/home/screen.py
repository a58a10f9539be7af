"""The first screen."""

import math
from functools import partial

from game.checkers.position import Piece, Side
from game.screens.board.art import draw_piece
from game.screens.home.previews import Previews
from game.screens.shell.app import App
from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.page import Page
from game.ui.theme import CONTENT, CONTROL, GAP, MARGIN, NARRATION

_ACROSS = 3


class Home:
    def __init__(self, app: App) -> None:
        self.app = app
        self.previews = Previews(app)

    def draw(self, ui: Ui, page: Page) -> None:
        body = Box(page.stage.x, 16, page.stage.w, ui.page.h - 16 - MARGIN)
        masthead, body = body.cut_top(120, 20)
        emblem, words = masthead.cut_left(112, 18)
        draw_piece(ui, Piece(Side.RED, king=True), emblem.centre, 140)
        name, tagline = words.rows([3, 2])
        ui.text(ui.say("home.name"), name, 64, bold=True)
        status = "home.tagline" if self.app.ready else f"common.{self.app.commons.stage}"
        ui.text(ui.say(status), tagline, 32, ui.theme.muted)
        names = self.previews.names
        rows = body.rows(math.ceil(len(names) / _ACROSS), GAP)
        places = [place for row in rows for place in row.columns(_ACROSS, GAP)]
        for number, (screen, box) in enumerate(zip(names, places, strict=False), start=1):
            self._draw_card(ui, box, screen, str(number))

    def leave(self) -> None:
        """Home has nothing to stop or save."""

    def _draw_card(self, ui: Ui, box: Box, screen: str, key: str) -> None:
        theme, title = ui.theme, ui.say(f"home.{screen}.title")
        open_it = partial(self.app.show, screen)
        pointed = ui.region(Region(screen, box, click=open_it))
        ui.shortcut(key, title, open_it)
        ui.panel(box, theme.card, theme.accent if pointed else theme.rule, 24, 4 if pointed else 2)
        summary, rest = box.inset(24, 18).cut_bottom(74)
        heading, preview = rest.cut_bottom(50, 10)
        self.previews.draw(ui, screen, preview)
        cap, heading = heading.cut_right(44, 12)
        ui.panel(cap.centred(44, 44), None, theme.edge, radius=10)
        ui.text(key, cap, CONTROL, theme.muted, "centre", bold=True)
        ui.text(title, heading, NARRATION, theme.accent if pointed else theme.ink, bold=True)
        ui.paragraph(ui.say(f"home.{screen}.summary"), summary, CONTENT, theme.muted)


def open_screen(app: App) -> Home:
    return Home(app)
