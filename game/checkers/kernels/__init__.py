"""The compiled code: the one implementation of the rules, the features and the search."""
