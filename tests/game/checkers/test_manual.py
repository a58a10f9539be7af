import doctest
from pathlib import Path

from game.checkers.levels import LEVELS

MANUAL = Path(__file__).resolve().parents[3] / "docs" / "checkers.md"


def test_the_examples_are_true():
    failed, tried = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert failed == 0 < tried


def test_every_level_is_described():
    assert all(f"| `{level.name}` |" in MANUAL.read_text("utf-8") for level in LEVELS)
