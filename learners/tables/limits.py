"""How much a table may hold."""

from learners.remarks import fault

MAX_BYTES = 512 * 2**20  # of a file, and of a workbook once unpacked
MAX_ROWS = 5_000_000
MAX_COLUMNS = 2_000
MAX_CELLS = 60_000_000
MAX_WORKBOOK_CELLS = 10_000_000
MAX_LINE = 1_000_000  # characters


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise fault("too_large", limit=MAX_BYTES >> 20)


def check_shape(rows: int, columns: int, cells: int = MAX_CELLS) -> None:
    if rows > MAX_ROWS:
        raise fault("too_many_rows", limit=MAX_ROWS)
    if columns > MAX_COLUMNS:
        raise fault("too_many_columns", limit=MAX_COLUMNS)
    if rows * columns > cells:
        raise fault("too_many_cells", limit=cells)
