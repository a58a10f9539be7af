"""What a user may decide in place of the reader. Columns go by name, or by number from 1."""

from dataclasses import dataclass, replace
from typing import Any

SEPARATORS = {
    "tab": "\t",
    "semicolon": ";",
    "comma": ",",
    "bar": "|",
    "chinese-comma": "，",
    "gaps": "  ",  # tabs, or two or more spaces
    "spaces": " ",
}
ENCODINGS = ("utf-8", "utf-16", "gb18030", "cp950", "cp1252")
_OPPOSITES = [("nominal", "numeric"), ("keep", "ignore"), ("keep_case", "merge_case")]


@dataclass(frozen=True)
class Choices:
    encoding: str | None = None
    separator: str | None = None  # one of SEPARATORS
    sheet: str | None = None
    title_rows: int | None = None
    header: bool | None = None
    all_rows: bool = False  # take comments, totals and repeated headers for data
    decimal: str | None = None  # "point" or "comma"
    target: str | None = None
    positive: str | None = None
    nominal: tuple[str, ...] = ()
    numeric: tuple[str, ...] = ()  # its cells that are no number become missing
    keep: tuple[str, ...] = ()  # learn from it, though it looks like an identifier
    ignore: tuple[str, ...] = ()
    keep_case: tuple[str, ...] = ()
    merge_case: tuple[str, ...] = ()

    def deciding(self, option: str, value: Any) -> "Choices":
        """These choices with one more, and without any that it overrules."""
        for pair in _OPPOSITES:
            if option in pair:
                lists: dict[str, Any] = {
                    name: tuple(c for c in getattr(self, name) if c != value) for name in pair
                }
                lists[option] += (value,)
                return replace(self, **lists)
        if option in ("separator", "encoding", "sheet", "header", "title_rows"):
            # The columns may now be others, so what was said of them lapses.
            kept = Choices(self.encoding, self.separator, self.sheet, self.title_rows, self.header)
            return replace(kept, **{option: value})
        changes: dict[str, Any] = {"positive": None} if option == "target" else {}
        return replace(self, **changes | {option: value})
