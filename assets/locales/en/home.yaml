name: Crownhead
tagline: Watch a machine learn, one step at a time.
train:
  title: Train
  summary: It starts with seven zeros and teaches itself checkers by playing against itself.
  games: "After {count:,} games"
  games_one: After 1 game
play:
  title: Play
  summary: Take on what it learned, and ask it why it made each move.
