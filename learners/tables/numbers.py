"""Numbers as people write them: decimal commas, grouped thousands, a unit sign, NA."""

import re
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from learners.arrays import Floats
from learners.remarks import brief, fault
from learners.tables.texts import Texts, as_array
from learners.tables.vocabulary import BLANKS, NO_NUMBER, folded

_PATTERNS = {
    "point": r"^[+-]?((\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?|\.\d+)(e[+-]?\d{1,3})?$",
    "comma": r"^[+-]?((\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?|,\d+)(e[+-]?\d{1,3})?$",
}
_COMPILED = {decimal: re.compile(pattern, re.ASCII) for decimal, pattern in _PATTERNS.items()}
# A sign of currency, a per cent sign, and spaces or apostrophes between thousands.
_DRESSING = (
    (r"^([+-]?)[$€£¥] ?([-\d])", r"\1\2"),
    (r"(\d) ?[%$€£¥]$", r"\1"),
    (r"(\d)[ '’](\d{3})[ '’](\d{3})", r"\1\2\3"),
    (r"(\d)[ '’](\d{3})", r"\1\2"),
)
_WHOLE_OR_WORD = re.compile(r"[0-9]+|[A-Za-z].*")
_SAMPLE = 300


@dataclass(frozen=True)
class Numbers:
    values: Floats  # NaN where a cell is missing or no number
    strays: np.ndarray  # the rows whose cells are neither
    marks: list[str]  # words such as NA that were taken as missing


def readings(text: str) -> dict[str, float]:
    """What one cell means with a decimal point, and with a decimal comma, where it can."""
    if _WHOLE_OR_WORD.fullmatch(text):  # most cells, which need no closer look
        return dict.fromkeys(_PATTERNS, float(text)) if text.isdigit() else {}
    plain = folded(text)
    for pattern, replacement in () if plain.replace(".", "").isalnum() else _DRESSING:
        plain = re.sub(pattern, replacement, plain)
    return {
        decimal: float(
            plain.replace(",", "")
            if decimal == "point"
            else plain.replace(".", "").replace(",", ".")
        )
        for decimal, pattern in _COMPILED.items()
        if pattern.match(plain)
    }


def read_number(column: str, text: str) -> float:
    """One cell that someone has typed, for the numeric column of that name."""
    meanings = readings(text)
    if len(set(meanings.values())) > 1 and "," in text:
        raise fault("decimal_unclear", column=brief(column), text=brief(text))
    number = meanings.get("point", meanings.get("comma", np.nan))
    if not np.isfinite(number):
        raise fault("needs_number", column=brief(column), text=brief(text))
    return number


def sample_of(texts: Texts) -> list[str]:
    """Distinct cells from all along a column, leaving out the missing."""
    step = max(1, len(texts) // _SAMPLE)
    cells = dict.fromkeys(texts.cells(np.arange(0, len(texts), step)))
    return [cell for cell in cells if cell not in BLANKS and folded(cell) not in NO_NUMBER]


def parse_numbers(texts: Texts, decimal: str) -> Numbers:
    values, is_stray, marks = _parse(texts.entries, decimal)
    strays = np.empty(0, np.int64) if is_stray is None else np.flatnonzero(texts.spread(is_stray))
    return Numbers(texts.spread(values), strays, marks)


def _parse(texts: pa.ChunkedArray, decimal: str) -> tuple[Floats, np.ndarray | None, list[str]]:
    if decimal == "point" and (values := _plain_numbers(texts)) is not None:
        return values, None, []
    blank = pc.is_in(texts, pa.array(BLANKS))
    if (
        decimal == "point"
        and (values := _plain_numbers(pc.if_else(blank, None, texts))) is not None
    ):
        return values, None, []
    plain = pc.utf8_lower(texts)
    if not pc.all(pc.match_substring_regex(plain, r"^[\d.,?+-]*$")).as_py():
        plain = pc.replace_substring(pc.utf8_normalize(plain, "NFKC"), "−", "-")
        for pattern, replacement in _DRESSING:
            plain = pc.replace_substring_regex(plain, pattern, replacement)
    marked = pc.is_in(plain, pa.array(NO_NUMBER))
    plain = pc.if_else(pc.match_substring_regex(plain, _PATTERNS[decimal]), plain, None)
    plain = pc.replace_substring(plain, "," if decimal == "point" else ".", "")
    values = _floats(pc.replace_substring(plain, ",", "."))
    values = np.where(np.isfinite(values), values, np.nan)
    is_stray = np.isnan(values) & ~as_array(pc.or_(blank, marked))
    return values, is_stray, pc.unique(texts.filter(marked)).to_pylist()


def _plain_numbers(texts: pa.ChunkedArray) -> Floats | None:
    """The quick way, for a column that needs no closer look."""
    try:
        values = _floats(texts)
    except pa.ArrowInvalid:
        return None
    return (
        values if np.count_nonzero(np.isfinite(values)) + texts.null_count == len(values) else None
    )


def _floats(texts: pa.ChunkedArray) -> Floats:
    return as_array(pc.cast(texts, pa.float64()))
