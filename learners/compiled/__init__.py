"""Turning plain Python into machine code with numba, and keeping that code between runs."""
