menu:
  caption: File
  open: Open a PDN file…
  save: Save this game as PDN…
  save_found: Save the listed games without errors…
  copy: Copy the position as FEN
  paste: Paste a FEN or PDN
  edit: Edit this position
  ballot: Start from a random opening
save_title: Save as PDN
file_name: game
pasted: Pasted games
copied: The position is on the clipboard.
cannot_open: "{name} cannot be opened"
cannot_paste: The clipboard holds no position or game
wrong_fen: "The FEN is wrong: {detail}."
replace: The game in progress will be replaced.
reading: "Reading {name}… {share:.0%}"
empty: Open a PDN file, or drop one on the window, to replay its games.
search: Search by player
none_found: No player has that name.
count: "{found:,} of {total:,}"
players: "{black} – {red}"
untitled: "Game {number}"
error: error
previous: Previous game
next: Next game
play_from: Play from here
variation: "Variation: {move}"
enter_variation: Follow the variation
leave_variation: Leave the variation
start: "{side} moves first."
moved: "{number} {side} played {move}."
result:
  1-0: Black won.
  0-1: Red won.
  1/2-1/2: The game was drawn.
faulty: "This record has an error: {fault}."
at_move: "move {move}: {cause}"
fault:
  unreadable: "{detail}"
  not_a_file: this is not a file
  not_text: this is not a text file
  no_games: there is no game in it
  too_large: "it is larger than the limit of {detail} MB"
  too_many: "it has more than the limit of {detail} games"
  too_long: "the game is longer than the limit of {detail} plies"
  too_deep: "variations are nested deeper than the limit of {detail}"
  game_type: "GameType {detail} is not English draughts"
  fen: "the FEN is wrong: {detail}"
  in_fen:
    parts: a FEN has three parts, as in B:W21-32:B1-12
    turn: "the side to move must be B or W, not {detail}"
    lists: one list of pieces must begin with W and the other with B
    twice: "two pieces on square {detail}"
    uncrowned: "the man on square {detail} is on its own crowning row; a king is K{detail}"
    item: "{detail} is not a square such as 5, K5 or 1-12"
    square: "there is no square {detail}: squares run from 1 to 32"
    range: "the range {detail} runs backwards"
  open_comment: a comment is never closed
  open_variation: a variation is never closed
  unexpected: "“{detail}” was not expected here"
  off_board: squares run from 1 to 32 in English draughts
  ambiguous: "the jump is ambiguous: {detail}"
  empty_square: there is no piece on that square
  not_your_piece: that piece is the other side’s
  must_capture: a capture is possible, and captures are compulsory
  occupied: that square is taken
  backwards: only a king moves backwards
  must_continue: the jump must go on while it can
  nothing_to_jump: there is no opposing piece to jump there
  out_of_reach: a piece goes one square diagonally, or jumps two
  crowning_ends_move: a man that is crowned stops there
  blocked: that piece has no move
