"""English draughts: its rules, a learner that teaches itself, and players to meet."""
