analyse: Analyse
lines: "Best for {side}"
depth: "depth {depth}"
known: solved
follow: Follow one of the best lines
score: "{score}"
win: Win
loss: Loss
draw: Draw
graph: Who leads
reviewing: "checking… {share:.0%}"
blunders: "{count} blunders"
blunders_one: 1 blunder
previous: Previous mistake
next: Next mistake
better: Show the better move
try_again: Try again from here
back: Leave this line
start: "{side} to move. ⟦Move a piece to try a line.⟧"
tried: "Suppose {side} plays {move}."
best: "{side}’s best is {move}, which scores {score}."
only: "{side}’s only move is {move}, which scores {score}."
wins: "{side} wins with {move}, within {count} moves."
wins_one: "{side} wins at once with {move}."
loses: "{side} is lost, and can hold out for {count} moves at most."
loses_one: "{side} is lost, and has one move left."
draws: "{side} can draw with {move}."
blunder: "{number} {move} is a blunder by {side}: {cost}. The green arrow shows {better}, which was better."
mistake: "{number} {move} is a mistake by {side}: {cost}. The green arrow shows {better}, which was better."
into_loss: it loses by force
win_missed: it lets a forced win go
falls: "the score falls from {before} to {after}"
