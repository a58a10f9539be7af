"""The Play screen: keeps the game, and shows it, the reasons for a move, or recorded games."""

import secrets
from functools import partial

from msgspec.structs import replace

from game.checkers.evaluator import Evaluator
from game.checkers.record import Game
from game.screens.play.file_menu import FileMenu
from game.screens.play.game_view import GameView
from game.screens.play.new_game import NewGame, usual_computer
from game.screens.play.records_view import RecordsView
from game.screens.play.shelf import Shelf
from game.screens.play.sitting import Players, SavedGame, Sitting
from game.screens.play.thinker import Thinker
from game.screens.play.why import WhyView
from game.screens.shell.app import App
from game.screens.shell.evaluators import trained_evaluators
from game.storage import SaveError
from game.ui.controls import Action
from game.ui.dialog import Message
from game.ui.frame import Ui
from game.ui.page import Page
from game.ui.tabs import tabs
from game.ui.wording import Phrase

_FILE = "game.json"


class Play:
    def __init__(self, app: App) -> None:
        self.app = app
        self.thinker = Thinker(app.workers)
        sitting = self._restored() or _fresh(Players(None, usual_computer()))
        self.game_view = GameView(app, self.thinker, sitting, self._keep, self._ask_for_players)
        self.why: WhyView | None = None
        self.tab = "game"
        self.picker = Shelf(app, partial(self.show, "records"))  # the name that takes dropped files
        self.records = RecordsView(self.picker, self.play_from)
        self.file_menu = FileMenu(app, self.picker, self.play_from)

    @property
    def sitting(self) -> Sitting:
        return self.game_view.sitting

    def challenge(self, name: str, evaluator: Evaluator) -> None:
        """Start a game against this evaluator, asking first if that would end another."""
        seated = self.sitting.players.red or self.sitting.players.black or usual_computer()
        players = Players(None, replace(seated, evaluator_name=name, evaluator=evaluator))
        self._replace_game(Phrase("play.replace.body"), partial(self.start, players))

    def play_from(self, game: Game) -> None:
        """The same players go on from this game, after asking if that would end another."""
        self._replace_game(Phrase("games.replace"), partial(self.start, self.sitting.players, game))

    def start(self, players: Players, game: Game | None = None) -> None:
        self.show("game")
        self.thinker.forget()
        self.game_view.begin(_fresh(players, game))

    def draw(self, ui: Ui, page: Page) -> None:
        labels = {name: ui.say(f"play.tab.{name}") for name in ("game", "why")}
        labels["records"] = ui.say("games.tab")
        header = tabs(ui, page.header, labels, self.tab, self.show)
        self.file_menu.draw(ui, header, self.sitting, self.tab == "records")
        if self.tab == "records":
            self.records.draw(ui, page)
        elif self.why:
            ui.shortcut("w esc", ui.say("play.why.back"), lambda: self.show("game"))
            self.why.draw(ui, page)
        else:
            ui.shortcut("w", labels["why"], lambda: self.show("why"))
            self.game_view.draw(ui, page)

    def leave(self) -> None:
        self.thinker.stop()

    def show(self, tab: str) -> None:
        self.tab = tab
        self.why = WhyView(self.thinker, self.sitting) if tab == "why" else None

    def _replace_game(self, warning: Phrase, start: Action) -> None:
        if self.sitting.in_progress:
            title = Phrase("play.replace.title")
            self.app.ask(Message(title, warning, Phrase("play.start"), start))
        else:
            start()

    def _ask_for_players(self) -> None:
        self.app.ask(NewGame(self.sitting.players, trained_evaluators(self.app), self.start))

    def _keep(self, sitting: Sitting) -> None:
        self.app.keeper.keep(_FILE, sitting.saved())

    def _restored(self) -> Sitting | None:
        keeper = self.app.keeper
        saved = keeper.restore(_FILE, SavedGame)
        try:
            return Sitting.restored(saved) if saved else None
        except ValueError as error:
            keeper.reject(SaveError(keeper.folder / _FILE, "damaged", str(error)))
            return None


def _fresh(players: Players, game: Game | None = None) -> Sitting:
    game = game or Game()
    return Sitting(players, secrets.randbits(31), game, len(game.moves))


def open_screen(app: App) -> Play:
    return Play(app)
