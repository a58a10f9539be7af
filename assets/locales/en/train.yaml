start: Start
resume: Go on
reset: Reset
reset_title: Start again from zero, and clear the curves?
play_now: Play against it now
game_start: To the start of this game
game_end: To the end of this game
evaluator_name: "Trained for {count:,} games"
evaluator_name_one: Trained for 1 game
weights: Weights
error: Error
error_note: "Vₜᵣₐᵢₙ − V̂, RMS"
win_rate: Games won against
games_axis: Training games (log scale)
yardstick:
  random: Random
  piece-counter: Piece counter
  two-ply: 2-move search
  four-ply: 4-move search
  earlier-self: Its earlier self
speed:
  moves: "{count} moves/s"
  moves_one: Move by move
  games: "{count:,} games/s"
  games_one: 1 game/s
  flat_out: Flat out
watch:
  zero: All seven weights are zero, so it knows only the rules. ⟦Press Space to watch it teach itself by playing both sides.⟧
  paused: "Ready for game {game:,}. ⟦Press Space to go on, or → for one move.⟧"
  blind: "Game {game:,}: every board scores 0, so any move looks as good as another."
  exploring: "Game {game:,}: each side picks {choice}, but {share} of moves are random, to explore. A die marks them."
  greedy: "Game {game:,}: each side always picks {choice}, and never explores."
  choice: "the move with the best V̂ {count} moves ahead"
  choice_one: the move whose board has the highest V̂
  unmoved: "Each of the game’s {count} boards is a training example, but none has an error, so no weight moves."
  move: "Game {game:,}: {side} plays {move}, and V̂ of the board that it leaves is {value}."
  random: "Game {game:,}: to explore, {side} ignores V̂ and plays {move} at random. V̂ of the board that it leaves is {value}."
  result: "Game {game:,} is over. {ending}"
  learned: "Each of the game’s {count} boards is a training example, and LMS moves the weights a little to shrink its error."
  racing: "Game after game, the weights move. The board shows one of them, game {game:,}."
  flat_out: "Flat out: {rate:,} games a second. The board shows one of them, game {game:,}."
  diverged: "Stopped in game {game:,}: each step overshot further than the last, and the weights ran away."
tab:
  watch: Watch
  loop: Loop
  update: Update
  credit: Credit
  bowl: Bowl
  truth: True V
  features: Features
  experience: Experience
  experiments: Experiments
setup:
  update: Update
  eta: Step size η
  exploration: Random moves
  lookahead: Look-ahead
  seed: Seed
  boards: Trains on
  experience: Experience
  seeds: Seeds to run
  games: Games
  features: Features
update_name:
  normalised: Normalised
  raw: Raw
  batch: Batch
boards_name:
  after: Boards after the move
  before: Boards before the move
experience_name:
  self-play: Self-play
  new-boards: Self-play from new boards
  variations: Variations on its best line
  teacher: A teacher’s right moves
  questions: Its own questions
  games: A teacher’s games
  weak-games: Weak games
differs:
  exploration: "{value} random"
  lookahead: "looks {value} ahead"
  seed: "seed {value}"
  opening: "opening {value}"
  teacher_depth: "teacher {value}"
  without: "without {value}"
  start: "given start{value}"
stable:
  normalised: "Normalise, η = {eta}"
  raw: "Raw, η = {eta}"
