"""The true V against V̂ on the solved endings, and the boards that V̂ gets most wrong."""

from functools import partial

from game.checkers.endings.audit import Audit, Miss
from game.checkers.endings.solved import Endings
from game.screens.board.grid import Grid
from game.screens.board.names import side_name
from game.screens.board.view import Scene, draw_board
from game.screens.board.weights import sign_colour
from game.screens.train.audits import COMPARED, WORST, Audits
from game.screens.train.spread import draw_spread
from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.jobs import Workers
from game.ui.numerals import number, percent, signed, whole
from game.ui.page import Page, card, narrate, spinner
from game.ui.tabs import parts
from game.ui.theme import CONTENT, GAP, NARRATION
from game.ui.timeline import Timeline

PARTS = ("all", "even")
_READING = 52  # the height of a line of figures under the board


class TruthView:
    def __init__(self, workers: Workers) -> None:
        self.audits, self.timeline = Audits(workers), Timeline(seconds_per_step=4)
        self.part, self.evaluator = PARTS[0], "textbook"

    def leave(self) -> None:
        self.audits.cancel()

    def draw(self, ui: Ui, page: Page) -> None:
        findings = self.audits.get()
        if findings is None:
            spinner(ui, page.stage, ui.say("lab.truth.solving", done=percent(self.audits.done)))
            return
        labels = {part: ui.say(f"lab.truth.{part}") for part in PARTS}
        page = parts(ui, page, labels, self.part, partial(setattr, self, "part"))
        audits = findings.audits[self.part == "even"]
        misses = audits[self.evaluator].misses[:WORST]
        self.timeline.resize(len(misses))
        rank = self.timeline.advance(ui)
        miss = misses[rank]
        guesses = findings.guesses[miss.position]
        figures_height = 28 + _READING * (1 + len(guesses))
        side, plots = page.stage.cut_left(
            min(page.stage.h - figures_height - 14, 0.4 * page.stage.w), GAP
        )
        board, figures = side.cut_top(side.w, 14)
        best = findings.endings.best_move(miss.position)
        scene = Scene(miss.position.pieces(), arrows=[best.path] if best else [])
        draw_board(ui, "truth", Grid.fitted(board), scene)
        _draw_figures(ui, card(ui, figures), miss, guesses)
        for name, box in zip(audits, plots.rows(len(audits), 14), strict=True):
            self._draw_card(ui, box, name, audits[name], (miss.value, guesses[name]))
        narrate(ui, page, _sentence(ui, findings.endings, miss, rank, audits[self.evaluator]))
        self.timeline.draw(ui, page.controls)

    def _draw_card(
        self, ui: Ui, box: Box, name: str, audit: Audit, mark: tuple[float, float]
    ) -> None:
        note = ui.say("lab.truth.error", error=number(audit.rms_error, 0))
        inside = card(
            ui, box, ui.say("lab.truth.guess", name=ui.say(f"lab.truth.name.{name}")), note
        )
        draw_spread(ui, name, inside, audit.counts, *mark)
        names = list(COMPARED)
        if len(names) > 1:
            ui.region(Region(("truth", name), box, click=partial(setattr, self, "evaluator", name)))
            if name == self.evaluator:
                ui.panel(box, None, ui.theme.accent, radius=18, stroke=4)
                other = names[(names.index(name) + 1) % len(names)]
                ui.shortcut(
                    "e", ui.say("lab.truth.other"), partial(setattr, self, "evaluator", other)
                )


def _draw_figures(ui: Ui, box: Box, miss: Miss, guesses: dict[str, float]) -> None:
    figures = {ui.say("lab.truth.true_value"): miss.value} | {
        ui.say("lab.truth.guess", name=ui.say(f"lab.truth.name.{name}")): guess
        for name, guess in guesses.items()
    }
    for (label, value), row in zip(figures.items(), box.rows(len(figures)), strict=True):
        ui.text(label, row, CONTENT)
        ui.text(signed(value, 0), row, NARRATION, sign_colour(ui, round(value)), "right", bold=True)


def _sentence(ui: Ui, endings: Endings, miss: Miss, rank: int, audit: Audit) -> str:
    verdict, error = endings.verdict(miss.position), number(miss.error, 0)
    lead = ui.say(
        "lab.truth.worst" if rank == 0 else "lab.truth.next", boards=whole(int(audit.counts.sum()))
    )
    if verdict is None or verdict.winner is None or verdict.plies is None:
        return ui.say("lab.truth.drawn", lead=lead, error=error)
    side, moves = side_name(verdict.winner), (verdict.plies + 1) // 2
    return ui.say("lab.truth.decided", lead=lead, side=side, count=moves, error=error)
