"""Sets a worksheet, or its answer key, on A4 pages."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from game.screens.export.exercises import Exercise
from game.screens.export.film import Frame
from game.ui.canvas import LINE_HEIGHT
from game.ui.frame import Ui
from game.ui.geometry import Box
from game.ui.theme import CONTENT, LIGHT, TITLE
from learners.tables.table import Table

A4_INCHES = 8.27
_PIXELS = (1654, 2339)  # 200 to the inch
_MARGIN, _BLANK_LINE, _INDENT = 110, 58, 56
_PAPER = replace(LIGHT, paper="#FFFFFF")


class _Pages:
    _left: Box

    def __init__(self, language: str) -> None:
        self.ui, self.finished = Ui(), list[pygame.Surface]()
        self.ui.language, self.ui.theme = language, _PAPER
        self._turn()

    def take(self, height: float, together: float = 0) -> Box:
        """The next strip; on a new page if it would not fit with `together` more below it."""
        if height + together > self._left.h:
            self._turn()
        strip, self._left = self._left.cut_top(height)
        return strip

    def write(
        self, text: str, indent: float = 0, colour: str | None = None, together: float = 0
    ) -> Box:
        """Returns the first line's strip."""
        strips: list[Box] = []
        for line in self.ui.wrap(text, self._left.w - indent, CONTENT):
            strips.append(self.take(CONTENT * LINE_HEIGHT + 4, 0 if strips else together))
            self.ui.text(line, strips[-1].cut_left(indent)[1], CONTENT, colour)
        return strips[0]

    def _turn(self) -> None:
        self.finished.append(pygame.Surface(_PIXELS))
        self.ui.begin(self.finished[-1], 0)
        self._left = self.ui.page.inset(_MARGIN)


def sheet_frames(
    language: str, table: Table, exercises: list[Exercise], key: bool
) -> Iterator[Frame]:
    pages = _Pages(language)
    ui = pages.ui
    ui.text(
        ui.say(f"export.sheet.{'key' if key else 'title'}", name=table.name),
        pages.take(70),
        TITLE,
        bold=True,
        may_cut=True,
    )
    if not key:
        ui.text(ui.say("export.sheet.student"), pages.take(70), CONTENT, ui.theme.muted)
        _draw_table(pages, table)
    for number, (question, answer, room) in enumerate(exercises, start=1):
        pages.take(26)
        first = pages.write(
            ui.say(question), _INDENT, together=90 if key else room * _BLANK_LINE + 80
        )
        ui.text(f"{number}.", first, CONTENT, bold=True)
        for line in answer if key else ():
            pages.write(
                line if isinstance(line, str) else ui.say(line), _INDENT, ui.theme.positive_text
            )
        for _ in range(0 if key else room):
            strip = pages.take(_BLANK_LINE)
            ui.line(
                (strip.x + _INDENT, strip.bottom), (strip.right, strip.bottom), ui.theme.rule, 2
            )
    for number, surface in enumerate(pages.finished, start=1):
        yield Frame(surface, "", True, number / len(pages.finished))


def _draw_table(pages: _Pages, table: Table) -> None:
    """Cells wrap, as a worksheet must lose nothing."""
    ui, columns = pages.ui, (*table.attributes, table.labels)
    rows = [["", *(column.name for column in columns)]]
    rows += [[str(row + 1), *(column.text(row) for column in columns)] for row in table.examples]
    size = CONTENT if len(columns) <= 8 else 20
    widths = [
        min(360, max(ui.width_of(cell, size, True) for cell in cells)) + 24
        for cells in zip(*rows, strict=True)
    ]
    shape = pages.take(0)
    for index, row in enumerate(rows):
        lines = max(
            len(ui.wrap(text, cell.w - 10, size, not index))
            for text, cell in zip(row, shape.columns(widths), strict=True)
        )
        strip = pages.take(lines * size * LINE_HEIGHT + 10)
        for text, cell in zip(row, strip.columns(widths), strict=True):
            ui.paragraph(text, cell._replace(w=cell.w - 10), size, bold=not index, middle=True)
        ui.line(
            (strip.x, strip.bottom),
            (strip.right, strip.bottom),
            ui.theme.rule if index else ui.theme.ink,
            2,
        )
