"""Seeded tables whose true concept is known, with as much noise as is asked for."""

import numpy as np

from learners.tables.table import Column, Table

MAX_ROWS = 1_000_000
_DOMAINS = {
    "Shape": ("Round", "Square", "Oval"),
    "Colour": ("Red", "Green", "Blue"),
    "Size": ("Small", "Large"),
    "Surface": ("Smooth", "Rough"),
    "Weight": ("Light", "Medium", "Heavy"),
    "Pattern": ("Plain", "Striped", "Dotted"),
    "Material": ("Wood", "Metal"),
}
# Each is a disjunction of conjunctions.
CONCEPTS = {
    "disjunction": (
        {"Shape": "Round", "Size": "Large"},
        {"Colour": "Red", "Surface": "Smooth"},
        {"Shape": "Square", "Size": "Small"},
    ),
    "conjunction": ({"Size": "Large", "Surface": "Smooth"},),
}


def generate(
    rows: int = 200, noise: float = 0.0, seed: int = 0, concept: str = "disjunction"
) -> Table:
    """`noise` is the chance that a label is flipped. More noise flips more of the same rows."""
    if not (1 <= rows <= MAX_ROWS and 0 <= noise <= 0.5 and seed >= 0 and concept in CONCEPTS):
        raise ValueError(
            f"need 1 to {MAX_ROWS:,} rows, noise from 0 to 0.5, and one of {', '.join(CONCEPTS)}"
        )
    # Uniform numbers are the one stream that numpy keeps the same from version to version.
    draws = np.random.default_rng(seed).random((rows, len(_DOMAINS) + 1))
    columns = {
        name: Column(name, (draw * len(values)).astype(np.int32), values, frozenset(values))
        for (name, values), draw in zip(_DOMAINS.items(), draws.T, strict=False)
    }
    covered = np.zeros(rows, bool)
    for conjunction in CONCEPTS[concept]:
        tests = [columns[name].data == _DOMAINS[name].index(v) for name, v in conjunction.items()]
        covered |= np.all(tests, axis=0)
    says_no = (~covered ^ (draws[:, -1] < noise)).astype(np.int32)
    labels = Column("Class", says_no, ("Yes", "No"), frozenset(("Yes", "No")))
    formula = " ∨ ".join(f"({' ∧ '.join(each.values())})" for each in CONCEPTS[concept])
    credit = f"{formula}; noise {noise:.0%}, seed {seed}"
    return Table((*columns.values(), labels), len(columns), "Yes", "Generated", credit)
