tab:
  game: Game
  why: Why this move?
  analysis: Analysis
  records: Records
  editor: Set up
  puzzles: Puzzles
new_game: New game
start: Start
undo: Undo
redo: Redo
hint: Hint
flip: Flip
resign: Resign
play_on: Play on
to_start: To the start
to_end: To the latest move
put_back: Put the piece back
type_move: Type a move
enter_move: Press Enter to type a move
person: Person
person_note: Drag or click the pieces, or type the move.
you: You
computer: Computer
level_label: Level
evaluator: Evaluator
shipped_evaluator: Textbook learner
champion: Champion
champion_file:
  browse: A champion’s file (.npz)…
  damaged: It is damaged, or it is not a champion. “crownhead train --features patterns” makes one.
  unreadable: "It cannot be read ({cause})."
  newer: It was saved by a newer Crownhead. Upgrade to open it.
  stand_in: The shipped champion takes its place in this game.
named_evaluator: "{name}"
seat: "{level} · {evaluator}"
no_moves: The moves will be listed here.
level:
  beginner: Beginner
  novice: Novice
  casual: Casual
  club: Club player
  expert: Expert
  master: Master
badge:
  to_move: to move
  wins: wins
  draw: draw
bar:
  win: Win
replace:
  title: Start a new game?
  body: The game in progress will be replaced by one against this evaluator.
status:
  opening: "{side} moves first. ⟦Drag or click a piece, or type a move such as {example}.⟧"
  to_move: "{last} {side} to move."
  must_capture: "{last} {side} must capture: the pieces that can are ringed."
  mid_jump: "The jump goes on: choose the next square."
  thinking: "{last} {side} is thinking…"
  waiting: "{last} ⟦Press Space to let {side} play on from here.⟧"
  hint: "Hint: try {move}."
  hint_coming: Looking for a good move…
  no_move_yet: A new game.
  moved: "{side} played {move}."
  captured: "{side} played {move} and took {count} pieces."
  captured_one: "{side} played {move} and took a piece."
not_a_move: "That is not a move. Give the squares, as in {example}."
two_ways: "More than one jump ends there, such as {first} and {second}. Choose square by square."
refusal:
  empty_square: There is no piece on that square.
  not_your_piece: "It is {side}’s turn, and that piece is not {side}’s."
  must_capture: "Captures are compulsory: {side} must jump, for example {capture}."
  occupied: That square is taken. A piece can only land on an empty one.
  backwards: A man moves and captures forwards only. Only a king may go back.
  must_continue: A jump must be finished. Go on to a marked square.
  nothing_to_jump: A jump must pass over one of the other side’s pieces.
  out_of_reach: A piece moves one square diagonally, or two when it jumps.
  light_square: Pieces stay on the dark squares.
  crowning_ends_move: A man that is crowned stops there, even if it could jump on.
  blocked: That piece is blocked. Choose another.
why:
  candidates: "{side}’s choices"
  depth: "{count} ahead, plus captures"
  depth_one: 1 move ahead
  sum: "V̂ of this board, for {side}"
  thinking: Weighing every move…
  over: "This board is final, so it is not estimated: {ending}"
  win: wins
  loss: loses
  draw: draws
  before: "Each move is scored by the board that the search expects it to lead to. ⟦Step forward to follow {move}.⟧"
  on_the_way: "Move {number} of the {count} that the search expects: {side} plays {step}. The score is read at the end of the line."
  one_ply: "{move} leaves this board. Its features times the weights add up to {score}."
  leaf: "The search expects {move} to lead here in {count} moves. The features times the weights add up to {score}."
  leaf_of_other: "The search expects {move} to lead here in {count} moves: {other_score} for {other}, who moved last, and so {score} for {side}."
  final: "After {move}, the search sees the game through to its end. {ending}"
  solved_win: "{move} leads to this solved ending, and {winner} wins within {count} moves."
  solved_draw: "{move} leads to this solved ending, which is a draw."
  repeats: "After {move}, the search expects a position to come round again, and scores that as a draw."
  best: No move scores higher.
  slipped: This level slips on purpose.
  not_best: "{best} scores higher."
  pick: Another move
  back: Back to the game
  regions: Regions
  whole_board: Counts
  light: Light the next feature’s pieces
