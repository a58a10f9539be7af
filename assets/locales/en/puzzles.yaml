to_win: "{side} to move and win"
to_draw: "{side} to move and draw"
solved: Solved
clock: "Forty-move rule: {used} of {most} used"
held: "Moves held: {used} of {most}"
again: Start again
previous: Previous puzzle
next: Next puzzle
checking: Checking…
by_table: This ending is solved, so the machine makes no mistakes.
by_search: "Five pieces are beyond the solved endings, so {other} defends by search, and may not defend best."
winning: "{side} wins in {count} moves with best play."
winning_one: "{side} can win with the next move."
holding: "It is a draw, as long as {side} keeps finding the right moves."
found: "The search finds a win for {side} within {count} moves."
unknown: "The search finds no forced result from here. Aim for an exchange."
too_slow: The board is still won, but the quickest win now runs into a draw by repetition or by the forty-move rule. Undo some moves.
draws: "{move} throws away the win: {other} can now draw."
loses: "{move} loses: {other} now wins in {count} moves."
loses_one: "{move} loses: {other} wins with the next move."
draws_by_search: "{move} seems to throw away the win: the search finds a draw for {other}."
loses_by_search: "{move} loses: the search finds a win for {other}."
take_back: Undo it, and try another move.
done: The puzzle is solved.
draw_held: "You held the draw for {count} moves. The puzzle is solved."
opposition:
  title: The opposition
  idea: One king can trap another at the edge, if it has the opposition. Keep it away from the double corners.
two_kings:
  title: Two kings against one
  idea: The lone king runs for a double corner. Follow with both kings, and take its place there to drive it out.
lone_king:
  title: One king holds two
  idea: Two kings in the single corner get in each other’s way. Shut them in before they come out.
payne:
  title: Payne’s single corner
  idea: Black’s king and man are crowded in the single corner. Close in, and leave them no safe move.
first_position:
  title: First Position
  idea: The best-known ending. Drive the king from its double corner and make the man advance, until it is in its own king’s way.
first_position_early:
  title: First Position, man on 4
  idea: The man has moves to spare. Pin the king down until they are used up, and it is First Position again.
first_position_held:
  title: First Position, held
  idea: The same board with Black to move, so Red lacks the opposition. Stay by the double corner, and do not hurry the man.
single_corner:
  title: 3 v 2, single corner
  idea: Three kings beat two by forcing an exchange. Here the two are hemmed in by the single corner.
double_corner:
  title: 3 v 2, double corner
  idea: Both kings shelter in one double corner. Offer a king so as to take one back, and then win with two against one.
both_corners:
  title: 3 v 2, both corners
  idea: There is a king in each double corner. Line up between them, and threaten an exchange at both ends.
