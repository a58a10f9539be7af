"""Measurements, run by hand with `python -m tests.benchmarks.NAME`. No test depends on a clock."""
