"""Home's previews of the screens that learn from tables."""

from game.screens.table.rows import ROW, draw_cells
from game.ui.frame import Ui
from game.ui.geometry import Box
from learners.tables.table import Table


def draw_rows(ui: Ui, box: Box, table: Table, beat: int) -> None:
    count = min(len(table), int(box.h / ROW) - 1)
    heading, *rows = box.centred(box.w, ROW * (count + 1)).rows(count + 1)
    shown = (1, table.target) if box.w < 480 else (1, 3, table.target)
    lit = rows[beat % count]
    ui.panel(lit._replace(y=ui.motion.ease("lit row", lit.y)), ui.theme.tint, radius=10)
    for index, place in zip(shown, heading.columns(len(shown)), strict=True):
        ui.text(table.columns[index].name, place.inset(12, 0), bold=True, may_cut=True)
    ui.line((box.x, heading.bottom), (box.right, heading.bottom), ui.theme.edge)
    for row, place in enumerate(rows):
        draw_cells(ui, table, row, list(zip(shown, place.columns(len(shown)), strict=True)))
