"""The learning algorithms, usable from a notebook."""
