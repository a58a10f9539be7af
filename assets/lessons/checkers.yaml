# docs/lessons.md explains each key. A text is either plain, or given for en and zh.
format: 1
title:
  en: Designing a learning system
  zh: 设计一个学习系统
steps:
  - slide:
      en: Designing a learning system
      zh: 设计一个学习系统
    points:
      - en: What does it mean for a program to learn?
        zh: 程序会“学习”是什么意思？
      - en: What exactly should it learn, and in what form?
        zh: 它究竟该学什么？用什么形式表示？
      - en: How can a game’s result teach it about single moves?
        zh: 一局棋的胜负，怎样教会它每一步的好坏？
    say:
      en: We will build a checkers player that starts out knowing only the rules.
      zh: 我们要造一个西洋跳棋程序，它起初只懂规则。
  - topic: {en: The learning problem, zh: 学习问题}
    show: play/game
    through: last
    play: yes
    say:
      en: Men step forwards and kings either way. Captures are compulsory, and a side that cannot move loses. Repeating or stalling is a draw.
      zh: 兵只能向前，王棋可进可退。有子必吃，无棋可走的一方判负。局面重复或久无进展则为和棋。
  - show: train/loop
    through: 2
  - topic: {en: The target function, zh: 目标函数}
    slide:
      en: What should it learn?
      zh: 它该学什么？
    points:
      - en: "ChooseMove: Board → Move is what we want, but it is hard to learn directly."
        zh: ChooseMove：棋局 → 走法，正是我们想要的，却很难直接学习。
      - en: "V: Board → ℝ gives each board a score instead."
        zh: V：棋局 → ℝ，改为给每个棋局打分。
      - en: To move, try every legal move, and take the one whose board scores best.
        zh: 走棋时试遍所有合法走法，选所得棋局得分最高的那一步。
    say:
      en: Choosing the target function is the first design decision.
      zh: 选择目标函数，是第一个设计决策。
  - slide:
      en: The true value of a board
      zh: 棋局的真实价值
    points:
      - en: V is +100 for a won final board, −100 for a lost one, and 0 for a draw.
        zh: 终局获胜时 V 为 +100，失败为 −100，和棋为 0。
      - en: Any other board is worth the final board that best play by both sides reaches.
        zh: 其他棋局的值，等于双方都走最佳着法所到达的终局的值。
      - en: That needs a search to the end of the game. So we learn an approximation, V̂.
        zh: 这需要一直搜索到终局，所以我们只学它的近似 V̂。
    say:
      en: The definition is exact, and useless in practice. Learning is the search for a usable stand-in.
      zh: 这个定义很精确，却无法实际使用。学习就是寻找一个能用的替代品。
  - show: train/truth
    say:
      en: With four pieces or fewer, V can be computed. A perfect V̂ would put every board on its row’s line. Here are two that were learned.
      zh: 棋子不超过四枚时，V 可以算出来。完美的 V̂ 会让每个棋局都落在本行的竖线上，这里是两个学到的 V̂。
  - topic: {en: A representation, zh: 表示方法}
    show: play/why
    at: last
    say:
      en: V̂ is a weighted sum of six things that are easy to count. One set of weights serves both colours, seen from the side that has just moved.
      zh: V̂ 是六个容易数出的特征的加权和。一组权值供双方共用，总是站在刚走完棋的一方来看。
  - show: train/experiments
    set: {part: by_hand}
    say:
      en: So learning checkers comes down to finding seven numbers. Richer features could come closer to V, but would need more games.
      zh: 于是学下跳棋就归结为找七个数。特征越丰富，越能逼近 V，但需要的对局也越多。
  - topic: {en: Training values, zh: 训练值}
    show: train/credit
    say:
      en: Only the final board has a known value. Deciding which earlier moves deserve the credit or the blame is called credit assignment.
      zh: 只有终局的值是已知的。判断此前哪些走法有功、哪些有过，叫作信用分配。
  - show: train/update
    through: 3
  - topic: {en: The LMS rule, zh: 最小均方法则}
    show: train/update
    at: 3
    through: last
    say:
      en: LMS shrinks the squared error. It moves each weight by a small step η, times the error, times that weight’s own feature.
      zh: 最小均方（LMS）法则减小误差的平方：每个权值的改变量，是小步长 η 乘误差，再乘它自己的特征。
  - show: train/credit
    through: 24
    play: yes
    say:
      en: Learn the same game again and again. Each board takes on its successor’s value, and the result seeps back towards the opening.
      zh: 把同一局反复学习。每个棋局接过后继棋局的估值，胜负的结果便逐渐向开局回传。
  - show: train/credit
    set: {boards: before}
    at: 24
    say:
      en: Whose turn it is matters. Trained on boards before its move, and then choosing among boards after it, the learner gives pieces away.
      zh: 轮到谁走很重要。如果用走子之前的棋局训练，却在走子之后的棋局中挑选，它就会学成送子。
  - topic: {en: Gradient descent, zh: 梯度下降}
    show: train/bowl
    say:
      en: For fixed examples, the total squared error E is a bowl over the weights, with one lowest point. Each ring is one height.
      zh: 样例固定时，总平方误差 E 是权值空间上的一只碗，只有一个最低点。每一圈是同一个高度。
  - show: train/bowl
    at: 30
    through: last
    play: yes
    say:
      en: Batch descent adds up all the examples for each step. LMS is stochastic, with a cheap step per example, and ends up hovering near the bottom.
      zh: 批量下降每一步都累加全部样例。LMS 是随机梯度下降，每个样例走一小步，最后在最低点附近徘徊。
  - show: train/bowl
    set: {eta: 0.1}
    at: 6
  - show: train/bowl
    set: {update: normalised, eta: 0.1}
    at: last
    say:
      en: Dividing each step by ‖x‖² makes the same η safe. That is the form that our learner uses.
      zh: 把每一步除以 ‖x‖²，同样的 η 就安全了。我们的学习器用的正是这种形式。
  - topic: {en: Four modules, zh: 四个模块}
    show: train/loop
    at: 3
    through: 10
  - topic: {en: Watching it learn, zh: 看它学习}
    show: train/watch
    set: {speed: slow}
    say:
      en: Now the whole loop runs, from seven zeros. Until the first game ends, every move looks alike.
      zh: 现在让整个循环从七个零开始运转。第一局结束之前，每一步看起来都一样。
  - show: train/watch
    set: {games: 1000}
    say:
      en: A random mover is beaten almost at once, so the games axis is logarithmic, and we need stronger yardsticks to see any later progress.
      zh: 随机走子几乎立刻就被打败了，所以横轴取对数，还得用更强的对手才能看出后来的进步。
  - topic: {en: Kinds of experience, zh: 训练经验}
    show: train/experience
    set: {focus: teacher}
    say:
      en: Feedback is direct when a teacher gives a board together with its right move.
      zh: 施教者给出棋局和它的正确走法，这是直接反馈。
  - show: train/experience
    set: {focus: games}
    say:
      en: It is indirect when there is only a game and its result. Then the learner must assign the credit itself.
      zh: 只有对局和胜负，这是间接反馈，信用分配得由学习器自己来做。
  - show: train/experience
    set: {part: ask}
    say:
      en: Who picks the examples? A teacher may, or the learner may ask about the boards that confuse it most.
      zh: 样例由谁来挑？可以是施教者，也可以由学习器拿最让它困惑的棋局来提问。
  - show: train/experience
    set: {focus: new-boards}
    say:
      en: With no teacher at all, it can explore, by playing itself from new boards.
      zh: 完全没有施教者时，它可以探索：从全新的棋局开始与自己对弈。
  - show: train/experience
    set: {focus: variations}
    say:
      en: Or it can refine what it knows, by varying its best line a little.
      zh: 也可以打磨已有的本领：在自己的最佳路线上稍作变化。
  - show: train/experience
    set: {part: mismatch}
    say:
      en: Learning is most reliable when training resembles the test. One learner studied strong games, the other weak ones. Who can tell them apart?
      zh: 训练与测试越相像，学习越可靠。一个学习器研究高手的对局，另一个研究低水平的。哪个对手能分出它们的高下？
  - topic: {en: Richer features, zh: 更丰富的特征}
    show: play/why
    set: {game: champion}
    at: last
    say:
      en: The champion has a weight for each way to fill each of nine regions, alone or in pairs. The same LMS rule learned them all, from far more games.
      zh: 冠军为九个区域（单个或成对）的每一种棋形各设一个权值。学习它们的仍是同一条 LMS 法则，只是对局多得多。
  - show: train/features
    set: {seed: 2}
    through: last
    say:
      en: A richer representation can come closer to V, but needs more games. Both learners start from zero. Which leads first, and which last?
      zh: 表示方法越丰富，越能逼近 V，但需要的对局也越多。两个学习器同时从零开始。谁先领先？谁笑到最后？
  - topic: {en: Summary, zh: 小结}
    slide:
      en: Four decisions make a learner
      zh: 四个决策造就一个学习器
    points:
      - en: "The experience: games against itself."
        zh: 训练经验：与自己对弈。
      - en: "The target function: V, the value of a board."
        zh: 目标函数：棋局的价值 V。
      - en: "Its representation: a linear function of six features."
        zh: 表示方法：六个特征的线性函数。
      - en: "The algorithm: training values from successors, and LMS."
        zh: 学习算法：用后继棋局估计训练值，再用 LMS 调整权值。
    say:
      en: Learning is a search, here through all settings of seven weights. Next we search a space that we can see whole.
      zh: 学习就是搜索，这里搜索的是七个权值的所有取值。下一课，我们搜索一个能一览无余的空间。
