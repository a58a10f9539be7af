"""Decision trees (Mitchell, chapter 3).

`measures` is entropy and gain, `splits` weighs each attribute, and `id3` grows the tree. `pruning`
and `rules` cut it back. `model.fit` does it all.
"""
