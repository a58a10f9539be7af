"""Play: a game of checkers, and why the computer moves as it does."""
