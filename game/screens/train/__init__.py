"""Train: the checkers learner at work."""
