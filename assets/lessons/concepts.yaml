# docs/lessons.md explains each key. A text is either plain, or given for en and zh.
format: 1
title:
  en: Concept learning
  zh: 概念学习
steps:
  - slide:
      en: Concept learning
      zh: 概念学习
    points:
      - en: A concept c says yes or no to every instance in X.
        zh: 概念 c 对实例集 X 中的每个实例回答“是”或“否”。
      - en: We see only a few labelled examples, D.
        zh: 我们只见到少数带标记的样例 D。
      - en: Which hypotheses fit them, and what may we conclude?
        zh: 哪些假设与它们一致？我们又能得出什么结论？
    say:
      en: We rely on the inductive learning hypothesis, that what fits enough examples will fit unseen ones too.
      zh: 我们依靠归纳学习假设：与足够多的样例一致的假设，也会与未见的实例一致。
  - topic: {en: Hypotheses, zh: 假设}
    show: table/editor
    table: enjoysport
    say:
      en: On which days does someone enjoy their sport? Here are four days, each described by six attributes.
      zh: 一个人在什么样的日子里喜欢运动？这里有四天，每天由六个属性描述。
  - slide:
      en: ⟨Sunny, ?, ?, Strong, ?, ?⟩
      zh: ⟨Sunny, ?, ?, Strong, ?, ?⟩
    points:
      - en: A hypothesis is a conjunction, with one constraint for each attribute.
        zh: 假设是一个合取式，对每个属性各有一个约束。
      - en: A constraint is one value, or ? for anything, or ∅ for nothing.
        zh: 约束可以是某个值，或 ?（任何值都行），或 ∅（任何值都不行）。
      - en: There are 96 instances, and 5,120 hypotheses can be written.
        zh: 实例共有 96 个，能写出的假设有 5,120 个。
      - en: All that contain ∅ cover nothing, so 973 are really different.
        zh: 含 ∅ 的假设都不覆盖任何实例，所以真正不同的只有 973 个。
    say:
      en: This one says that the sport is enjoyed on sunny days with a strong wind, whatever else holds.
      zh: 这个假设说的是：只要晴天且风大就喜欢运动，别的都无所谓。
  - topic: {en: General to specific, zh: 一般到特殊序}
    show: concepts/instances
    set: {part: pair}
    say:
      en: One hypothesis is more general than another when it covers all that the other covers. Many pairs cannot be compared, so the order is partial.
      zh: 一个假设若覆盖另一个所覆盖的全部实例，就比它更一般。许多假设之间无法比较，所以这是偏序。
  - slide:
      en: Find-S, and what it cannot tell us
      zh: Find-S，以及它回答不了的问题
    points:
      - en: Start from ⟨∅, …, ∅⟩, and generalise just enough for each positive example.
        zh: 从 ⟨∅, …, ∅⟩ 出发，每遇到一个正例就作刚好够用的泛化。
      - en: It ignores the negatives, and cannot say whether other hypotheses fit too.
        zh: 它不理会反例，也不知道还有没有别的假设同样一致。
      - en: The version space is every hypothesis that fits all the examples.
        zh: 变型空间是与所有样例一致的全部假设。
      - en: It is exactly what lies between a specific boundary S and a general boundary G.
        zh: 它恰好是特殊边界 S 与一般边界 G 之间的部分。
    say:
      en: Candidate-Elimination keeps the whole version space, by keeping only its two boundaries.
      zh: 候选消除算法只记两条边界，就保住了整个变型空间。
  - topic: {en: Candidate-Elimination, zh: 候选消除}
    show: concepts/boundaries
    through: last
  - show: concepts/instances
    at: last
    say:
      en: The same six hypotheses, seen from the instances. The order of the examples changes the path, but never this result.
      zh: 从实例的角度看这六个假设。样例的顺序会改变过程，却不会改变这个结果。
  - topic: {en: Classifying and asking, zh: 分类与提问}
    show: concepts/classify
    set: {instance: 1}
  - show: concepts/classify
    set: {instance: 2}
  - show: concepts/classify
    set: {instance: 4}
  - show: concepts/classify
    set: {instance: 3}
  - show: concepts/classify
    set: {part: secret}
    say:
      en: A learner that may ask should pick an instance that splits the vote in half. Then either answer halves the version space.
      zh: 如果可以提问，就该挑一个让票数对半分的实例。这样无论怎么回答，变型空间都会减半。
  - topic: {en: Another language, zh: 另一种假设语言}
    show: concepts/rectangles
    through: last
    say:
      en: Nothing here depends on conjunctions. Let the hypotheses be rectangles, and the instances points.
      zh: 这一切并不依赖于合取式。让假设是矩形，实例是点。
  - topic: {en: When nothing fits, zh: 没有假设一致时}
    show: concepts/collapse
    table: sunny-or-cloudy
    through: last
    say:
      en: Suppose that the sport is enjoyed when it is sunny or cloudy, but not in the rain.
      zh: 假如晴天或多云时喜欢运动，下雨时不喜欢。
  - topic: {en: Inductive bias, zh: 归纳偏置}
    show: concepts/bias
    through: last
    say:
      en: Why not allow every possible concept, so that nothing is out of reach? Compare four learners on the same four days.
      zh: 何不允许所有可能的概念，这样就没有表示不了的了？用同样的四天，比较四个学习器。
  - topic: {en: Summary, zh: 小结}
    slide:
      en: What to remember
      zh: 要点
    points:
      - en: Positives generalise S, and negatives specialise G.
        zh: 正例使 S 泛化，反例使 G 特殊化。
      - en: Until they meet, the version space votes, and a tie is the best question.
        zh: 两者会合之前由变型空间投票，平票的实例最值得问。
      - en: Noise, or a concept outside H, leaves it empty.
        zh: 噪声，或不在 H 中的概念，会使它变空。
      - en: A learner with no bias cannot classify anything that it has not seen.
        zh: 没有偏置的学习器，无法给任何未见实例分类。
    say:
      en: Next comes a learner that can say “or”, and that survives a wrong label.
      zh: 下一课的学习器能说“或”，也经得起错误的标记。
