"""Pictures, animations, slide decks and worksheets."""
