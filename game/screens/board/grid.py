"""Where each square lies on the page."""

from dataclasses import dataclass

from game.checkers.position import Side, row_and_column
from game.ui.geometry import Box, Point

SQUARES = range(1, 33)


@dataclass(frozen=True)
class Grid:
    frame: Box
    bottom: Side

    @classmethod
    def fitted(cls, box: Box, bottom: Side = Side.BLACK) -> "Grid":
        size = min(box.w, box.h)
        return cls(box.centred(size, size), bottom)

    @property
    def area(self) -> Box:
        return self.frame.inset(self.frame.w / 72)

    @property
    def cell(self) -> float:
        return self.area.w / 8

    def place(self, square: int) -> Point:
        """The square's centre, in cells from the top left."""
        row, column = row_and_column(square)
        if self.bottom is Side.BLACK:
            row, column = 7 - row, 7 - column
        return column + 0.5, row + 0.5

    def point(self, place: Point) -> Point:
        area = self.area
        return area.x + place[0] * area.w / 8, area.y + place[1] * area.w / 8

    def place_of(self, point: Point) -> Point:
        return (point[0] - self.area.x) / self.cell, (point[1] - self.area.y) / self.cell

    def centre(self, square: int) -> Point:
        return self.point(self.place(square))

    def box(self, square: int) -> Box:
        return Box.around(self.centre(square), self.cell, self.cell)

    def square_at(self, point: Point) -> int | None:
        return next((square for square in SQUARES if self.box(square).holds(point)), None)
