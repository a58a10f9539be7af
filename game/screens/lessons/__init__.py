"""Guided lessons, which drive the real screens."""
