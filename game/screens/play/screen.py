"""The Play screen: keeps the game, and hands games and positions from one tab to another."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from game.checkers.evaluator import Evaluator
from game.checkers.position import Position
from game.checkers.record import Game
from game.screens.play.analysis_view import AnalysisView
from game.screens.play.editor_view import EditorView, objection
from game.screens.play.file_menu import FileMenu
from game.screens.play.game_view import GameView
from game.screens.play.new_game import NewGame, usual_computer
from game.screens.play.picker import Picker
from game.screens.play.puzzles_view import PuzzlesView
from game.screens.play.records_view import RecordsView
from game.screens.play.shelf import Shelf
from game.screens.play.sitting import CHAMPION, Players, SavedGame, Sitting
from game.screens.play.subject import Subject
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
_TABS = ("game", "why", "analysis", "records", "editor", "puzzles")


class Play:
    def __init__(self, app: App) -> None:
        self.app = app
        self.thinker = Thinker(app.workers, self._unseat)
        sitting = self._restored() or _fresh(Players(None, usual_computer()))
        self.game_view = GameView(app, self.thinker, sitting, self._keep, self._ask_for_players)
        self.why: WhyView | None = None
        self.analysis: AnalysisView | None = None
        self._analysed: Subject | None = None
        self.tab = "game"
        self.shelf = Shelf(app, partial(self.show, "records"))
        self.picker = Picker(app, self.shelf, self.challenge)  # the name that takes dropped files
        self.records = RecordsView(self.shelf, self.play_from, partial(self.show, "analysis"))
        self.file_menu = menu = FileMenu(self)
        self.editor = EditorView(
            self._seat_players_at, partial(self.show, "analysis"), menu.copy, menu.paste
        )

    @property
    def sitting(self) -> Sitting:
        return self.game_view.sitting

    @cached_property
    def puzzles(self) -> PuzzlesView:
        return PuzzlesView(self.app)

    @property
    def subject(self) -> Subject:
        """The game in view; on a tab that has none, the one being played."""
        sitting = self.sitting
        playing = Subject(sitting.line, sitting.cursor, sitting.bottom)
        if self.tab in ("game", "why"):
            return playing
        subject: Subject | None = getattr(self, self.tab).subject
        return subject or playing

    def challenge(self, name: str, evaluator: Evaluator | Path) -> None:
        """Start a game against this evaluator, asking first if that would end another."""
        seated = self.sitting.players.red or self.sitting.players.black or usual_computer()
        players = Players(None, seated.playing_by(name, evaluator))
        self._replace_game(Phrase("play.replace.body"), partial(self.start, players))

    def play_from(self, game: Game, players: Players | None = None) -> None:
        """Go on from this game, after asking if that would end another."""
        start = partial(self.start, players or self.sitting.players, game)
        self._replace_game(Phrase("games.replace"), start)

    def try_again(self, game: Game) -> None:
        self.play_from(game, self.sitting.players.with_person_as(game.position.turn))

    def start(self, players: Players, game: Game | None = None) -> None:
        self.show("game")
        self.thinker.forget()
        self.game_view.begin(_fresh(players, game))

    def analyse(self, subject: Subject) -> None:
        """A game that is analysed already keeps its graph, and if it has not moved, its place."""
        if not self.analysis or self.analysis.game != subject.game:
            self._stop_analysis()
            self.analysis = AnalysisView(self.app.workers, subject, self.play_from, self.try_again)
        elif subject != self._analysed:
            self.analysis.bottom = subject.bottom
            self.analysis.go(subject.cursor)
        self.tab, self.why, self._analysed = "analysis", None, subject

    def edit(self) -> None:
        subject = self.subject
        self.show("editor")
        self.editor.bottom = subject.bottom
        self.editor.change(subject.position)

    def take_position(self, position: Position) -> None:
        """A pasted position is for the tab in view, if that takes positions.

        One that cannot be played goes to the editor, which says why.
        """
        if self.tab == "editor" or objection(position):
            self.show("editor")
            self.editor.change(position)
        elif self.tab == "analysis":
            self.analyse(Subject(Game(position), 0, self.subject.bottom))
        else:
            self.play_from(Game(position))

    def show(self, tab: str) -> None:
        if tab == "analysis":
            if self.tab != tab:
                self.analyse(self.subject)
            return
        if tab == "editor" and not self.editor.history:
            subject = self.subject
            self.editor.position, self.editor.bottom = subject.position, subject.bottom
        self._stop_analysis()
        self.tab = tab
        self.why = WhyView(self.thinker, self.sitting) if tab == "why" else None

    def draw(self, ui: Ui, page: Page) -> None:
        labels = {name: ui.say(f"play.tab.{name}") for name in _TABS}
        self.file_menu.draw(ui, tabs(ui, page.header, labels, self.tab, self.show))
        if self.tab in ("game", "why", "puzzles"):
            ui.shortcut("a", ui.say("analysis.analyse"), partial(self.show, "analysis"))
        if self.why:
            ui.shortcut("w esc", ui.say("play.why.back"), partial(self.show, "game"))
            self.why.draw(ui, page)
        elif self.tab == "game":
            ui.shortcut("w", labels["why"], partial(self.show, "why"))
            self.game_view.draw(ui, page)
        else:
            getattr(self, self.tab).draw(ui, page)

    def leave(self) -> None:
        self.thinker.stop()
        self._stop_analysis()

    def _stop_analysis(self) -> None:
        if self.analysis:
            self.analysis.stop()

    def _replace_game(self, warning: Phrase, start: Action) -> None:
        if self.sitting.in_progress:
            title = Phrase("play.replace.title")
            self.app.ask(Message(title, warning, Phrase("play.start"), start))
        else:
            start()

    def _ask_for_players(self) -> None:
        self.app.ask(self._seating(self.sitting.players, self.start))

    def _seat_players_at(self, game: Game) -> None:
        players = self.sitting.players.with_person_as(game.position.turn)
        self.app.ask(self._seating(players, partial(self.play_from, game)))

    def _seating(self, players: Players, start: Callable[[Players], object]) -> NewGame:
        return NewGame(players, trained_evaluators(self.app), self.picker, start)

    def _unseat(self, error: SaveError) -> None:
        """A champion's file has gone since it was chosen. The game goes on without it."""
        old = self.sitting.players
        seats = (
            seat.playing_by(CHAMPION, None) if seat and seat.source == error.path else seat
            for seat in (old.black, old.red)
        )
        if (players := Players(*seats)) != old:
            self.thinker.forget()
            self.game_view.change(replace(self.sitting, players=players))
            self.show(self.tab)
            self.picker.refuse(error, Phrase("play.champion_file.stand_in"))

    def _keep(self, sitting: Sitting) -> None:
        self.app.keeper.keep(_FILE, sitting.saved())

    def _restored(self) -> Sitting | None:
        keeper = self.app.keeper
        saved = keeper.restore(_FILE, SavedGame)
        try:
            return Sitting.restored(saved) if saved else None
        except ValueError as error:
            keeper.reject(SaveError(keeper.path_of(_FILE), "damaged", str(error)))
            return None


def _fresh(players: Players, game: Game | None = None) -> Sitting:
    game = game or Game()
    return Sitting(players, secrets.randbits(31), game, len(game.moves))


def open_screen(app: App) -> Play:
    return Play(app)
