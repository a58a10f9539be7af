"""Other people's files, which are checked against where they are at hand and never copied in."""

from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parents[2] / "shared" / "data"

# Weka 3.6.14's J48, by 10-fold cross-validation, in per cent.
J48 = {
    "weather.numeric": 64.3, "contact-lenses": 83.3, "iris": 96.0, "vote": 96.3, "labor": 73.7,
    "diabetes": 73.8, "car": 92.4, "mushroom": 100, "zoo": 92.1,
}  # fmt: skip


def outside(name: str) -> Path:
    """The file of that name. Without it, the calling test is skipped."""
    path = FOLDER / name
    if not path.exists():
        pytest.skip(f"the outside file {name} is not in ../shared/data")
    return path


def outside_lines(name: str) -> list[str]:
    lines = outside(name).read_text("utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]
