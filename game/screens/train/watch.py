"""Self-play as it happens: the game, the weights, the error and the win rates."""

from functools import partial

from msgspec.structs import replace

from game.checkers.features import explain
from game.checkers.training.run import Run
from game.screens.board.grid import Grid
from game.screens.board.names import ending_phrase, side_name
from game.screens.board.view import HOP_SECONDS, Scene, draw_board
from game.screens.board.weights import draw_weights
from game.screens.shell.app import App
from game.screens.train.curves import draw_error, draw_win_rates
from game.screens.train.offers import save_and_play
from game.screens.train.session import FLAT_OUT, SPEEDS, Round, Session
from game.screens.train.setup import Setup, SetupDialog, stable_forms
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.numerals import percent, signed
from game.ui.page import Page, card, narrate, waiting
from game.ui.script import Steps
from game.ui.theme import CONTROL, GAP
from game.ui.widgets import Button, buttons, slider
from game.ui.wording import Phrase
from learners.lms.forms import UpdateForm

_BESIDE_BOARD = 900  # the width that the weights and the error need, side by side


class Watch:
    def __init__(self, app: App, session: Session) -> None:
        self.app, self.session = app, session

    def draw(self, ui: Ui, page: Page) -> None:
        session = self.session
        session.tick(ui.motion)
        run, shown = session.run, session.round
        if run is None or shown is None:
            waiting(ui, page)
            if run:  # a deep look-ahead is slow to measure, and may be thought better of
                buttons(ui, page.controls, [self._reset_button(ui, run)], from_right=True)
            return
        if not session.playing:
            ui.script.offer(
                Steps(
                    session.step, shown.plies + 1, 0.6, lambda to: session.nudge(to - session.step)
                )
            )
            run = session.run or run
        weights_height = min(350, 0.48 * page.stage.h)
        if page.stage.w - page.stage.h >= _BESIDE_BOARD:
            board, right = page.stage.cut_left(page.stage.h, GAP)
            top, wins = right.cut_top(weights_height, 16)
            weights, error = top.columns([5, 3], 16)
        else:
            left, right = page.stage.cut_left(566, GAP)
            board, error = left.cut_top(min(left.w, left.h - 230), 16)
            weights, wins = right.cut_top(weights_height, 16)
        game, ply = shown.episode.game, min(session.step, shown.plies)
        scene = Scene.after(game.positions, game.moves, ply)
        hop = (
            min(HOP_SECONDS, 0.8 / SPEEDS[session.speed].moves) if session.playing else HOP_SECONDS
        )
        draw_board(ui, "watch", Grid.fitted(board), scene, hop)
        if ply - 1 in shown.episode.explored:
            _draw_die(ui, Grid.fitted(board).box(game.moves[ply - 1].path[-1]))
        played = ui.say("home.train.games", count=run.state.games)
        inside = card(ui, weights, ui.say("train.weights"), played)
        draw_weights(ui, "watch", inside, session.weights(ui.motion))
        draw_error(ui, error, run)
        draw_win_rates(ui, wins, run)
        narrate(ui, page, ui.say(self._sentence(run, shown)), warning=run.state.diverged)
        if run.state.diverged:
            self._offer_stable_forms(ui, page.controls, run)
        else:
            self._draw_controls(ui, page.controls, run, shown)

    def _sentence(self, run: Run, shown: Round) -> Phrase:
        session, game = self.session, shown.episode.game
        number = shown.before.state.games + 1
        if run.state.diverged:
            return Phrase("train.watch.diverged", game=run.state.games)
        if session.racing:
            rate = round(session.games_per_second)
            flat_out = SPEEDS[session.speed].games == FLAT_OUT and rate > 0
            return Phrase(
                f"train.watch.{'flat_out' if flat_out else 'racing'}", rate=rate, game=number
            )
        if session.step == 0 and not session.playing:
            return Phrase(
                "train.watch.paused" if run.state.games else "train.watch.zero", game=number
            )
        if session.step > shown.plies:
            moved = shown.after.state.weights != shown.before.state.weights
            key = "train.watch.learned" if moved else "train.watch.unmoved"
            return Phrase(key, count=len(shown.episode.updates))
        if session.step == shown.plies and game.outcome:
            return Phrase("train.watch.result", game=number, ending=ending_phrase(game.outcome))
        if session.step == 0 or (session.playing and session.speed > 0):
            return _how_it_plays(run, number)
        position = game.positions[session.step]
        return Phrase(
            "train.watch.random"
            if session.step - 1 in shown.episode.explored
            else "train.watch.move",
            game=number,
            side=side_name(position.turn.other),
            move=game.moves[session.step - 1],
            value=signed(explain(run.state.evaluator(), position).total),
        )

    def _draw_controls(self, ui: Ui, box: Box, run: Run, shown: Round) -> None:
        session = self.session
        pace = partial(session.set_pace, session.playing)
        label = (
            "common.pause"
            if session.playing
            else "train.resume"
            if run.state.games or session.step
            else "train.start"
        )
        toggle = partial(session.set_pace, not session.playing, session.speed)
        icon = "pause" if session.playing else "play"
        main, box = box.cut_left(176, 12)
        Button(ui.say(label), toggle, icon, "space", "primary").draw(ui, main)
        back = partial(session.nudge, -1) if session.step else None
        steps = [
            Button(ui.say("common.previous"), back, "previous", "left pageup", "quiet", True),
            Button(
                ui.say("common.next"),
                partial(session.nudge, 1),
                "next",
                "right pagedown",
                "quiet",
                True,
            ),
        ]
        box = buttons(ui, box, steps)
        ui.shortcut("home", ui.say("train.game_start"), partial(session.nudge, -session.step))
        ui.shortcut(
            "end",
            ui.say("train.game_end"),
            partial(session.nudge, max(1, shown.plies - session.step)),
        )
        name = ui.say("train.evaluator_name", count=run.state.games)
        offers = save_and_play(ui, self.app, name, run.state.evaluator(), "train.play_now")
        box = buttons(ui, box, [self._reset_button(ui, run), *offers], from_right=True)
        words, track = box.cut_left(min(box.w, 720))[0].cut_right(190, 8)
        slider(ui, "speed", track, session.speed, len(SPEEDS) - 1, pace)
        speed = SPEEDS[session.speed]
        unit = "flat_out" if speed.games == FLAT_OUT else "games" if speed.games else "moves"
        ui.text(
            ui.say(f"train.speed.{unit}", count=speed.games or speed.moves),
            words,
            CONTROL,
            bold=True,
        )
        ui.shortcut("+", ui.say("common.faster"), partial(pace, session.speed + 1))
        ui.shortcut("-", ui.say("common.slower"), partial(pace, session.speed - 1))

    def _reset_button(self, ui: Ui, run: Run) -> Button:
        return Button(ui.say("train.reset"), partial(self._ask_to_reset, run), "reset", "r")

    def _ask_to_reset(self, run: Run) -> None:
        self.session.set_pace(False, self.session.speed)
        self.app.ask(SetupDialog("train.reset_title", Setup(run.state.settings), self._restart))

    def _restart(self, setup: Setup) -> None:
        self.session.open(Run.begin(setup.settings))

    def _offer_stable_forms(self, ui: Ui, box: Box, run: Run) -> None:
        def choose(update: UpdateForm) -> None:
            self.session.open(Run.begin(replace(run.state.settings, update=update, eta=None)))

        buttons(ui, box, [*stable_forms(ui, choose), self._reset_button(ui, run)])


def _draw_die(ui: Ui, square: Box) -> None:
    """On the corner of the square that a random move reached."""
    size = 0.46 * square.w
    x, y = square.right - 0.4 * size, square.y + 0.4 * size
    ui.panel(Box.around((x, y), size, size), ui.theme.card, ui.theme.ink, size / 5, 3)
    for across, down in (-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1):
        ui.circle((x + 0.23 * size * across, y + 0.23 * size * down), size / 11, ui.theme.ink)


def _how_it_plays(run: Run, game: int) -> Phrase:
    settings = run.state.settings
    if not any(run.state.weights):
        return Phrase("train.watch.blind", game=game)
    choice = Phrase("train.watch.choice", count=settings.lookahead)
    key = "train.watch.exploring" if settings.exploration else "train.watch.greedy"
    return Phrase(key, game=game, choice=choice, share=percent(settings.exploration))
