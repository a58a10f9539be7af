"""Concept learning (Mitchell, chapter 2).

`candidate_elimination` is the algorithm, for any hypothesis language: `conjunctions` or
`rectangles`. `task` turns a table into examples, and `version_space` counts and votes.
"""
