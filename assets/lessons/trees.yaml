# docs/lessons.md explains each key. A text is either plain, or given for en and zh.
format: 1
title:
  en: Decision trees
  zh: 决策树
steps:
  - slide:
      en: Decision trees
      zh: 决策树
    points:
      - en: They suit rows of attribute values with a discrete class.
        zh: 适合用属性值描述、类别离散的问题。
      - en: They can say “or”, and cope with noise and missing values.
        zh: 能表示析取，也能应付噪声和缺失值。
      - en: They also do regression, and underlie random forests and boosting.
        zh: 还能用于回归，也是随机森林和提升方法的基础。
    say:
      en: First what a tree is, then how ID3 grows one, and then how it goes wrong.
      zh: 先看什么是决策树，再看 ID3 怎样把它长出来，最后看它会出什么错。
  - topic: {en: What a tree says, zh: 决策树的含义}
    show: tree/use
    through: last
    say:
      en: An inner node tests an attribute, each branch is one of its values, and a leaf is a class. Follow this day down from the root.
      zh: 内部结点测试一个属性，每个分支是它的一个取值，叶结点是类别。跟着这一天从根往下走。
  - show: tree/use
    set: {part: rules, rule: 2}
  - topic: {en: Entropy, zh: 熵}
    show: tree/entropy
    set: {positives: 14}
    say:
      en: To choose a test, we need a measure of how mixed the classes are. With only one class there is nothing to tell, and the entropy is 0.
      zh: 要选择测试，先得度量类别有多混杂。只有一类时无需传递任何信息，熵为 0。
  - show: tree/entropy
    set: {positives: 7}
  - show: tree/entropy
    say:
      en: Our 14 days are 9 yes and 5 no. An attribute’s gain is how many of these bits are saved by knowing its value.
      zh: 我们的 14 天中有 9 个正例、5 个反例。知道一个属性的值能省下多少比特，就是它的信息增益。
  - topic: {en: ID3, zh: ID3 算法}
    show: tree/grow
    through: last
  - topic: {en: Where gain misleads, zh: 增益的陷阱}
    show: tree/grow
    table: xor
    at: 4
  - show: tree/choose
    table: greedy-trap
    set: {tests: 9}
    say:
      en: ID3 never backtracks. Here it is lured by Weather, though the two switches alone would do. Click the tree, and try to beat it.
      zh: ID3 从不回溯。这里它被 Weather 吸引，其实只用两个开关就够了。点击画面，试试能否胜过它。
  - show: tree/choose
    set: {identifiers: yes}
  - show: tree/choose
    set: {identifiers: yes, tests: 1}
  - show: tree/grow
    set: {criterion: gain-ratio}
    at: 6
    say:
      en: Gain ratio divides by the entropy of the split itself, to penalise many branches. Even so Day would win, so identifiers are set aside.
      zh: 增益比率除以划分本身的熵，以惩罚过多的分支。即便如此 Day 仍会胜出，所以标识列只能搁置。
  - topic: {en: Numbers and gaps, zh: 连续值与缺失值}
    show: tree/choose
    table: playtennis-numeric
    set: {threshold: yes}
    say:
      en: A numeric attribute is cut in two. Only midpoints where the class changes need be tried, and it may be cut again lower down.
      zh: 连续值属性被一分为二。只需尝试类别变化处的中点，而且在下面还可以再切。
  - show: tree/use
    table: iris
    set: {part: regions}
    through: 4
    play: yes
    say:
      en: With two numeric attributes, each test cuts one region along an axis, so a tree divides the plane into boxes.
      zh: 有两个连续值属性时，每个测试沿坐标轴切开一个区域，所以树把平面分成一个个矩形。
  - show: tree/grow
    table: watermelon-gaps
    at: 9
    say:
      en: An example that lacks the value goes down every branch as a fraction. Gain is found on the known rows, times their share.
      zh: 缺少该值的样例按比例分成几份，进入每个分支。增益在已知的行上计算，再乘以它们所占的比例。
  - show: tree/grow
    set: {criterion: gini}
    at: last
    say:
      en: CART is a close relative. It measures mixing by the Gini index, 1 − Σ p², and always splits in two.
      zh: CART 是它的近亲：用基尼指数 1 − Σ p² 度量混杂程度，而且总是一分为二。
  - topic: {en: Overfitting, zh: 过度拟合}
    show: tree/grow
    table: playtennis-noisy
    at: last
    say:
      en: Add just one wrongly labelled day. The Sunny branch now splits on Temperature, and grows to explain the mistake.
      zh: 只加一个标错的样例。Sunny 分支就改按 Temperature 划分，越长越大，只为解释这个错误。
  - show: tree/overfitting
    at: mark
    say:
      en: With noise, training accuracy goes on rising as the tree grows, while accuracy on new examples falls back. That is overfitting.
      zh: 有噪声时，树越大训练精度越高，新样例上的精度却回落了。这就是过度拟合。
  - show: tree/overfitting
    at: mark
    through: last
    play: yes
    say:
      en: The cure is to grow it fully, and then cut back. Reduced-error pruning makes a leaf wherever held-out rows do no worse.
      zh: 办法是先让树长足，再往回剪。错误率降低修剪：只要验证集上不变差，就把子树换成叶结点。
  - show: tree/overfitting
    set: {method: pessimistic}
    at: last
    say:
      en: C4.5 needs no held-out rows, and trusts small leaves less instead. Rule post-pruning makes a rule of each path, and drops needless conditions.
      zh: C4.5 不需要验证集，而是对小的叶结点作悲观估计。规则后修剪则把每条路径变成规则，再去掉多余的条件。
  - show: tree/use
    set: {part: confusion}
  - topic: {en: Two kinds of bias, zh: 两种偏置}
    show: tree/biases
    through: last
  - topic: {en: Summary, zh: 小结}
    slide:
      en: What to remember
      zh: 要点
    points:
      - en: A tree is a disjunction of conjunctions, and can express any concept.
        zh: 决策树是合取式的析取，能表示任何概念。
      - en: ID3 grows it greedily by gain, using all the examples at each step.
        zh: ID3 按信息增益贪心地生长，每一步都用到全部样例。
      - en: It prefers short trees with high gain near the root.
        zh: 它偏好较短的、把高增益属性放在根附近的树。
      - en: Noise makes it overfit, and pruning mends that.
        zh: 噪声会造成过度拟合，修剪可以补救。
    say:
      en: Three learners, and one idea. Each searches a space of hypotheses, and needs a bias to generalise.
      zh: 三个学习器，同一个道理：学习是在假设空间中搜索，而泛化离不开偏置。
