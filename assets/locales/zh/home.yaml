name: Crownhead
tagline: 一步一步，看机器如何学习。
train:
  title: 训练
  summary: 从七个零出发，与自己对弈，学会下西洋跳棋。
  games: "对弈 {count:,} 局之后"
play:
  title: 对弈
  summary: 和它较量一局，再问问它每一步为什么这样走。
table:
  title: 表格
  summary: 打开或粘贴自己的样例，在课堂上随手修改。
concepts:
  title: 概念学习
  summary: 看 S 与 G 如何合拢，理解为什么需要归纳偏置。
tree:
  title: 决策树
  summary: 看 ID3 如何抉择，每一步计算都摆在眼前。
lessons:
  title: 课程
  summary: 带讲解的三堂课，只需“下一步”和“上一步”。
  three: 三堂课，从跳棋讲到决策树
  begin: 开始第一课
  carry_on: 继续上课
