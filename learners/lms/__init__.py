"""Learning a linear function by least mean squares (Mitchell, section 1.2.4).

`linear` is V̂, `training_values` is V_train, `updates` is the LMS rule, and `dense.fit` runs them
on ordinary numpy arrays.
"""
