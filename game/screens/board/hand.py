"""A person's move in the making: picked up, hopped, dropped or typed."""

from collections.abc import Callable
from dataclasses import replace

from game.checkers.notation import (
    AmbiguousMoveError,
    IllegalMoveError,
    InvalidMoveError,
    Refusal,
    parse_move,
    why_illegal,
)
from game.checkers.position import Move
from game.checkers.record import Game
from game.screens.board.grid import Grid
from game.screens.board.names import side_name
from game.screens.board.view import Scene
from game.ui.controls import Region
from game.ui.frame import Ui
from game.ui.geometry import Point
from game.ui.wording import Phrase


class Hand:
    def __init__(self, game: Game, play: Callable[[Move], object]) -> None:
        self.game, self.play = game, play
        self.path: tuple[int, ...] = ()
        self.complaint: Phrase | None = None
        self._held: Point | None = None
        self._rival_paths: tuple[Move, ...] = ()

    @property
    def mid_jump(self) -> bool:
        return len(self.path) > 1

    def offer(self, ui: Ui, grid: Grid) -> None:
        """Let the pointer move pieces on this grid."""

        def press(point: Point) -> None:
            square = grid.square_at(point)
            self.touch(square)
            self._held = point if self.path and self.path[-1] == square else None

        def drag(point: Point) -> None:
            self._held = self._held and point

        def release(point: Point) -> None:
            held, self._held = self._held, None
            if (
                held
                and grid.area.holds(point)
                and (square := grid.square_at(point)) != self.path[-1]
            ):
                self._go_to(square)

        ui.region(Region("board", grid.area, press=press, drag=drag, release=release))
        ui.shortcut("esc", ui.say("play.put_back"), self.put_back)

    def put_back(self) -> None:
        self.path, self.complaint, self._held, self._rival_paths = (), None, None, ()

    def touch(self, square: int | None) -> None:
        position = self.game.position
        piece = position.pieces().get(square or 0)
        if self.path and square == self.path[-1]:
            return
        if square and piece and piece.side is position.turn and not self.mid_jump:
            self.put_back()
            self.path = (square,)
            if not self._continuations():
                self._refuse(why_illegal(position, self.path))
        elif self.path:
            self._go_to(square)
        elif piece:
            self._refuse(Refusal.NOT_YOUR_PIECE)

    def type(self, text: str) -> None:
        self.put_back()
        try:
            move = parse_move(self.game.position, text)
        except AmbiguousMoveError as error:
            self._ask_which(tuple(error.candidates))
        except IllegalMoveError as error:
            self._refuse(error.reason)
        except InvalidMoveError:
            self.complaint = Phrase("play.not_a_move", example=self.game.legal_moves[0])
        else:
            self.play(move)

    def scene(self, plain: Scene) -> Scene:
        moves, hops = self._continuations(), len(self.path)
        if not self.path or not moves:
            plain = replace(
                plain, must_capture={m.path[0] for m in self.game.legal_moves if m.captured}
            )
        if not self.path:
            return plain
        pieces = dict(plain.pieces)
        pieces[self.path[-1]] = pieces.pop(self.path[0])
        return replace(
            plain,
            pieces=pieces,
            selected=self.path,
            targets={move.path[hops] for move in moves},
            jumped=moves[0].captured[: hops - 1] if moves else (),
            arrows=[move.path for move in self._rival_paths] or plain.arrows,
            held=self._held and (self.path[-1], self._held),
        )

    def _continuations(self) -> list[Move]:
        return [move for move in self.game.legal_moves if move.path[: len(self.path)] == self.path]

    def _go_to(self, square: int | None) -> None:
        self.complaint, self._rival_paths = None, ()
        if square is None:
            self.complaint = Phrase("play.refusal.light_square")
            return
        moves, path = self._continuations(), (*self.path, square)
        by_hop = [move for move in moves if move.path[: len(path)] == path]
        by_end = [move for move in moves if move.path[-1] == square]
        if by_hop and by_hop[0].path != path:
            self.path = path
        elif by_hop or len(by_end) == 1:
            self.play((by_hop or by_end)[0])
        elif by_end:
            self._ask_which(tuple(by_end))
        else:
            self._refuse(
                Refusal.MUST_CONTINUE if self.mid_jump else why_illegal(self.game.position, path)
            )

    def _ask_which(self, moves: tuple[Move, ...]) -> None:
        self.path, self._rival_paths = self.path or moves[0].path[:1], moves
        self.complaint = Phrase("play.two_ways", first=moves[0], second=moves[1])

    def _refuse(self, reason: Refusal) -> None:
        self.complaint = Phrase(
            f"play.refusal.{reason.name.lower()}",
            side=side_name(self.game.position.turn),
            capture=self.game.legal_moves[0],
        )
