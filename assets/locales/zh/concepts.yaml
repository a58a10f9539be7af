tab:
  boundaries: 边界
  instances: 实例与假设
  classify: 分类
  collapse: 空间坍缩
  bias: 归纳偏置
  rectangles: 矩形
hypotheses: 个假设
folded: "{count:,} 个假设"
more: "另有 {count:,} 个"
fold_up: 收起
open_layers: 展开或收起各层
empty: 一个假设也不剩了
see_why: 看看为什么
reverse: 颠倒样例的顺序
row: "第 {number} 行"
says:
  start: "没有样例时，所有假设都有可能。特殊边界 S 什么都不覆盖，一般边界 G 覆盖一切，{count:,} 个假设都在两者之间。"
  settled: "变型空间从 {before:,} 缩小到 {count:,}。S 与 G 之间的每个假设都与迄今的样例一致。"
  last: "样例用完了，还有 {count:,} 个假设与它们全都一致。⟦指向一个假设，可以看到它覆盖哪些行。⟧"
  unchanged: 剩下的假设本来就都能正确划分这个样例，所以 S 和 G 不变。
  converged: S 与 G 会合了，只剩一个假设。如果目标概念是合取式，那就是它。
  empty: S 与 G 交错而过。没有一个合取式与迄今的样例全都一致。
positive:
  code:
    arrive: 对正例 d
    trim: 从 G 中移去不覆盖 d 的假设
    fail: 找出 S 中不覆盖 d 的假设 s
    branch: 对它作极小泛化
    check: 保留不比某个 g 更一般的
    prune: 从 S 中移去较一般的
  arrive: "第 {row} 行是正例，所以每个假设都必须覆盖它。"
  trim: "G 中有 {count} 个成员不覆盖 d，例如 {h}。它们不能再泛化，只好移去。"
  trim_one: "G 中的 {h} 不覆盖 d。再一般一点就会覆盖先前的反例，只好移去。"
  no_trim: G 的每个成员都覆盖 d，所以 G 不变。
  no_fail: S 已经覆盖 d，所以不变。
  fail_nothing: S 还什么都不覆盖，当然也不覆盖 d，必须泛化。
  fail: "S 要求 {demand}，而 d 在这里以及别处共有 {count} 个属性不符。S 必须泛化。"
  fail_one: "S 要求 {demand}，而 d 不满足。S 必须泛化。"
  branch_first: 覆盖 d 的最特殊的假设就是 d 本身。
  branch: 与 d 冲突的值都改成“?”，其余不动。这是覆盖 d 所需的最小改动。
  check: G 中没有哪个成员比这个候选更一般，说明它会覆盖先前的反例，因此舍弃。
  no_check: 这个候选不比 G 的某个成员更一般，所以不会覆盖先前的反例，可以保留。
  no_prune: 它是 S 唯一的成员，没有更一般的需要移去。
negative:
  code:
    arrive: 对反例 d
    trim: 从 S 中移去覆盖 d 的假设
    fail: 找出 G 中覆盖 d 的假设 g
    branch: 对它作极小特殊化
    check: 保留不比某个 s 更特殊的
    prune: 从 G 中移去较特殊的
  arrive: "第 {row} 行是反例，所以任何假设都不能覆盖它。"
  trim: "S 覆盖了 d。再特殊一点就会漏掉先前的正例，所以 {h} 只好移去。"
  no_trim: S 不覆盖 d，所以不变。
  no_fail: G 的成员都不覆盖 d，所以 G 不变。
  fail: "G 中有 {count} 个成员覆盖 d，例如 {h}。它们都必须特殊化。"
  fail_one: "G 中的 {h} 在每个属性上都与 d 相符，必须特殊化。"
  branch: "把一个“?”换成 d 没有的值，就能排除 d。这样得到 {count} 个候选。"
  check: "这个候选要求 {demand}，而 S 没有这个要求。它会漏掉先前的正例，因此舍弃。"
  check_many: "有 {count} 个候选提出了 S 没有的要求，都会漏掉先前的正例，因此舍弃。"
  check_no_s: "S 已经空了，任何候选都无从比它更一般（舍弃 {count} 个）。"
  no_check: 每个候选都不比 S 更特殊，所以都不会漏掉先前的正例。
  prune: "有 {count} 个候选比 G 的其他成员（如 {rival}）更特殊，G 不需要它们。"
  prune_one: "这个候选比 {rival} 更特殊，G 不需要它。"
  no_prune: 没有哪个候选比 G 的其他成员更特殊，不必再移去什么。
map:
  votes: 投票
  pair: 两个假设
  slice: "这是实例空间的一个切片：另有 {count} 个属性固定不变。"
  start: "这 {cells} 格每格是一个实例，数字是把它判为正例的假设所占的比例。⟦向前步进，让样例逐个到来。⟧"
  after: "{count} 个样例之后，所有假设一致认为 {yes} 个实例是正例、{no} 个是反例，对另外 {open} 个意见不一。"
  empty: "{count} 个样例之后已没有假设，也就无人投票了。"
  same: "h₁ 和 h₂ 是同一个假设，覆盖 {first} 个实例。"
  first_above: "h₁ 覆盖 {first} 个实例，包括 h₂ 覆盖的全部 {second} 个，所以 h₁ 比 h₂ 更一般。"
  second_above: "h₂ 覆盖 {second} 个实例，包括 h₁ 覆盖的全部 {first} 个，所以 h₂ 比 h₁ 更一般。"
  neither: "h₁ 覆盖 {first} 个实例，h₂ 覆盖 {second} 个，但互不包含，所以谁也不比谁更一般：这只是一个偏序。"
classify:
  vote: 投票
  secret: 下一个该问什么？
  no_class: 无法分类
  confidence: "得票 {share}"
  all: "S 覆盖它，所以 {total} 个假设全都覆盖它。无论哪个是目标概念，它都是正例。"
  none: "G 的成员都不覆盖它，所以 {total} 个假设全都不覆盖它。无论哪个是目标概念，它都是反例。"
  most: "{total} 个假设中有 {yes} 个覆盖它。投票结果是正例，置信度 {confidence}。"
  few: "{total} 个假设中只有 {yes} 个覆盖它。投票结果是反例，置信度 {confidence}。"
  tie: "{total} 个假设中恰有一半（{yes} 个）覆盖它，无法裁决。正因如此，它是最值得询问的样例。"
  empty: 变型空间是空的，无人投票。“空间坍缩”一页会说明原因。
  unknown: 投票结果取决于这个实例没有给出的值。
secret:
  whole_table: 从全部样例开始
  given: 已知
  answer: "回答 {number}"
  question: 你们的概念覆盖这个实例吗？
  yes: 是，正例
  no: 否，反例
  invite: "请商定一个与已知样例一致的秘密合取式，共有 {size} 个可选。它每次都问最能把它们对半分开的实例。"
  asks: "还剩 {size} 个假设。无论怎样回答，投相反票的假设都会被消除。"
  found: "问了 {count} 次之后，只剩一个假设。它是你们的概念吗？"
  alike: "还剩 {size} 个假设，但它找不到能区分它们的实例。"
  empty: 没有一个合取式与这些样例一致。“空间坍缩”一页会说明原因。
collapse:
  smallest: 任何合取式都无法拟合的最少几行
  irreducible: 任何合取式都无法拟合的几行，缺一不可
  tightest: 最紧的假设
  to_tree: 把表格交给 ID3
  borrowed: "当前表格的变型空间不是空的，这里另举一例。仅这 {count} 行就足以使它变空。"
  rows: "仅这 {count} 行就足以使变型空间变空。去掉其中任何一行，都有合取式能拟合其余各行。"
  cover: 凡是覆盖这些正例的合取式，都至少与这一个同样一般。
  caught: 可是连它也覆盖了那个反例，更一般的假设自然也会。没有合取式能够拟合。
  causes: 原因可能有两种，单凭这几行无法判断是哪一种。ID3 对两者都能应付。
  twins: 这两行的属性完全相同，类别却不同。任何形式的假设都无法同时拟合它们。
  noise:
    title: 噪声
    text: 其中某一行可能有错。候选消除算法完全信任每个样例，一处差错就会把目标概念永远消除。
    twins: 两个标记中可能有一个是错的。候选消除算法完全信任每个样例，一处差错就会把目标概念永远消除。
  outside:
    title: 目标概念不在 H 中
    text: 也可能各行都对，只是目标概念不是合取式。合取式说不出“这个或那个”，决策树却可以。
    twins: 也可能两行都对，而类别取决于表格没有记录的因素。这时只有增加属性才有用。
bias:
  key: 每个圆点是一个实例，带方形底的是训练样例。空心表示不作回答。
  key_slice: 圆点只是实例空间的一个切片，带方形底的是训练样例。数字针对全部实例。
  classified: 个未见实例被分类
  name:
    rote: 机械式学习器
    unbiased: 无偏学习器
    elimination: 候选消除
    find_s: Find-S
  assumes:
    rote: 不作任何假定
    unbiased: 实例的任何子集都可能是目标概念
    elimination: 目标概念是合取式
    find_s: 是合取式，且其余都是反例
  says:
    intro: "四个学习器得到同样的样例，还有 {unseen} 个实例没见过。它们各能给其中多少个分类？"
    rote: 机械式学习器只记住样例，也只回答见过的实例。它不作假定，也从不泛化。
    unbiased: "允许全部 {concepts} 个概念时，S 是 {s}，G 是 {g}。每个未见实例都恰好得到一半的票。"
    elimination: "只允许合取式，这就是归纳偏置。它换来了对 {count} 个未见实例的一致表决。"
    find_s: Find-S 只凭 S 回答一切。它的偏置更强：凡是样例没有迫使它判为正例的，都判为反例。
    moral: 没有偏置就没有泛化。偏置越强，能分类的实例越多，但只有偏置成立时才是对的。
boxes:
  place_positive: 放正例 +
  place_negative: 放反例 −
  other_sign: 改放另一种样例
  clear: 清空
  exercise: 习题 2.4
  start: 同一个算法，假设换成了矩形。⟦点击网格放一个样例，再点一次就拿走。⟧
  positive: 正例把 S 撑大到刚好容纳它，并移去不覆盖它的 g。
  negative: 反例使覆盖它的 g 向内收缩：凡是仍容得下 S 的方向，都各收缩一次。
  end: "S 是围住正例的最紧的矩形，G 是排除反例的 {count} 个最宽的矩形。⟦点击可以添加样例。⟧"
  empty: 没有哪个矩形能容纳全部正例而不含反例。⟦点击一个样例可以拿走它。⟧
ask:
  positive: "第 {row} 行是正例。S 会变成什么？"
  negative: "第 {row} 行是反例。会发生什么？"
  s_stays: S 保持不变
  empties: 一个假设也不剩
  g_has: "G 被特殊化，最后有 {count} 个成员"
  s_moves: S 变得更特殊
  nothing: 什么都不变
  why_first: S 起初什么都不覆盖。要覆盖这个样例，最小的改动就是变成它。
  why_widens: S 中与样例冲突的值都变成“?”，两者相同的值保留。
  why_covered: S 已经覆盖这个样例，没有理由改变。
  why_empty: 没有合取式能同时拟合这一行和先前各行，所以变型空间变空了。
  why_narrows: "反例改变的是 G 而不是 S。在排除它的各种办法中，G 保留仍比 S 一般的那些最一般的假设，共 {count} 个。"
  why_excluded: G 的成员都不覆盖这个样例，所以每个假设本来就判对了。
