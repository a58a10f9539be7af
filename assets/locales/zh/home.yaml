name: Crownhead
tagline: 一步一步，看机器如何学习。
train:
  title: 训练
  summary: 从七个零出发，与自己对弈，一局一局地学会下西洋跳棋。
  games: "对弈 {count:,} 局之后"
play:
  title: 对弈
  summary: 和它学到的本领较量，还可以问它每一步为什么这样走。
