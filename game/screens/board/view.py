"""Draws a board with its marks, and moves its pieces from where they last were."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field

from game.checkers.position import Move, Position
from game.screens.board import art
from game.screens.board.flights import Change, Pieces, compare
from game.screens.board.grid import SQUARES, Grid
from game.ui import sprites
from game.ui.frame import Ui
from game.ui.geometry import Box, Point, between, clamp
from game.ui.motion import eased
from game.ui.theme import SMALLEST

HOP_SECONDS = 0.32
_PAUSE_BEFORE_REPLY = 0.4  # seconds; an instant reply is one that the class does not see
_NUMBERED_FROM = 84  # below this size of square a readable number would cover the piece


@dataclass(frozen=True)
class Scene:
    pieces: Pieces
    last_move: Move | None = None
    selected: Collection[int] = ()
    targets: Collection[int] = ()
    must_capture: Collection[int] = ()
    jumped: Collection[int] = ()
    lit: Collection[int] = ()
    arrows: Sequence[Sequence[int]] = ()
    faint_arrows: Sequence[Sequence[int]] = ()
    better: Sequence[int] = ()  # what should have been played in place of the last move
    badge: str = ""  # on the piece that moved last
    held: tuple[int, Point] | None = None

    @classmethod
    def after(cls, positions: Sequence[Position], moves: Sequence[Move], ply: int) -> "Scene":
        return cls(positions[ply].pieces(), moves[ply - 1] if ply else None)


@dataclass
class _Shown:
    scene: Scene
    before: Pieces = field(default_factory=dict)
    change: Change = field(default_factory=Change)
    began: float = float("-inf")
    dropped: Mapping[int, Point] = field(default_factory=dict)


def seconds_before_reply(move: Move | None) -> float:
    return (len(move.path) - 1 if move else 0) * HOP_SECONDS + _PAUSE_BEFORE_REPLY


def draw_board(
    ui: Ui, key: Hashable, grid: Grid, scene: Scene, hop_seconds: float = HOP_SECONDS
) -> None:
    _draw_squares(ui, grid, scene)
    shown = ui.motion.remember(("board", key), lambda: _Shown(scene))
    _notice_change(ui, grid, shown, scene)
    _draw_pieces(ui, grid, shown, ui.motion.progress(shown.began, hop_seconds * shown.change.hops))
    _draw_marks(ui, grid, scene)
    if scene.held:
        square, pointer = scene.held
        art.draw_piece(ui, scene.pieces[square], pointer, grid.cell * 1.15)


def _draw_squares(ui: Ui, grid: Grid, scene: Scene) -> None:
    ui.panel(grid.frame, art.FRAME, radius=grid.frame.w / 56)
    ui.fill(grid.area, art.LIGHT_SQUARE)
    colours = dict.fromkeys(scene.last_move.path if scene.last_move else (), art.LAST_MOVE)
    colours |= dict.fromkeys([*scene.selected, *scene.lit], art.SELECTED)
    zoom = max(1, ui.zoom)  # the board does not grow with large text, so nor do its numbers
    size = SMALLEST / zoom
    for square in SQUARES:
        box = grid.box(square)
        ui.fill(box, colours.get(square, art.DARK_SQUARE))
        if box.w * zoom >= _NUMBERED_FROM:
            ui.text(str(square), Box(box.x + 2, box.y + 1, box.w, size), size, art.MARK)


def _notice_change(ui: Ui, grid: Grid, shown: _Shown, scene: Scene) -> None:
    previous, shown.scene = shown.scene, scene
    released = previous.held if not scene.held else None
    if scene.pieces == previous.pieces and not released:
        return
    moves = [move for move in (scene.last_move, previous.last_move) if move]
    change = compare(previous.pieces, scene.pieces, moves)
    shown.before, shown.began, shown.dropped = previous.pieces, ui.motion.now, {}
    if released:
        # A dropped piece settles from the hand: on its new square, or back on its old one.
        square, pointer = released
        end = next((end for end, route in change.routes.items() if route[0] == square), square)
        change = Change({end: (square, end)}, change.leaving, change.arriving)
        shown.dropped = {end: grid.place_of(pointer)}
    shown.change = change


def _draw_pieces(ui: Ui, grid: Grid, shown: _Shown, progress: float) -> None:
    scene, change = shown.scene, shown.change if progress < 1 else Change()
    hops_done = progress * change.hops
    for order, (square, piece) in enumerate(change.leaving.items()):
        fading = (hops_done - min(order, change.hops - 1) - 0.5) * 2
        art.draw_piece(ui, piece, grid.centre(square), grid.cell, 1 - clamp(fading, 0, 1))
    in_hand = scene.held[0] if scene.held else None
    for square, piece in scene.pieces.items():
        if square not in change.routes or square == in_hand:
            ghost = square in scene.jumped or square == in_hand
            opacity = 0.35 if ghost else progress if square in change.arriving else 1
            if scene.lit and square not in scene.lit:
                opacity *= 0.62
            art.draw_piece(ui, piece, grid.centre(square), grid.cell, opacity)
    for end, route in change.routes.items():
        if end in scene.pieces and end != in_hand:
            places = [grid.place(square) for square in route]
            places[0] = shown.dropped.get(end, places[0])
            hop, share = divmod(progress * (len(route) - 1), 1)
            place = between(places[int(hop)], places[int(hop) + 1], eased(share))
            # A man keeps its plain face until it lands and is crowned.
            art.draw_piece(ui, shown.before[route[0]], grid.point(place), grid.cell)


def _draw_marks(ui: Ui, grid: Grid, scene: Scene) -> None:
    cell = grid.cell
    for square in scene.targets:
        ui.circle(grid.centre(square), cell * 0.17, art.MARK, art.LIGHT_SQUARE)
    for square in scene.must_capture:
        ui.circle(grid.centre(square), cell * 0.45, None, art.MARK, cell * 0.1)
        ui.circle(grid.centre(square), cell * 0.43, None, art.SELECTED, cell * 0.06)
    for path in scene.faint_arrows:
        _draw_arrow(ui, grid, path, art.ARROW, 9, 0.6)
    for path in scene.arrows:
        _draw_arrow(ui, grid, path, art.ARROW)
    if scene.better:
        _draw_arrow(ui, grid, scene.better, art.BETTER)
    if scene.badge and scene.last_move:
        x, y = grid.centre(scene.last_move.path[-1])
        corner = x + cell * 0.3, y - cell * 0.3
        ui.circle(corner, cell * 0.25, art.LIGHT_SQUARE)
        ui.token(corner, cell * 0.22, ui.theme.negative, scene.badge)


def _draw_arrow(
    ui: Ui, grid: Grid, path: Sequence[int], colour: str, width: float = 15, opacity: float = 0.92
) -> None:
    hundredths = [(100 * x, 100 * y) for x, y in map(grid.place, path)]
    (left, right), (top, bottom) = ((min(v), max(v)) for v in zip(*hundredths, strict=True))
    view = Box(left, top, right - left, bottom - top).inset(-50)
    corner = grid.point((view.x / 100, view.y / 100))
    box = Box(*corner, view.w / 100 * grid.cell, view.h / 100 * grid.cell)
    ui.shapes(sprites.arrow(hundredths, colour, width), box, view, opacity)
