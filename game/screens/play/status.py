"""The one sentence under the board."""

from game.checkers.record import Game
from game.screens.board.names import ending_phrase, side_name
from game.screens.play.sitting import Sitting
from game.ui.wording import Phrase


def status(sitting: Sitting, computer_may_move: bool) -> Phrase:
    if sitting.outcome:
        return ending_phrase(sitting.outcome)
    first = sitting.game.legal_moves[0]
    if sitting.computer_to_move:
        state = "thinking" if computer_may_move else "waiting"
    elif first.captured:
        state = "must_capture"
    else:
        state = "to_move" if sitting.cursor else "opening"
    side = side_name(sitting.game.position.turn)
    return Phrase(f"play.status.{state}", side=side, last=last_move(sitting.game), example=first)


def last_move(game: Game) -> Phrase:
    if not game.moves:
        return Phrase("play.status.no_move_yet")
    move = game.moves[-1]
    key = "play.status.captured" if move.captured else "play.status.moved"
    side = side_name(game.position.turn.other)
    return Phrase(key, side=side, move=move, count=len(move.captured))
