"""Learning checkers by self-play, in the book's four modules (Mitchell, figure 1.1).

    experiment_generator → performance_system → critic → generalizer → and round again

`loop` joins them up, and `trainer.Trainer` runs the loop.
"""
