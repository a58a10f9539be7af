before: Train on boards before the move
move: "Move {move} of {count}"
pass: "Pass {number}"
later_board: A later board
earlier_board: An earlier board
score_against: Score against
draws_count: A draw counts half
band_seeds: "The band spans {count} seeds."
band_interval: The band is the 95% interval.
loop:
  definition: A program learns when its performance P at a task T improves with experience E.
  game: "Game {game}"
  move: Move
  after: "Move {count}"
  task:
    title: Task
    answer: Playing checkers
    says: To design a learner, first say what it is to do. Here it must choose moves, and it starts out knowing only the rules.
  performance:
    title: Performance
    answer: The share of games won
    says: Then say how it will be judged. Without a measure, there is no telling whether it has learned.
  experience:
    title: Experience
    answer: Playing against itself
    says: Last, say what it learns from. Self-play needs no teacher, but its only feedback is how each game ends.
  generator:
    title: Experiment Generator
    makes: Board
    in_full: A new problem
    says: The Experiment Generator proposes a board to practise on. The simplest choice is always the opening position.
  performer:
    title: Performance System
    makes: Trace
    in_full: The trace of the game
    says: "The Performance System plays both sides with the current V̂, for {count} moves. {ending}"
  critic:
    title: Critic
    makes: Examples
    in_full: Training examples
    says: "The Critic makes {count} examples. A board’s training value is V̂ of the board two moves on, or the result where the game ends first."
  generalizer:
    title: Generalizer
    makes: Weights
    in_full: The new hypothesis
    says: "The Generalizer runs LMS over the {count} examples. The new weights are the hypothesis that plays the next game."
update:
  board_title: "b, scored for {side}"
  game_over: The game is over
  result: the result of the game
  error: error
  was: was
  change: change
  now: now
  board: "{side} has just moved, leaving board b. V̂(b) is its six features times the current weights, plus w₀."
  board_before: "Here b is the board that {side} is about to move on. Yet in play, V̂ is only ever asked about boards after a move."
  successor: Successor(b) is one move by each side later. The Critic scored it as the game ended, with the weights that it had then.
  successor_final: "The game ends within two moves of b, so its result is known, and there is no need to estimate."
  training_value: "The later board is nearer the end, so its estimate is the better one. It becomes the training value for b."
  training_value_final: "The training value is the result: +100 for a win and −100 for a loss. This is the only place where the truth comes in."
  too_low: The error is positive, so V̂(b) was too low. The weight of every feature present in b will rise.
  too_high: The error is negative, so V̂(b) was too high. The weight of every feature present in b will fall.
  no_error: The error is zero, so no weight will move. ⟦Try a later board, or a later pass.⟧
  rises: "{x} is {value}, so {w} rises by {change}. Dividing by ‖x‖² makes the whole update remove a tenth of the error."
  falls: "{x} is {value}, so {w} falls by {change}. Dividing by ‖x‖² makes the whole update remove a tenth of the error."
  stays: "With no error, {w} stays where it is."
  absent: "{x} is 0 on this board. It had no part in the error, so {w} does not move."
credit:
  title: "V̂ after {count} passes"
  title_one: V̂ after 1 pass
  reading: "Move {move}, {side}: {value}"
  axis: Move of the game
  won: "{side}’s boards: it won, +100"
  lost: "{side}’s boards: it lost, −100"
  work_out: Work out this update
  verdicts: "Games won against Random, after {count} games of training on"
  untrained: "Only the last move is known to have won. Which earlier ones deserve the credit? ⟦Step on to learn this one game again and again.⟧"
  first: Only the final boards had an error. But boards share features, so the others have already moved a little too.
  later: With each pass, a board takes on more of its successor’s value, and the result seeps back towards the opening.
  before: "Before its move, it can take what it threatens, so {count} games teach it w₅ = {own} and w₆ = {theirs}. Used after its move, those weights offer pieces away."
bowl:
  across: Across
  up: Up
  stochastic: Stochastic (LMS)
  batch: Batch descent
  minimum: Least squares
  stopped: stopped
  try_book: "Try the book’s η = {eta}"
  begin: "Each ring joins weights with the same error E on {rows} fixed examples. ⟦Drag the start anywhere, then step on.⟧"
  within: "Example {count} of {rows}: LMS steps at once, downhill for that example alone. Batch descent is still adding up."
  passes: "After {count} passes, batch descent has taken {count} steps straight downhill. LMS has taken {steps:,} cheap ones, and {lms}. ⟦Drag the start.⟧"
  hovering: hovers round the minimum
  short: has not settled at the minimum
  bouncing: bounces too far to settle
  passes_one: "After one pass, batch descent takes its first step, straight downhill. LMS has taken {steps} cheap ones."
  blown_raw: "Stopped after {count} steps: η·‖x‖² reaches {overshoot}. Above 2, a step overshoots by more than the error it mends, so the weights run away."
  blown_normalised: "Stopped after {count} steps: η is {overshoot}. Above 2, even a normalised step overshoots by more than the error it mends."
  batch_blown: "Batch descent adds up every example’s step, so it needs a smaller η. Above {eta}, each step here lands higher up the far wall."
experience:
  compare: Compare
  ask: It asks you
  mismatch: Mismatch
  file: From a file
  working: Five learners with the same features and the same LMS rule are training, each on a different kind of experience.
  ranking: "After {games} games, “{best}” leads with {high}, and “{worst}” is last with {low}. ⟦Step on to see what each one is.⟧"
  ranking_close: "After {games} games the scores run from {low} to {high}, but seeds differ by as much as kinds do. ⟦Step on to see what each one is.⟧"
  feedback:
    teacher: Direct feedback
    games: Indirect feedback
    questions: Direct, where it asks
    new-boards: Indirect, exploring
    variations: Indirect, refining
  about:
    teacher: A search six moves deep shows the right moves on every board. LMS raises them above the learner’s favourite wrong one.
    games: It watches the teacher’s games and is told only who won. It must work out for itself which moves deserve the credit.
    questions: It plays itself, then asks the teacher about the eight boards where it came nearest to a tie, and about no others.
    new-boards: It plays itself from boards that random moves lead to, and so meets positions that it would never choose.
    variations: It follows its best line, changes one move and plays on. It learns that line well, and sees little else.
  studied:
    games: Strong games
    weak-games: Weak games
  judged:
    random: Score against a random mover
    four-ply: Score against a 4-move search
  mismatch_working: One learner studies a strong player’s games, and the other a random mover’s. Each then plays looking three moves ahead.
  mismatch_costs: "A random mover cannot tell them apart ({strong_easy}, {weak_easy}). A strong player can: {strong} after studying strong games, but {weak} after weak ones."
  mismatch_close: "Against a random mover they score {strong_easy} and {weak_easy}; against a strong player, {strong} and {weak}. The bands overlap, so no cost is shown here."
  mismatch_pays: "Against a random mover they score {strong_easy} and {weak_easy}. Against a strong player the weak games taught better, {weak} to {strong}."
ask:
  answers: "After {count} answers"
  answers_one: After 1 answer
  win_rate: Games won against Random
  axis: Answers
  teacher: Let the teacher answer
  next: Next question
  question: "“I score {best} at {high} and {rival} at {low}, and cannot decide. What should {side} play?” ⟦Make the right move on the board.⟧"
  learned: "The answer is {move}, or any of the {count} moves marked. LMS moves the weights to favour it over the best of the rest."
  learned_one: "The answer is {move}. LMS moves the weights to favour it over the best of the rest."
  nothing: "{move} will do, and nothing that it preferred was wrong in a way that its features can see. No weight moves."
experiments:
  runs: Runs
  by_hand: By hand
  new: New run
  remove: Remove
  remove_title: Remove this run?
  remove_body: "“{name}” and its curves will be deleted."
  full_title: There is no room for another run
  full: "The plot holds {count} runs. Remove one first."
  export: Export CSV
  export_title: Export the curves as CSV
  file_name: Learning curves
  play: Play it
  progress: "Games: {done:,} · seeds: {count}"
  progress_one: "{done:,} games"
  diverged: "Diverged in game {done:,}"
  previous_run: Previous run
  next_run: Next run
  measuring: Measuring…
  none: Add a run, and change one thing at a time.
  picked: "After {count:,} games, seed {seed} scores {score} over {games} test games (95% interval {low}–{high}). {band} ⟦Pick any point to play it.⟧"
  picked_one: "After 1 game, seed {seed} scores {score} over {games} test games (95% interval {low}–{high}). {band} ⟦Pick any point to play it.⟧"
hand:
  title: Your weights
  name: Weights by hand
  scores: Scores
  against: "Against {name}"
  direct: Against each other
  you: You
  lms: LMS
  reveal: Start from LMS’s
  invite: Can the class beat LMS? Decide what each feature is worth⟦, and the games are played as you drag⟧.
  ahead: "Your weights beat LMS’s: {score} over {games} games (95% interval {low}–{high})."
  behind: "LMS is still ahead: your weights score {score} against it over {games} games (95% interval {low}–{high})."
  level: "Too close to call: your weights score {score} against LMS’s over {games} games (95% interval {low}–{high})."
quiz:
  which_way: "The error is {error}, and {x} is {value}. Which way does {w} move?"
  rises: "{w} rises"
  falls: "{w} falls"
  stays: "{w} stays as it is"
  why: "The step is η × error × {x}. As {x} is positive, it has the sign of the error, {error}, whatever the sign of {w} itself."
  why_absent: "The step is η × error × {x}, and {x} is 0. A feature that is absent takes no blame."
  why_no_error: "The step is η × error × {x}, and the error is 0."
truth:
  solving: "Solving every ending of up to four pieces: {done}"
  all: All endings
  even: Even sides
  name:
    textbook: six features
    patterns: patterns
  error: "RMS error {error}"
  other: Switch evaluator
  won_boards: Won
  drawn_boards: Drawn
  lost_boards: Lost
  true_value: True V, for Black
  guess: "V̂ from {name}"
  worst: "The worst of {boards} boards."
  next: The worst with another mix of pieces.
  decided: "{lead} Red is to move, and with best play {side} wins in {count} moves. V̂ is out by {error}."
  decided_one: "{lead} Red is to move, and with best play {side} wins in one move. V̂ is out by {error}."
  drawn: "{lead} Red is to move, and with best play it is a draw. V̂ is out by {error}."
race:
  title: "Score against a {count}-move search, at equal depth"
  method: "Each point is {games} games, and a draw counts half. Bands are 95% intervals. Seed {seed}."
  name:
    textbook: Six features
    patterns: Patterns
  weights: "{count:,} weights"
  after: "after {count:,} games"
  after_one: after 1 game
  interval: "95% interval {low}–{high}"
  again: Another seed
  running: Two learners start from zero and play themselves, with the same LMS rule. One sees six features, and the other every pattern of pieces.
  wait: The two are still training. The comparison follows when the curves are complete.
  over: "Each has now played itself {count:,} times. Which would you pick with few games, and which with many? ⟦Step on.⟧"
  head_start: "After {count:,} games the six features score {textbook}, and the patterns {patterns}. Seven weights need little experience to be of some use."
  head_start_one: "After one game the six features score {textbook}, and the patterns {patterns}. Seven weights need little experience to be of some use."
  no_head_start: In this run the six features are never clearly ahead.
  overtaken: "From {count:,} games on, the patterns are clearly ahead: here {patterns} to {textbook}. They can tell apart boards that the six features see as the same."
  not_overtaken: In this run the patterns do not end clearly ahead.
  finish: "After {count:,} games the patterns score {patterns}. The six features score {textbook}, a level that they had already reached by game {level:,}."
file:
  empty: Open a PDN file or drop one here, and a learner will study its games.
  invite: "Recorded games are indirect experience: the learner sees the moves and who won, and must assign the credit itself."
  borrow: Use the games in Records
  usable: games can be learned from
  left_out_title: Left out
  left_out:
    faulty: Has an error
    no_moves: No moves
    no_result: No result
    wrong_result: Impossible result
  no_curve: Nothing to learn from
  useless: No game here can be learned from. A game needs some moves, all of them legal, and a result.
  compare: Compare with
  own: This file
  repeats: End of the file; then it repeats
  working: The learner studies the games one by one. People resign or agree a draw, so the recorded result is the last training value.
  verdict: "After {games} games each, this file gives {own}, and “{name}” gives {other}. {verdict}"
  verdict_long: "After {games} games each, this file gives {own}, and “{name}” gives {other}. {verdict} All {total:,} give {final}."
  better: "The file is ahead on all {count} seeds."
  worse: "The file is behind on all {count} seeds."
  close: "Over {count} seeds, neither is clearly better."
  evaluator_name: "Learned from {name}"
