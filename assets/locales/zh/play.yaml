tab:
  game: 对局
  why: 为什么这样走？
  analysis: 分析
  records: 棋谱
  editor: 摆棋
  puzzles: 残局
new_game: 新对局
start: 开始
undo: 悔棋
redo: 重做
hint: 提示
flip: 翻转
resign: 认输
play_on: 继续
to_start: 回到开局
to_end: 回到最新一步
put_back: 放回棋子
type_move: 输入着法
enter_move: 按 Enter 输入着法
person: 玩家
person_note: 拖动或点击棋子，也可以输入着法。
you: 你
computer: 电脑
level_label: 等级
evaluator: 评估函数
shipped_evaluator: 教材学习器
champion: 冠军
champion_file:
  browse: 冠军文件（.npz）…
  damaged: 文件已损坏，或者不是冠军文件。可以用“crownhead train --features patterns”训练一个。
  unreadable: "无法读取该文件（{cause}）。"
  newer: 它由更新版本的 Crownhead 保存，请升级后再打开。
  stand_in: 本局改由自带的冠军接着下。
named_evaluator: "{name}"
seat: "{level} · {evaluator}"
no_moves: 着法将列在这里。
level:
  beginner: 入门
  novice: 新手
  casual: 业余
  club: 棋社
  expert: 高手
  master: 大师
badge:
  to_move: 走棋
  wins: 获胜
  draw: 和棋
bar:
  win: 胜
replace:
  title: 开始新对局？
  body: 正在进行的对局将被替换，改为与这个评估函数对弈。
status:
  opening: "{side}先走。⟦拖动或点击棋子，也可以输入着法，例如 {example}。⟧"
  to_move: "{last}轮到{side}。"
  must_capture: "{last}{side}必须吃子：能吃子的棋子已圈出。"
  mid_jump: 还要继续跳：请选择下一格。
  thinking: "{last}{side}正在思考…"
  waiting: "{last}⟦按空格键，让{side}从这里接着走。⟧"
  hint: "提示：试试 {move}。"
  hint_coming: 正在寻找好棋…
  no_move_yet: 新的一局。
  moved: "{side}走了 {move}。"
  captured: "{side}走了 {move}，吃掉 {count} 子。"
not_a_move: "这不是一步棋。请写出格子编号，例如 {example}。"
two_ways: "不止一条路线能跳到那里，例如 {first} 和 {second}。请一格一格地选。"
refusal:
  empty_square: 那一格上没有棋子。
  not_your_piece: "现在轮到{side}，那不是{side}的棋子。"
  must_capture: "有子必吃：{side}必须跳吃，例如 {capture}。"
  occupied: 那一格已有棋子，只能落在空格上。
  backwards: 兵只能向前走、向前吃，只有王棋可以后退。
  must_continue: 连跳必须跳完，请继续跳到标出的格子。
  nothing_to_jump: 跳的时候必须越过对方的一枚棋子。
  out_of_reach: 棋子每次沿斜线走一格，跳吃时走两格。
  light_square: 棋子只能走在深色格上。
  crowning_ends_move: 兵升王后这一步就结束了，即使还能再跳。
  blocked: 这枚棋子被挡住了，请换一枚。
why:
  candidates: "{side}的选择"
  depth: "向前看 {count} 步，并算完吃子"
  depth_one: 只向前看一步
  sum: "这个棋局对{side}的 V̂"
  thinking: 正在权衡每一种走法…
  over: "这是终局，无需估计。{ending}"
  win: 胜
  loss: 负
  draw: 和
  before: "每种走法的得分，取决于搜索预计它会走到的棋局。⟦向前步进，看看 {move} 之后的变化。⟧"
  on_the_way: "搜索预计的 {count} 步变化中的第 {number} 步：{side}走 {step}。得分要到变化的尽头才读出。"
  one_ply: "走 {move} 得到这个棋局。各特征乘以权值，加起来是 {score}。"
  leaf: "搜索预计从 {move} 起共走 {count} 步到达这里。各特征乘以权值，加起来是 {score}。"
  leaf_of_other: "搜索预计从 {move} 起共走 {count} 步到达这里。它对最后走棋的{other}值 {other_score}，所以对{side}值 {score}。"
  final: "走 {move} 后，搜索一直算到了终局。{ending}"
  solved_win: "{move} 通向这个已解残局，{winner}在 {count} 步之内获胜。"
  solved_draw: "{move} 通向这个已解残局，结果是和棋。"
  repeats: "走 {move} 后，搜索预计局面会重复，因此按和棋计分。"
  best: 没有得分更高的走法。
  slipped: 这个等级有时故意走错。
  not_best: "{best} 的得分更高。"
  pick: 换一种走法
  back: 返回对局
  regions: 各区域
  whole_board: 全局计数
  light: 点亮下一个特征的棋子
