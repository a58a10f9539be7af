# The endings on the Puzzles tab, easiest first. Their words are in locales/*/puzzles.yaml.
# The player has the side to move. The solver gives the goal; `book` gives it beyond four pieces.
opposition: {fen: "B:WK8:BK25"}
two_kings: {fen: "W:WK6,K9:BK15"}
lone_king: {fen: "W:WK18:BK29,K30"}
payne: {fen: "W:WK26,K27:B21,K25"}
first_position: {fen: "W:WK19,K23:B12,K28"}
first_position_early: {fen: "W:WK19,K23:B4,K28"}
first_position_held: {fen: "B:WK19,K23:B12,K28"}
single_corner: {fen: "W:WK13,K14,K15:BK21,K22", book: win}
double_corner: {fen: "W:WK18,K19,K20:BK27,K28", book: win}
both_corners: {fen: "W:WK10,K15,K19:BK9,K27", book: win}
