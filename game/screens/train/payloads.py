"""What each of the four modules hands on: in brief on the ring, and in full beside it."""

from game.checkers.record import Game
from game.checkers.training.trainer import Episode
from game.screens.board.grid import Grid
from game.screens.board.view import Scene, draw_board
from game.screens.board.weights import draw_bar, draw_weights, sign_colour
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.numerals import signed, vector
from game.ui.scrolling import scrolled_rows
from game.ui.theme import CONTENT, CONTROL


def _board(ui: Ui, box: Box, game: Game, ply: int) -> None:
    draw_board(ui, ("payload", box.w, ply), Grid.fitted(box), Scene(game.positions[ply].pieces()))


def _start(ui: Ui, box: Box, episode: Episode) -> None:
    _board(ui, box, episode.game, 0)


def _trace_in_brief(ui: Ui, box: Box, episode: Episode) -> None:
    for third in range(3):
        place = box.centred(72, 72).moved(26 * (third - 1), 13 * (third - 1))
        _board(ui, place, episode.game, len(episode.game.moves) * third // 2)


def _trace(ui: Ui, box: Box, episode: Episode) -> None:
    across = 4 if box.w > 760 else 3
    cells = [cell for row in box.rows(3, 6) for cell in row.columns(across, 12)]
    for index, cell in enumerate(cells):
        ply = len(episode.game.moves) * index // (len(cells) - 1)
        caption, board = cell.cut_bottom(34)
        _board(ui, board, episode.game, ply)
        text = ui.say("lab.loop.after", count=ply)
        ui.text(text, caption, CONTROL, ui.theme.muted, "centre")


def _examples_in_brief(ui: Ui, box: Box, episode: Episode) -> None:
    for update, row in zip(episode.updates[-3:], box.rows(3), strict=True):
        text = f"⟨b, {signed(update.training_value, 0)}⟩"
        ui.text(text, row, CONTROL, sign_colour(ui, update.training_value), "centre", True)


def _examples(ui: Ui, box: Box, episode: Episode) -> None:
    updates = episode.updates

    def draw_cells(row: Box, ply: str, features: str, value: str, colour: str, bold: bool) -> None:
        first, middle, last = row.columns([2, 7, 3], 12)
        ui.text(ply, first, CONTENT, ui.theme.muted, "right")
        ui.text(features, middle, CONTENT, None if bold else ui.theme.muted, "centre")
        ui.text(value, last, CONTENT, colour, "right", bold)

    def draw_row(index: int, row: Box) -> None:
        update = updates[index]
        value, features = update.training_value, vector(update.features[1:])
        draw_cells(row, str(update.ply), features, signed(value), sign_colour(ui, value), True)

    heading, rows = box.cut_top(48, 6)
    titles = ui.say("lab.loop.move"), "⟨x₁, …, x₆⟩", "Vₜᵣₐᵢₙ"
    draw_cells(heading.cut_right(22)[1], *titles, ui.theme.muted, False)
    ui.line((box.x, heading.bottom), (box.right, heading.bottom), ui.theme.edge)
    scrolled_rows(ui, "examples", rows, len(updates), 46, draw_row, follow=len(updates) - 1)


def _weights_in_brief(ui: Ui, box: Box, episode: Episode) -> None:
    weights = episode.updates[-1].weights_after
    reach = max(map(abs, weights)) or 1
    for index, (weight, row) in enumerate(zip(weights, box.rows(len(weights)), strict=True)):
        draw_bar(ui, ("brief", index), row, weight / reach)


def _weights(ui: Ui, box: Box, episode: Episode) -> None:
    began = ui.motion.remember(("generalizing", id(episode)), lambda: ui.motion.now)
    done = ui.motion.progress(began, 1.2)
    update = episode.updates[round(done * (len(episode.updates) - 1))]
    draw_weights(ui, "loop", box.centred(box.w, min(box.h, 560)), update.weights_after)


IN_BRIEF = (_start, _trace_in_brief, _examples_in_brief, _weights_in_brief)
IN_FULL = (_start, _trace, _examples, _weights)
