"""The moving pictures on Home's cards. Each is the real algorithm at work."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.checkers.evaluator import ZERO
from game.checkers.position import START, Move, Position
from game.screens.board.grid import Grid
from game.screens.board.view import Scene, draw_board
from game.screens.board.weights import draw_bar
from game.screens.lessons.bookmark import Bookmarks
from game.screens.shell.app import App
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.numerals import indexed
from game.ui.theme import CONTENT, CONTROL, NARRATION
from game.ui.widgets import Button, progress_bar

if TYPE_CHECKING:
    from game.screens.home.learning import Learning

_BEAT = 1.1  # seconds
_GAMES = 40


@dataclass(frozen=True)
class _Reel:
    weights: tuple[tuple[float, ...], ...] = (ZERO.weights,)
    positions: tuple[Position, ...] = (START,)
    moves: tuple[Move, ...] = ()
    learning: "Learning | None" = None


class Previews:
    names = ("lessons", "train", "play", "concepts", "tree", "table")

    def __init__(self, app: App) -> None:
        self._app, self._reel = app, _Reel()
        self._began: float | None = None

    def draw(self, ui: Ui, screen: str, box: Box) -> None:
        beat, reel = self._beat(ui), self._reel
        if screen == "lessons":
            self._draw_bookmark(ui, box)
        elif screen == "train":
            games = beat % len(reel.weights)
            caption, bars = box.centred(box.w, min(box.h, 420)).cut_top(34, 4)
            ui.text(ui.say("home.train.games", count=games), caption, CONTENT, align="centre")
            weights = reel.weights[games]
            reach = max(max(map(abs, each)) for each in reel.weights) or 1
            for index, row in enumerate(bars.rows(len(weights))):
                symbol, track = row.cut_left(48)
                if row.h >= CONTROL:
                    ui.text(indexed("w", index), symbol, CONTROL, ui.theme.muted)
                draw_bar(ui, ("home", index), track.cut_right(48)[1], weights[index] / reach)
        elif screen != "play":
            if reel.learning:
                reel.learning.draw(ui, screen, box, beat)
        else:
            ply = beat % len(reel.positions)
            scene = Scene.after(reel.positions, reel.moves, ply)
            draw_board(ui, "home", Grid.fitted(box), scene)

    def _draw_bookmark(self, ui: Ui, box: Box) -> None:
        bookmarks = self._app.shared(Bookmarks)
        mark = bookmarks.latest
        button, box = box.centred(box.w, min(box.h, 260)).cut_bottom(56, 14)
        if mark:
            track, box = box.cut_bottom(10, 10)
            progress_bar(ui, track, (mark.step + 1) / mark.steps)
            title = mark.title.get(ui.language) or next(iter(mark.title.values()))
        else:
            title = ui.say("home.lessons.three")
        ui.paragraph(title, box, NARRATION, align="centre", middle=True, may_cut=True)
        label = ui.say("home.lessons.carry_on" if mark else "home.lessons.begin")
        Button(label, bookmarks.carry_on, keys="pagedown right", look="primary").draw(ui, button)

    def _beat(self, ui: Ui) -> int:
        if not self._app.ready:
            return 0
        if self._began is None:
            self._began = ui.motion.now
            self._app.workers.start(lambda _: _record(), lambda reel: setattr(self, "_reel", reel))
        beat, part = divmod(ui.motion.now - self._began, _BEAT)
        ui.motion.redraw_in(_BEAT - part)
        return int(beat)


def _record() -> _Reel:
    # Not imported above: Home must open before numba has loaded.
    from game.checkers.settings import TrainingSettings
    from game.checkers.training.trainer import Trainer
    from game.screens.home.learning import Learning

    trainer, weights = Trainer(TrainingSettings()), [ZERO.weights]
    for _ in range(_GAMES):
        trainer.train(1)
        weights.append(trainer.state().weights)
    game = trainer.train_recorded().game
    return _Reel(tuple(weights), game.positions, game.moves, Learning())
