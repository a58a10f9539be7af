"""Numbers as people write them: decimal commas, grouped thousands, a unit sign, NA."""

import re
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from learners.arrays import Floats
from learners.tables.sheet import Texts, as_array
from learners.tables.vocabulary import BLANKS, NO_NUMBER, folded

_PATTERNS = {
    "point": r"^[+-]?((\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?|\.\d+)(e[+-]?\d{1,3})?$",
    "comma": r"^[+-]?((\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?|,\d+)(e[+-]?\d{1,3})?$",
}
# A sign of currency, a per cent sign, and spaces or apostrophes between thousands.
_DRESSING = (
    (r"^([+-]?)[$€£¥] ?([-\d])", r"\1\2"),
    (r"(\d) ?[%$€£¥]$", r"\1"),
    (r"(\d)[ '’](\d{3})[ '’](\d{3})", r"\1\2\3"),
    (r"(\d)[ '’](\d{3})", r"\1\2"),
)
_SAMPLE = 300


@dataclass(frozen=True)
class Numbers:
    values: Floats  # NaN where a cell is missing or no number
    strays: np.ndarray  # the rows whose cells are neither
    marks: list[str]  # words such as NA that were taken as missing


def readings(text: str) -> dict[str, float]:
    """What one cell means with a decimal point, and with a decimal comma, where it can."""
    plain = folded(text)
    for pattern, replacement in () if plain.replace(".", "").isalnum() else _DRESSING:
        plain = re.sub(pattern, replacement, plain)
    return {
        decimal: float(
            plain.replace(",", "")
            if decimal == "point"
            else plain.replace(".", "").replace(",", ".")
        )
        for decimal, pattern in _PATTERNS.items()
        if re.match(pattern, plain, re.ASCII)
    }


def sample_of(texts: Texts) -> list[str]:
    """Distinct cells from all along a column, leaving out the missing."""
    step = max(1, len(texts) // _SAMPLE)
    cells = pc.unique(texts.take(np.arange(0, len(texts), step)) if step > 1 else texts).to_pylist()
    return [cell for cell in cells if cell not in BLANKS and folded(cell) not in NO_NUMBER]


def parse_numbers(texts: Texts, decimal: str) -> Numbers:
    if decimal == "point" and (values := _plain_numbers(texts)) is not None:
        return Numbers(values, np.empty(0, np.int64), [])
    blank = pc.is_in(texts, pa.array(BLANKS))
    if (
        decimal == "point"
        and (values := _plain_numbers(pc.if_else(blank, None, texts))) is not None
    ):
        return Numbers(values, np.empty(0, np.int64), [])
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
    strays = np.flatnonzero(np.isnan(values) & ~as_array(pc.or_(blank, marked)))
    return Numbers(values, strays, pc.unique(texts.filter(marked)).to_pylist())


def _plain_numbers(texts: Texts) -> Floats | None:
    """The quick way, for a column that needs no closer look."""
    try:
        values = _floats(texts)
    except pa.ArrowInvalid:
        return None
    return (
        values if np.count_nonzero(np.isfinite(values)) + texts.null_count == len(values) else None
    )


def _floats(texts: Texts) -> Floats:
    return as_array(pc.cast(texts, pa.float64()))
