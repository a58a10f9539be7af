"""Whether a row names the columns, or is an example like those below it."""

from collections.abc import Sequence
from itertools import islice

from learners.tables.numbers import readings
from learners.tables.vocabulary import BLANKS, NO_NUMBER, folded, opposite, polarity

ROWS_TO_COMPARE = 200


def header_evidence(row: Sequence[str], below: Sequence[Sequence[str]]) -> float:
    """Positive if the row looks like a header, and negative if like an example."""
    counting = [list(map(str, range(start, start + len(row)))) for start in (0, 1)]
    numbered = len(row) > 2 and list(row) in counting  # what pandas writes for unnamed columns
    below = [other for other in below if list(other) != list(row)] or below  # a header may recur
    columns = [[cell for cell in cells if cell not in BLANKS] for cells in zip(*below, strict=True)]
    votes = [_vote(cell, column) for cell, column in zip(row, columns, strict=False)]
    return sum(vote for vote in votes if vote > 0 or not numbered)


def _vote(cell: str, column: list[str]) -> float:
    if not cell or not column:
        return 0
    if cell in BLANKS:
        return -1
    distinct = dict.fromkeys(map(folded, dict.fromkeys(column)))  # in order, unlike a set
    if folded(cell) in distinct:
        return -1
    if all(polarity(word) is not None for word in distinct):
        is_other_class = polarity(cell) is not None and folded(opposite(cell)) in distinct
        return -2 if is_other_class else 2
    words = (word for word in distinct if word not in NO_NUMBER)
    numbers = [bool(readings(word)) for word in islice(words, 30)]
    if numbers and sum(numbers) >= 0.8 * len(numbers):
        return -1 if readings(cell) or folded(cell) in NO_NUMBER else 2
    # A new word is the more surprising, the more the others repeat themselves.
    return 1 - len(distinct) / len(column)
