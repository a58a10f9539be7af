"""Portable Draughts Notation: `reading` and `writing` turn files into `model` and back."""
