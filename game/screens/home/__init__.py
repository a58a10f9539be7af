"""Home: a card with a live preview for each screen."""
