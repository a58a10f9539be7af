start: 开始
resume: 继续
reset: 重置
reset_title: 清空曲线，从零重新开始？
play_now: 现在就和它下一局
game_start: 回到本局开始
game_end: 跳到本局结束
evaluator_name: "训练 {count:,} 局"
weights: 权值
error: 误差
error_note: "Vₜᵣₐᵢₙ − V̂ 的均方根"
win_rate: 对各基准对手的胜率
games_axis: 训练局数（对数刻度）
yardstick:
  random: 随机走子
  piece-counter: 只数棋子
  two-ply: 两步搜索
  four-ply: 四步搜索
  earlier-self: 早先的自己
speed:
  moves: "每秒 {count} 步"
  games: "每秒 {count:,} 局"
  flat_out: 全速
watch:
  zero: 七个权值都是零，它只懂规则。⟦按空格键，看它左右互搏、自学成才。⟧
  paused: "即将开始第 {game:,} 局。⟦按空格键继续，或按 → 走一步。⟧"
  blind: "第 {game:,} 局：每个棋局都得 0 分，怎么走看起来都一样。"
  exploring: "第 {game:,} 局：双方都选{choice}，但有 {share} 的走法是随机的，用来探索，以骰子标出。"
  greedy: "第 {game:,} 局：双方总是选{choice}，从不探索。"
  choice: "向前看 {count} 步后 V̂ 最好的走法"
  choice_one: 所得棋局 V̂ 最高的走法
  unmoved: "本局的 {count} 个棋局都是训练样例，但都没有误差，所以权值不变。"
  move: "第 {game:,} 局：{side}走 {move}，所得棋局的 V̂ 是 {value}。"
  random: "第 {game:,} 局：为了探索，{side}不看 V̂，随机走了 {move}。所得棋局的 V̂ 是 {value}。"
  result: "第 {game:,} 局结束。{ending}"
  learned: "本局的 {count} 个棋局都是训练样例，最小均方（LMS）法则逐个微调权值，减小误差。"
  racing: "一局接一局，权值不断调整。棋盘上是其中的第 {game:,} 局。"
  flat_out: "全速训练：每秒 {rate:,} 局。棋盘上是其中的第 {game:,} 局。"
  diverged: "在第 {game:,} 局停止：每一步都比上一步偏得更远，权值发散了。"
tab:
  watch: 观看
  loop: 循环
  update: 一次更新
  credit: 信用分配
  bowl: 误差曲面
  truth: 真实值
  features: 特征
  experience: 训练经验
  experiments: 实验
setup:
  update: 更新方式
  eta: 步长 η
  exploration: 随机走子
  lookahead: 向前看
  seed: 随机种子
  boards: 训练棋局
  experience: 训练经验
  seeds: 种子个数
  games: 局数
  features: 特征
update_name:
  normalised: 归一化
  raw: 原式
  batch: 批量
boards_name:
  after: 走子之后的棋局
  before: 走子之前的棋局
experience_name:
  self-play: 自我对弈
  new-boards: 从新棋局自我对弈
  variations: 最佳路线的小变化
  teacher: 施教者的正确走法
  questions: 自己提问
  games: 施教者的对局
  weak-games: 低水平对局
differs:
  exploration: "随机 {value}"
  lookahead: "向前看 {value} 步"
  seed: "种子 {value}"
  opening: "随机开局 {value} 步"
  teacher_depth: "施教者深度 {value}"
  without: "不用 {value}"
  start: "给定初值{value}"
stable:
  normalised: "归一化，η = {eta}"
  raw: "原式，η = {eta}"
