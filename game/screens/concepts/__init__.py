"""Concepts: Candidate-Elimination, and why a learner needs a bias."""
