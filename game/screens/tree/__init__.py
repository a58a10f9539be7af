"""Tree: ID3 deciding, and what becomes of its trees."""
