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
    sizes = (
        ("rows", rows, MAX_ROWS),
        ("columns", columns, MAX_COLUMNS),
        ("cells", rows * columns, cells),
    )
    for name, size, limit in sizes:
        if size > limit:
            raise fault(f"too_many_{name}", limit=limit)
