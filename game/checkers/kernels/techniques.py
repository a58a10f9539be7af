"""The parts of a selective search, a bit each, so that a match can tell what each one is worth."""

FUTILITY, TRIAL, LATE_MOVES, DULL_BOARDS, FORCED_MOVES, ASPIRATION = (1 << n for n in range(6))
SELECTIVE = FUTILITY | TRIAL | LATE_MOVES | DULL_BOARDS | FORCED_MOVES | ASPIRATION
