pieces: Pieces
remove: Remove
choose: Choose a piece to place
turn: Side to move
copy: Copy
paste: Paste
start: Starting position
clear: Clear
undo: Undo
how: ⟦Click a square to place the chosen piece, and again to remove it. Drag a piece to move it, or off the board.⟧
no_pieces: "{side} has no pieces. Each side needs at least one."
too_many: "{side} has {count} pieces, and a side has at most {most}."
no_move: "{side} is to move but is blocked, so this game is already over. Free a piece, or change the side to move."
