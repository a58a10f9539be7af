before: 用走子之前的棋局训练
move: "第 {move} / {count} 步"
pass: "第 {number} 遍"
later_board: 后一个棋局
earlier_board: 前一个棋局
score_against: 得分率，对手是
draws_count: 和棋算半分
band_seeds: "色带覆盖 {count} 个种子。"
band_interval: 色带是 95% 置信区间。
loop:
  definition: 如果程序在任务 T 上的性能 P 随经验 E 而提高，就说它在学习。
  game: "第 {game} 局"
  move: 步数
  after: "{count} 步之后"
  task:
    title: 任务
    answer: 下西洋跳棋
    says: 设计学习器，先要说清它做什么。这里它要选择走法，而起初它只懂规则。
  performance:
    title: 性能标准
    answer: 获胜对局的比例
    says: 再要说清怎样评判它。没有度量，就无从知道它是否学到了东西。
  experience:
    title: 训练经验
    answer: 与自己对弈
    says: 最后要说清它从哪里学。自我对弈不需要施教者，但唯一的反馈是每局的胜负。
  generator:
    title: 实验生成器
    makes: 新棋局
    in_full: 一个新问题
    says: 实验生成器给出一个用来练习的棋局。最简单的做法是每次都从开局下起。
  performer:
    title: 执行系统
    makes: 对弈记录
    in_full: 对弈记录
    says: "执行系统用当前的 V̂ 替双方走棋，共走了 {count} 步。{ending}"
  critic:
    title: 鉴定器
    makes: 训练样例
    in_full: 训练样例
    says: "鉴定器产生 {count} 个样例。棋局的训练值是两步之后那个棋局的 V̂；若对局先结束，就是胜负结果。"
  generalizer:
    title: 泛化器
    makes: 权值
    in_full: 新的假设
    says: "泛化器对这 {count} 个样例运行最小均方（LMS）法则。新的权值就是下一局所用的假设。"
update:
  board_title: "b，为{side}打分"
  game_over: 对局结束
  result: 对局的结果
  error: 误差
  was: 原值
  change: 变化
  now: 新值
  board: "{side}刚走完，留下棋局 b。V̂(b) 是它的六个特征乘以当前权值，再加上 w₀。"
  board_before: "这里的 b 是{side}走子之前的棋局。可是下棋时，V̂ 要比较的都是走子之后的棋局。"
  successor: Successor(b) 是双方各走一步之后的棋局。鉴定器在对局结束时，用当时的权值给它打了分。
  successor_final: "对局在 b 之后两步之内就结束了，结果已知，不必估计。"
  training_value: 后面的棋局离终局更近，估计也更可靠，于是用它作为 b 的训练值。
  training_value_final: 训练值就是结果：胜为 +100，负为 −100。真实的信息只从这里进入。
  too_low: 误差为正，说明 V̂(b) 估低了。b 中出现的每个特征，权值都将增大。
  too_high: 误差为负，说明 V̂(b) 估高了。b 中出现的每个特征，权值都将减小。
  no_error: 误差为零，权值都不会变。⟦试试靠后的棋局，或者多学几遍。⟧
  rises: "{x} 等于 {value}，所以 {w} 增大 {change}。除以 ‖x‖² 后，整次更新恰好消去误差的十分之一。"
  falls: "{x} 等于 {value}，所以 {w} 减小 {change}。除以 ‖x‖² 后，整次更新恰好消去误差的十分之一。"
  stays: "没有误差，{w} 保持不变。"
  absent: "这个棋局的 {x} 是 0，误差与它无关，所以 {w} 不变。"
credit:
  title: "学习 {count} 遍后的 V̂"
  reading: "第 {move} 步，{side}：{value}"
  axis: 对局的步数
  won: "{side}的棋局：最终获胜，+100"
  lost: "{side}的棋局：最终落败，−100"
  work_out: 演算这次更新
  verdicts: "训练 {count} 局后对随机走子的胜率，训练用的是"
  untrained: 我们只知道最后一步赢了。前面哪些走法有功劳？⟦向前步进，把这一局反复学习。⟧
  first: 只有最后的棋局有误差。但棋局之间共用特征，所以其他棋局的估值也动了一点。
  later: 每学一遍，棋局就多接过一些后继棋局的估值，胜负的结果逐渐向开局回传。
  before: "走子之前，威胁到的棋子马上就能吃，于是 {count} 局后学到 w₅ = {own}、w₆ = {theirs}。拿去比较走子之后的棋局，就成了送子。"
bowl:
  across: 横轴
  up: 纵轴
  stochastic: 随机梯度（LMS）
  batch: 批量梯度下降
  minimum: 最小二乘解
  stopped: 已停止
  try_book: "试试书上的 η = {eta}"
  begin: "同一圈上的权值，在 {rows} 个固定样例上的误差 E 相同。⟦把起点拖到任意位置，再向前步进。⟧"
  within: "第 {count} / {rows} 个样例：LMS 立即朝这个样例的下坡方向走一步，批量下降还在累加。"
  passes: "{count} 遍之后：批量下降沿最陡方向走了 {count} 步；LMS 走了 {steps:,} 小步，{lms}。⟦可以拖动起点。⟧"
  hovering: 在最低点附近徘徊
  short: 还没有落到最低点
  bouncing: 跳动太大，停不下来
  blown_raw: "{count} 步后停止：η·‖x‖² 高达 {overshoot}。一旦超过 2，每一步造成的误差比纠正的还大，权值就发散了。"
  blown_normalised: "{count} 步后停止：η 是 {overshoot}。一旦超过 2，即使归一化，每一步造成的误差也比纠正的大。"
  batch_blown: "批量下降把所有样例的步子加在一起，所以 η 要更小。超过 {eta}，这里每一步都会落到对面更高的地方。"
experience:
  compare: 比较
  ask: 它来问你
  mismatch: 经验不匹配
  file: 从棋谱学
  working: 五个学习器的特征和 LMS 法则都相同，正分别用不同的经验训练。
  ranking: "{games} 局之后，“{best}”以 {high} 领先，“{worst}”以 {low} 垫底。⟦向前步进，看看每一种是什么。⟧"
  ranking_close: "{games} 局之后，得分率从 {low} 到 {high}，但换个种子的差别也有这么大。⟦向前步进，看看每一种是什么。⟧"
  feedback:
    teacher: 直接反馈
    games: 间接反馈
    questions: 直接反馈，问才回答
    new-boards: 间接反馈，重探索
    variations: 间接反馈，重打磨
  about:
    teacher: 六步深的搜索指出每个棋局的正确走法。LMS 让它们的得分超过学习器最喜欢的错误走法。
    games: 它观看施教者的对局，只知道谁赢了，必须自己判断哪些走法有功劳。
    questions: 它先与自己对弈，再挑出最难决定的八个棋局去问施教者，别的都不问。
    new-boards: 它从随机走出的棋局开始与自己对弈，因此会遇到自己绝不会走成的局面。
    variations: 它沿着自己的最佳路线走，改动一步再下完。这条路线学得很熟，别的却见得很少。
  studied:
    games: 高手对局
    weak-games: 低水平对局
  judged:
    random: 对随机走子的得分率
    four-ply: 对四步搜索的得分率
  mismatch_working: 一个学习器研究高手的对局，另一个研究随机走子的对局。然后各自向前看三步来下棋。
  mismatch_costs: "随机走子分不出它们的高下（{strong_easy}、{weak_easy}），强手却能：学高手对局的得 {strong}，学低水平对局的只得 {weak}。"
  mismatch_close: "对随机走子，它们得 {strong_easy} 和 {weak_easy}；对强手，得 {strong} 和 {weak}。色带互相重叠，这里看不出代价。"
  mismatch_pays: "对随机走子，它们得 {strong_easy} 和 {weak_easy}。对强手时，学低水平对局的反而更好：{weak} 比 {strong}。"
ask:
  answers: "回答 {count} 次之后"
  win_rate: 对随机走子的胜率
  axis: 回答次数
  teacher: 让施教者回答
  next: 下一个问题
  question: "“我给 {best} 打 {high} 分，给 {rival} 打 {low} 分，拿不定主意。{side}该怎么走？”⟦请在棋盘上走出正确的一步。⟧"
  learned: "答案是 {move}，或标出的 {count} 种走法中的任意一种。LMS 调整权值，让它胜过其余走法。"
  learned_one: "答案是 {move}。LMS 调整权值，让它胜过其余走法。"
  nothing: "{move} 就可以，而且从特征上看不出它原来的偏好有什么错，所以权值不变。"
experiments:
  runs: 对比实验
  by_hand: 手工调权
  new: 新实验
  remove: 删除
  remove_title: 删除这个实验？
  remove_body: "“{name}”及其曲线将被删除。"
  full_title: 放不下更多实验了
  full: "图中最多放 {count} 个实验，请先删除一个。"
  export: 导出 CSV
  export_title: 把曲线导出为 CSV
  file_name: 学习曲线
  play: 和它下一局
  progress: "{done:,} 局，{count} 个种子"
  diverged: "第 {done:,} 局发散"
  previous_run: 上一个实验
  next_run: 下一个实验
  measuring: 正在测量…
  none: 添加一个实验，每次只改一处。
  picked: "训练 {count:,} 局后，种子 {seed} 在 {games} 局测试中得 {score}（95% 置信区间 {low}–{high}）。{band}⟦点选曲线上任一点即可与它对弈。⟧"
hand:
  title: 你的权值
  name: 手工权值
  scores: 得分率
  against: "对{name}"
  direct: 互相对弈
  you: 你
  lms: LMS
  reveal: 从 LMS 的权值改起
  invite: 全班能胜过 LMS 吗？想想每个特征值多少分⟦，一拖动滑块，对局就会自动进行⟧。
  ahead: "你的权值胜过了 LMS：{games} 局得 {score}（95% 置信区间 {low}–{high}）。"
  behind: "LMS 仍然领先：你的权值与它下 {games} 局得 {score}（95% 置信区间 {low}–{high}）。"
  level: "难分高下：你的权值与 LMS 下 {games} 局得 {score}（95% 置信区间 {low}–{high}）。"
quiz:
  which_way: "误差是 {error}，{x} 是 {value}。{w} 会怎样变？"
  rises: "{w} 增大"
  falls: "{w} 减小"
  stays: "{w} 不变"
  why: "改变量是 η × 误差 × {x}。{x} 为正，所以它与误差 {error} 同号，与 {w} 本身的正负无关。"
  why_absent: "改变量是 η × 误差 × {x}，而 {x} 是 0。没有出现的特征不承担责任。"
  why_no_error: "改变量是 η × 误差 × {x}，而误差是 0。"
truth:
  solving: "正在求解所有不超过四枚棋子的残局：{done}"
  all: 全部残局
  even: 双方子数相等
  name:
    textbook: 六个特征
    patterns: 棋形特征
  error: "均方根误差 {error}"
  other: 另一个评估函数错得最多的棋局
  won_boards: 必胜
  drawn_boards: 和棋
  lost_boards: 必败
  true_value: 黑方的真实值 V
  guess: "{name}的 V̂"
  worst: "这是 {boards} 个棋局中错得最多的一个。"
  next: 换一种子力组合，错得最多的是这个棋局。
  decided: "{lead}轮到红方走；双方都走最佳着法，{side} {count} 步获胜。V̂ 差了 {error}。"
  drawn: "{lead}轮到红方走；双方都走最佳着法，结果是和棋。V̂ 差了 {error}。"
race:
  title: "对 {count} 步搜索的得分率（双方看得一样远）"
  method: "每个点测 {games} 局，和棋算半分。色带是 95% 置信区间。随机种子 {seed}。"
  name:
    textbook: 六个特征
    patterns: 棋形特征
  weights: "{count:,} 个权值"
  after: "训练 {count:,} 局之后"
  interval: "95% 置信区间 {low}–{high}"
  again: 换个种子
  running: 两个学习器都从零开始与自己对弈，用同一条 LMS 法则。一个只看六个特征，另一个看每一种棋形。
  wait: 两者还在训练，曲线画完就来比较。
  over: "两者都已与自己下了 {count:,} 局。对局很少时该选哪个？很多时呢？⟦向前步进。⟧"
  head_start: "{count:,} 局之后，六个特征得 {textbook}，棋形特征得 {patterns}。七个权值，只需很少的经验就能派上用场。"
  no_head_start: 这一次，六个特征从未明显领先。
  overtaken: "从 {count:,} 局起，棋形特征明显领先，此时是 {patterns} 比 {textbook}。六个特征看来相同的棋局，它能区分开。"
  not_overtaken: 这一次，棋形特征到最后也没有明显领先。
  finish: "{count:,} 局之后，棋形特征得 {patterns}。六个特征得 {textbook}，这个水平它在第 {level:,} 局就已达到。"
file:
  empty: 打开一个 PDN 文件，或把它拖到这里，学习器就会研究其中的对局。
  invite: 棋谱是间接经验：学习器只看到走法和胜负，信用分配得由它自己来做。
  borrow: 使用“棋谱”页中的对局
  usable: 可用于学习
  left_out_title: 未采用
  left_out:
    faulty: 记录有误
    no_moves: 没有走法
    no_result: 没有结果
    wrong_result: 结果与终局矛盾
  no_curve: 没有可学的对局
  useless: 这里没有可用于学习的对局。一局棋要有走法、步步合法，还要有结果。
  compare: 比较对象
  own: 这份棋谱
  repeats: 棋谱读完，此后重复
  working: 学习器正逐局研究棋谱。人会认输或议和，所以最后的训练值取自记录的结果。
  verdict: "各学 {games} 局之后，这份棋谱得 {own}，“{name}”得 {other}。{verdict}"
  verdict_long: "各学 {games} 局之后，这份棋谱得 {own}，“{name}”得 {other}。{verdict}学完全部 {total:,} 局得 {final}。"
  better: "{count} 个种子下都是棋谱领先。"
  worse: "{count} 个种子下都是棋谱落后。"
  close: "色带（{count} 个种子的范围）互相重叠，分不出高下。"
  evaluator_name: "学自 {name}"
