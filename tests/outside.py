"""Other people's files, which are checked against where they are at hand and never copied in."""

from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parents[2] / "shared" / "data"


def outside(name: str) -> Path:
    """The file of that name. Without it, the calling test is skipped."""
    path = FOLDER / name
    if not path.exists():
        pytest.skip(f"the outside file {name} is not in ../shared/data")
    return path


def outside_lines(name: str) -> list[str]:
    lines = outside(name).read_text("utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]
