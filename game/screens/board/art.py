"""The look of the board and its pieces, the same in both themes."""

from functools import cache

from game.checkers.position import Piece, Side
from game.ui.frame import Ui
from game.ui.geometry import Box, Point

FRAME = "#3E3226"
LIGHT_SQUARE = "#F3EAD3"
DARK_SQUARE = "#8DB29B"
LAST_MOVE = "#D5CD72"
SELECTED = "#F4D35E"
MARK = "#143D30"
ARROW = "#0B5FA5"
BETTER = "#0A6B2D"
VIEW = Box(-50, -50, 100, 100)

# Per side: the lit top, the shaded top, the rim and the grooves.
_SHADES = {
    Side.BLACK: ("#55555C", "#1C1C20", "#060607", "#77777F"),
    Side.RED: ("#E2503F", "#A81C18", "#5E0D0B", "#FFC2B0"),
}
_CROWN = (
    '<g fill="url(#gold)" stroke="#4A3203" stroke-width="1.3" stroke-linejoin="round">'
    '<path d="M-15 6-20-11-9-3 0-17 9-3 20-11 15 6z"/>'
    '<rect x="-15.5" y="7" width="31" height="6" rx="2"/>'
    '<circle cx="-20" cy="-12" r="3.2"/><circle cy="-18" r="3.4"/>'
    '<circle cx="20" cy="-12" r="3.2"/></g>'
)


@cache
def piece_svg(piece: Piece) -> str:
    lit, shaded, rim, groove = _SHADES[piece.side]
    ring = f'fill="none" stroke="{groove}" stroke-width="1.6"'
    centre = _CROWN if piece.king else f'<circle r="17" {ring} stroke-opacity=".4"/>'
    return (
        '<defs><radialGradient id="top" gradientUnits="userSpaceOnUse" cx="-13" cy="-17" r="56">'
        f'<stop offset="0" stop-color="{lit}"/><stop offset="1" stop-color="{shaded}"/>'
        '</radialGradient><radialGradient id="shadow" gradientUnits="userSpaceOnUse" cx="1" cy="5" '
        'r="44"><stop offset=".72" stop-color="#000" stop-opacity=".5"/>'
        '<stop offset="1" stop-color="#000" stop-opacity="0"/></radialGradient>'
        '<linearGradient id="gold" gradientUnits="userSpaceOnUse" x1="0" y1="-20" x2="0" y2="14">'
        '<stop offset="0" stop-color="#FFF0A8"/><stop offset="1" stop-color="#E8AE22"/>'
        "</linearGradient></defs>"
        '<circle cx="1" cy="5" r="44" fill="url(#shadow)"/>'
        f'<circle cy="3.5" r="36.5" fill="{rim}"/>'
        f'<circle cy="-.5" r="36" fill="url(#top)" stroke="{rim}" stroke-width="1"/>'
        f'<circle cy="-.5" r="28.5" {ring} stroke-opacity=".65"/>{centre}'
    )


def draw_piece(ui: Ui, piece: Piece, centre: Point, size: float, opacity: float = 1) -> None:
    ui.shapes(piece_svg(piece), Box.around(centre, size, size), VIEW, opacity)
