"""Fonts, wording and trained evaluators, read through importlib.resources."""
