"""Measurements, run by hand with `python -m tests.benchmarks`. No test depends on a clock."""

from importlib.util import find_spec


def has_peer(module: str) -> bool:
    """Whether a library that we compare with is there. If not, this says so."""
    if not (found := find_spec(module)):
        print(f'Skipped: the comparison with {module}, which pip install -e ".[bench]" brings')
    return bool(found)
