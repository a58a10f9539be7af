"""The forms of the LMS update, and the point at which a run has diverged."""

from enum import StrEnum

# Far beyond any useful weight, and far below where floating point gives out.
MAX_WEIGHT = 1e6


class UpdateForm(StrEnum):
    NORMALISED = "normalised"  # each step divided by ‖x‖², so stable for any η below 2
    RAW = "raw"  # as the book writes it
    BATCH = "batch"  # every error measured before any weight moves: true gradient descent
