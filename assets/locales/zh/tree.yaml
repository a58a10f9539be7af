tab:
  grow: 生长
  choose: 你来选
  entropy: 熵
  use: 使用
  overfitting: 过度拟合
  biases: 两种偏置
bits: "{value} 比特"
tie: 并列
unfold: 展开或收起整棵树
criterion:
  title: 选择度量标准
  gain: 信息增益
  gain-ratio: 增益比率
  gini: 基尼增益
stride:
  title: 选择步长
  calculation: 逐项计算
  node: 逐个结点
  level: 逐层
code:
  call: ID3(样例, 属性)
  leaf: 只剩一类或没有属性：成为叶结点
  entropy: 度量类别的混杂程度
  try: 求每个属性的信息增益
  gains: 取增益最高的属性
  split: 按它分支，在每个分支中重复
sum:
  branch: 分支
  share: 比例
  entropy: 熵
  gini: 基尼
  left: 平均剩余的混杂程度
says:
  count_root: "全部 {size} 个样例都在根结点，类别是混杂的：{tally}。问哪个问题最能把它们分开？"
  count: "这个结点有 {size} 个样例，{tally}。类别仍然混杂，于是 ID3 只对它们重新开始。"
  entropy: "熵是 {value}：说出其中一个样例的类别，平均需要这么多比特。"
  gini: "基尼指数是 {value}：从这里任取两个样例，类别不同的概率。"
  try: "试试 {name}：按它把样例分开，各分支按比例加权。省下的就是信息增益 {gain}。"
  try_number: "试试 {name}。在类别变化处的各个中点里，最好的切分是 {cut}，信息增益 {gain}。"
  try_missing: "试试 {name}。有些样例缺少这个值，所以增益是其余样例上的增益乘以它们的比例：{gain}。"
  try_ratio: "试试 {name}。增益 {gain} 除以划分本身的 {split} 比特，增益比率是 {ratio}。"
  wins: "{name} 的增益最高，为 {merit}，于是成为这里的测试。ID3 以后不会再反悔。"
  wins_ratio: "在增益不低于平均值的属性中，{name} 的增益比率最高，为 {merit}，于是成为这里的测试。"
  tie: "有 {count} 个属性并列，都是 {merit}。并列时取最靠前的一列，即 {name}。"
  zero: "单独看，哪个属性都没有增益。ID3 仍用 {name} 继续，因为两个属性合起来也许有。"
  split: "样例按 {name} 的取值流向各个分支。下面不会再问这个属性。"
  split_binary: "样例按 {name} 流向两侧。下面还可以再切分这个属性。"
  split_missing: "样例按 {name} 向下流。缺少这个值的样例按比例分成几份，进入每个分支。"
  one_class: "这里的样例都是 {label}，所以成为叶结点。"
  no_attribute: "类别仍然混杂，但已没有属性能区分它们。叶结点取最常见的类别 {label}。"
  no_examples: "没有样例进入这个分支，所以取父结点最常见的类别 {label}。"
  too_few: "到这里的只有样例的碎片，少得不值得再测试。叶结点取最常见的类别 {label}。"
  done: "树长成了，共 {count:,} 个结点，在训练样例上的精度是 {accuracy}。"
choose:
  question: 这里测试什么？
  pick_node: ⟦点击一个测试，可以换一种选法。⟧
  as_id3: 照 ID3 的选法
  split_here: 在这里切分
  trap: 贪心失灵的例子
  let_in: "让 {name} 参加"
  yours: 你的树
  nodes: 结点数
  right: 训练精度
  sampled: "取 {count:,} 行"
  begin: 为标出的结点选一个测试。ID3 会选增益最高的，你能造出更小的树吗？
  go_on: 为标出的结点选一个测试⟦，也可以点击另一个仍然混杂的结点⟧。
  slide: ⟦沿曲线拖动阈值。⟧峰值都在类别变化的地方，所以 ID3 只试这些位置。
  identifier: "{name} 的增益高到了极点：它给每个样例单独一个分支，每个分支都是纯的。"
  identifier_used: "样例全对，却什么也没学到：新样例有新的 {name}，树上没有它的分支。"
  smaller: "你的树有 {mine} 个结点，ID3 的有 {theirs} 个。每次只顾眼前的贪心选择，可能错过最小的树。"
  larger: "你的树有 {mine} 个结点，ID3 的只有 {theirs} 个。把高增益的属性放在根附近，树通常较矮。"
  same: "你的树完成了，共 {mine} 个结点，与 ID3 的一样大。"
entropy:
  title: 熵（比特）
  axis: 正例所占的比例
  more: 多一个正例
  fewer: 少一个正例
  pure: 所有样例同属一类时，无需传递任何信息。规定 0 log 0 为 0，熵就是 0。
  even: 正反各半时，每个样例的类别如同抛硬币，需要整整 1 比特，这是两个类别的最大值。
  mixed: "按这个比例，好的编码平均用 {value} 比特就能说出一个样例的类别。⟦可以沿曲线拖动圆点。⟧"
use:
  walk: 分类
  rules: 规则
  confusion: 错误
  regions: 区域
walk:
  on: "这里测试 {name}，这个实例的值是 {value}，于是走“{way}”分支。"
  leaf: "实例到达叶结点，被分类为 {label}。⟦改一个值，再看它走一遍。⟧"
  empty_leaf: "没有训练样例到过这个叶结点，所以它回答父结点最常见的类别 {label}。"
  missing: "{name} 缺失，实例按训练样例的比例进入每个分支。加权投票的结果是 {label}。"
  unseen: "没有分支对应 {name} 的这个值，所以取该结点最常见的类别 {label}。"
rules:
  always: 总是
  formula: "每条路径是一个合取式，整棵树是它们的析取。\n{label} = {formula}"
  many: "每条路径是若干测试的合取。通向 {label} 的各条路径的析取，就是树回答 {label} 的条件。"
confusion:
  unseen: 用未见过的行测试
  predicted: 树的回答
  actual: 真实类别
  training: "在自己的训练样例上，{total:,} 个里对了 {right:,} 个（{share}）。这不能说明它对新样例的表现。"
  folds: "{folds} 折交叉验证中，每一行都由没见过它的树来分类：{total:,} 个里对了 {right:,} 个（{share}）。"
  some: "这里只列出前 {count} 个类别。其中 {total:,} 行里对了 {right:,} 行。"
regions:
  borrowed: 当前表格没有两个数值属性，这里改用鸢尾花。
  start: 每个样例是一个点。没有测试时，整个平面是一个区域，取最常见的类别。
  cut: "第 {number} 刀是 {cut}。每个测试只看一个属性，所以只沿坐标轴的方向切开一个区域。"
overfit:
  noise: "错误标记：{share}"
  more: 增加噪声
  less: 减少噪声
  reduced-error: 错误率降低修剪
  pessimistic: 悲观修剪
  accuracy: 精度
  size: 树的结点数
  training: 训练
  test: 测试
  pruned: 修剪后的测试
  growing: "有 {size} 个结点时，训练样例上的精度是 {training}，新样例上是 {test}。"
  overfits: "为拟合噪声，树长到 {size} 个结点，训练精度 {training}。测试精度在 {best} 个结点时最高（{peak}），随后降到 {test}。⟦向前步进开始修剪。⟧"
  fits: "有 {size} 个结点时，训练精度是 {training}，测试精度是 {test}。加一些噪声，就能看到过度拟合。"
  cut_reduced-error: "在验证集上，标出的子树错 {subtree} 个，换成叶结点错 {leaf} 个。并不更差，所以剪掉。"
  cut_pessimistic: "按 C4.5 的保守估计，标出的子树会错 {subtree} 个，叶结点会错 {leaf} 个，所以剪掉。"
  finished: "修剪使树从 {full} 个结点减到 {size} 个，新样例上的精度从 {before} 变为 {test}。"
biases:
  this_table: 当前表格
  leaf: 一个叶结点
  space: 假设空间
  search: 搜索
  fitting: "{all} 个中有 {size} 个一致"
  key: 每格左边是 ID3，右边是候选消除。空心圆表示投票不一致。
  id3:
    title: ID3
    about: 在所有的树中只走一条路
    space: 完整：树能表示任何概念
    search: 不彻底：贪心，只保留一棵树
    bias: 优选偏置
  elimination:
    title: 候选消除
    about: 搜遍合取式的空间
    space: 不完整：只有合取式
    search: 彻底：保留所有一致的假设
    bias: 限定偏置
  lms:
    title: 跳棋中的 LMS
    space: 不完整：只有线性函数
    search: 不彻底：从起点一路下坡
    bias: 兼而有之
  says:
    path: "ID3 从一个叶结点爬到一棵 {nodes} 个结点的树。每次都取最好的测试，从不回头看别的。"
    space: "候选消除保留了全部 {size} 个一致的合取式，但合取式以外的假设，它永远不会考虑。"
    space_empty: 候选消除排除了所有合取式，再也拿不出别的假设。ID3 却仍能找到一棵树。
    map: "样例相同，它们却在这 {cells} 个实例中的 {opposed} 个上截然相反。另有 {alone} 个，只有 ID3 肯表态。"
    map_empty: "这 {cells} 个实例，ID3 全都作答，候选消除一个也答不了。"
    razor: ID3 偏好较短的树。这就是奥坎姆剃刀：短假设很少，所以它碰巧拟合数据的可能性很小。
    kinds: 优选偏置来自搜索，限定偏置来自假设空间。跳棋学习器两者兼有。
ask:
  entropy: "{tally} 的熵是多少？"
  why_entropy: "熵是 −Σ p log₂ p，对数以 2 为底，永远不会是负数。这里是 {value} 比特。"
  wins: ID3 在这里会测试哪个属性？
  why_wins: "{name} 得分最高，为 {merit}：按大小加权之后，它的各个分支最纯。"
  why_tie: "{name} 得 {merit}。另有属性与它并列，并列时取最靠前的一列。"
