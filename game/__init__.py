"""The Crownhead app: checkers, the window and the commands."""
