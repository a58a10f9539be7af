"""The card of each player, above and below the moves."""

from game.checkers.position import Piece, Side
from game.screens.board.art import draw_piece
from game.screens.board.names import side_name
from game.screens.play.new_game import computer_title
from game.screens.play.sitting import Sitting
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.theme import CONTENT, CONTROL, NARRATION


def draw_player(ui: Ui, box: Box, sitting: Sitting, side: Side) -> None:
    theme, computer, outcome = ui.theme, sitting.players.of(side), sitting.outcome
    active = outcome.winner is side if outcome else sitting.game.position.turn is side
    ui.panel(
        box,
        theme.tint if active else theme.card,
        theme.accent if active else theme.rule,
        18,
        3 if active else 2,
    )
    piece, words = box.inset(16, 12).cut_left(76, 14)
    draw_piece(ui, Piece(side, king=bool(outcome and active)), piece.centre, 88)
    first, second = words.rows([4, 3])
    status = "wins" if outcome else "to_move"
    if active or (outcome and outcome.winner is None):
        text = ui.say(f"play.badge.{status if active else 'draw'}")
        badge, first = first.cut_right(ui.width_of(text, CONTROL, bold=True) + 8, 8)
        ui.text(text, badge, CONTROL, theme.accent, bold=True)
    ui.text(ui.say(side_name(side)), first, NARRATION, bold=True)
    if computer:
        who = ui.say(computer_title(computer))
    else:
        who = ui.say("play.you" if len(sitting.players.people) == 1 else "play.person")
    ui.text(who, second, CONTENT, theme.muted, may_cut=True)
