"""Line breaking for English and Chinese, in pixels."""

import re
from bisect import bisect_right
from functools import lru_cache

from game.ui import fonts

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_OPENING = "（“‘《「【"
_CLOSING = "，。、；：？！）”’》」】…"
# A line may break between words, after a hyphen or between Chinese characters, but
# punctuation stays with its text.
_UNBREAKABLE = re.compile(
    f"[{_OPENING}]*(?:[{_WIDE}]|[^ {_WIDE}]+?(?:(?<=[a-z]-)|(?![^ {_WIDE}]))|^)[{_CLOSING}]* *|."
)
_LONGEST_LINE = 400  # characters; no box is wider, so longer text is not measured


@lru_cache(maxsize=512)
def wrap(text: str, size: int, bold: bool, width: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for piece in _UNBREAKABLE.findall(paragraph):
            if line and not _fits((line + piece).rstrip(" "), size, bold, width):
                lines.append(line.rstrip(" "))
                line = ""
            line += piece
            while len(line) > 1 and not _fits(line.rstrip(" "), size, bold, width):
                end = max(1, _longest_prefix(line, "", size, bold, width))
                lines.append(line[:end])
                line = line[end:]
        lines.append(line.rstrip(" "))
    return tuple(lines)


@lru_cache(maxsize=4096)
def shorten(text: str, size: int, bold: bool, width: int) -> str:
    """The text itself if it fits, or else its start and an ellipsis."""
    if _fits(text, size, bold, width):
        return text
    return text[: _longest_prefix(text, "…", size, bold, width)].rstrip() + "…"


def _fits(text: str, size: int, bold: bool, width: int) -> bool:
    return len(text) <= _LONGEST_LINE and fonts.shape(text, size, bold).width <= width


def _longest_prefix(text: str, suffix: str, size: int, bold: bool, width: int) -> int:
    ends = range(1, min(len(text), _LONGEST_LINE) + 1)
    return bisect_right(ends, width, key=lambda n: fonts.shape(text[:n] + suffix, size, bold).width)
