"""Decision trees (Mitchell, chapter 3).

Start at `id3`, which is the book's algorithm. `measures` is entropy and gain, and `splits` weighs
each attribute. `pruning` and `rules` cut the tree back. `model.fit` does it all.
"""
