"""The first screen."""

from functools import partial

from game.checkers.position import Piece, Side
from game.screens.board.art import draw_piece
from game.screens.home.previews import Previews
from game.screens.shell.app import App
from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.page import Page
from game.ui.theme import CONTENT, CONTROL, MARGIN, NARRATION, TITLE


class Home:
    def __init__(self, app: App) -> None:
        self.app = app
        self.previews = Previews(app)

    def draw(self, ui: Ui, page: Page) -> None:
        body = ui.page.centred(min(page.stage.w - 2 * MARGIN, 1560), 960).moved(0, 20)
        masthead, body = body.cut_top(130, 36)
        foot, body = body.cut_bottom(40, 14)
        emblem, words = masthead.cut_left(130, 20)
        draw_piece(ui, Piece(Side.RED, king=True), emblem.centre, 160)
        name, tagline = words.rows([3, 2])
        ui.text(ui.say("home.name"), name, 72, bold=True)
        ui.text(ui.say("home.tagline"), tagline, NARRATION, ui.theme.muted)
        names = self.previews.names
        places = body.columns(len(names), MARGIN)
        for number, (screen, box) in enumerate(zip(names, places, strict=True), start=1):
            self._draw_card(ui, box, screen, str(number))
        if not self.app.ready:
            ui.text(ui.say(f"common.{self.app.stage}"), foot, CONTENT, ui.theme.muted, "centre")

    def leave(self) -> None:
        """Home has nothing to stop or save."""

    def _draw_card(self, ui: Ui, box: Box, screen: str, key: str) -> None:
        theme, title = ui.theme, ui.say(f"home.{screen}.title")
        open_it = partial(self.app.show, screen)
        pointed = ui.region(Region(screen, box, click=open_it))
        ui.shortcut(key, title, open_it)
        ui.panel(box, theme.card, theme.accent if pointed else theme.rule, 24, 4 if pointed else 2)
        summary, rest = box.inset(32, 28).cut_bottom(76, 4)
        heading, preview = rest.cut_bottom(64, 20)
        self.previews.draw(ui, screen, preview)
        cap, heading = heading.cut_right(44, 12)
        ui.panel(cap.centred(44, 44), None, theme.edge, radius=10)
        ui.text(key, cap, CONTROL, theme.muted, "centre", bold=True)
        ui.text(title, heading, TITLE, theme.accent if pointed else theme.ink, bold=True)
        ui.paragraph(ui.say(f"home.{screen}.summary"), summary, CONTENT, theme.muted)


def open_screen(app: App) -> Home:
    return Home(app)
