analyse: 分析
lines: "{side}的最佳着法"
depth: "深度 {depth}"
known: 已算清
follow: 沿一条最佳变化走
score: "{score}"
win: 胜
loss: 负
draw: 和
graph: 局势图
reviewing: "正在复盘… {share:.0%}"
blunders: "{count} 步败着"
previous: 上一处失误
next: 下一处失误
better: 看更好的走法
try_again: 从这里重下
back: 退出试走
start: "轮到{side}。⟦移动棋子即可试走。⟧"
tried: "假设{side}走 {move}。"
best: "{side}的最佳着法是 {move}，得分 {score}。"
only: "{side}只能走 {move}，得分 {score}。"
wins: "{side}走 {move}，可在 {count} 回合内获胜。"
loses: "{side}败局已定，最多还能坚持 {count} 回合。"
draws: "{side}走 {move} 可以成和。"
blunder: "{number} {move} 是{side}的败着：{cost}。绿色箭头所示的 {better} 更好。"
mistake: "{number} {move} 是{side}的失误：{cost}。绿色箭头所示的 {better} 更好。"
into_loss: 走后必败
win_missed: 错过了必胜的机会
falls: "得分从 {before} 跌到 {after}"
