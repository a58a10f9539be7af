"""Where the board stands, so that it stays put from tab to tab."""

from game.ui.geometry import Box
from game.ui.page import Page
from game.ui.theme import GAP


def beside_board(page: Page) -> tuple[Box, Box, Box]:
    """The places of the evaluation bar, the board and the panel."""
    stage = page.stage
    bar, rest = stage.cut_left(56, 14)
    return bar, *rest.cut_left(min(stage.h, stage.w * 0.58), GAP)
