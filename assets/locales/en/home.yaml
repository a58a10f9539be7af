name: Crownhead
tagline: Watch a machine learn, one step at a time.
train:
  title: Train
  summary: From seven zeros, it teaches itself checkers.
  games: "After {count:,} games"
  games_one: After 1 game
play:
  title: Play
  summary: Take on what it learned, and ask it why it moves.
table:
  title: Tables
  summary: Open or paste your own examples, and edit them.
concepts:
  title: Concepts
  summary: Watch S and G close in, and see why bias is needed.
tree:
  title: Trees
  summary: Watch ID3 decide, with all of its arithmetic.
lessons:
  title: Lessons
  summary: Guided lectures that need only “next” and “back”.
  three: Three lectures, from checkers to trees
  begin: Begin the first
  carry_on: Continue
