"""A tidy layout: each subtree has a band of its own, so nothing overlaps."""

from dataclasses import dataclass

from game.screens.tree.figures import Figure
from game.ui.frame import Ui
from game.ui.geometry import Box, Point
from game.ui.theme import CONTENT

PILL, TOKEN, BAR, CAPTION = 52, 32, 22, 36
DOT = 26
_BETWEEN, _BRANCH = 14, 96


@dataclass(frozen=True)
class Placed:
    figure: Figure
    top: Point  # the middle of its upper edge
    width: float
    height: float
    parent: "Placed | None"


def tokens_across(count: int) -> int:
    return max(1, min(count, 3 if count <= 6 else 5 if count <= 15 else 7 if count <= 28 else 10))


def lay_out(ui: Ui, root: Figure, dots: bool = False) -> tuple[list[Placed], Box]:
    """Parents come before their children. With `dots`, every figure is just a dot."""
    sizes: dict[Figure, Point] = {}
    bands: dict[Figure, float] = {}
    levels: list[float] = []
    between = 4 if dots else _BETWEEN

    def measure(figure: Figure, depth: int) -> float:
        width, height = sizes[figure] = (DOT, DOT) if dots else _size(ui, figure)
        levels.extend([0] * (depth + 1 - len(levels)))
        levels[depth] = max(levels[depth], height)
        own = width if dots else max(width, ui.width_of(figure.way) + 12)
        bands[figure] = max(
            own + between, sum(measure(child, depth + 1) for child in figure.children)
        )
        return bands[figure]

    total = measure(root, 0)
    branch = max(50, total / 1.3 / len(levels) - DOT) if dots else _BRANCH
    tops = [sum(levels[:depth]) + depth * branch for depth in range(len(levels))]
    middles: dict[Figure, float] = {}

    def centre(figure: Figure, left: float) -> float:
        x = left + (bands[figure] - sum(bands[child] for child in figure.children)) / 2
        below = []
        for child in figure.children:
            below.append(centre(child, x))
            x += bands[child]
        half = (
            min(
                bands[figure],
                max(sizes[figure][0], 0 if dots else ui.width_of(figure.way)) + between,
            )
            / 2
        )
        wanted = (below[0] + below[-1]) / 2 if below else left + bands[figure] / 2
        middles[figure] = min(max(wanted, left + half), left + bands[figure] - half)
        return middles[figure]

    # The root stays at zero, so that growth on one side does not shift what is already there.
    shift = centre(root, 0)
    placed = [Placed(root, (0, 0), *sizes[root], None)]
    depths = {root: 0}
    for parent in placed:
        for child in parent.figure.children:
            depths[child] = depths[parent.figure] + 1
            placed.append(
                Placed(child, (middles[child] - shift, tops[depths[child]]), *sizes[child], parent)
            )
    return placed, Box(-shift - 4, -10, total + 8, tops[-1] + levels[-1] + 20)


def _size(ui: Ui, figure: Figure) -> Point:
    width = height = 0.0
    if figure.title:
        # Room for a leaf's mark, which it has only without tokens, and for a fold's arrow.
        extra = {"leaf": 62 if figure.tokens is None else 20, "fold": 66}.get(figure.kind, 36)
        width, height = ui.width_of(figure.title, CONTENT, bold=True) + extra, PILL
    if figure.tokens is not None:
        count = len(figure.tokens.rows)
        across = tokens_across(count)
        width, height = max(width, across * TOKEN + 16), height + -(-count // across) * TOKEN + 12
    elif figure.counts is not None:
        width, height = max(width, 104), height + BAR + 8 * (not figure.title)
    if figure.caption:
        width, height = max(width, ui.width_of(figure.caption) + 16), height + CAPTION
    return max(width, 56), max(height, 44)
