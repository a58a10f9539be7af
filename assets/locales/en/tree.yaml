tab:
  grow: Grow
  choose: You choose
  entropy: Entropy
  use: Use it
  overfitting: Overfitting
  biases: Two biases
bits: "{value} bits"
tie: tie
unfold: Unfold or fold the whole tree
criterion:
  title: Choose the criterion
  gain: Gain
  gain-ratio: Gain ratio
  gini: Gini gain
stride:
  title: Choose the size of a step
  calculation: By calculation
  node: By node
  level: By level
code:
  call: ID3(examples, attributes)
  leaf: "One class, or no attribute: a leaf"
  entropy: Measure how mixed the classes are
  try: Find each attribute’s gain
  gains: Take the one with the highest
  split: Branch on it, and repeat in each
sum:
  branch: Branch
  share: Share
  entropy: Entropy
  gini: Gini
  left: Still mixed, on average
says:
  count_root: "All {size} examples start at the root, and their classes are mixed: {tally}. Which question would sort them best?"
  count: "This node has {size} examples, {tally}. They are still mixed, so ID3 starts again on them alone."
  entropy: "The entropy is {value}: the bits needed, on average, to tell one of these examples’ class."
  gini: "The Gini index is {value}: the chance that two examples drawn from here differ in class."
  try: "Try {name}: sort the examples by it, and weigh each branch by its share. What is saved is the gain, {gain}."
  try_number: "Try {name}. Of the midpoints where the class changes, the best cut is {cut}, with a gain of {gain}."
  try_missing: "Try {name}. Some examples lack it, so its gain is that on the others times their share: {gain}."
  try_ratio: "Try {name}. Its gain of {gain}, over the {split} bits of the split itself, is a ratio of {ratio}."
  wins: "{name} has the highest gain, {merit}, so it becomes the test. ID3 will never reconsider."
  wins_ratio: "Among attributes of at least average gain, {name} has the highest ratio, {merit}. It becomes the test."
  tie: "{count} attributes tie at {merit}. A tie goes to the first column, which is {name}."
  zero: "No attribute gains anything by itself. ID3 goes on all the same with {name}, since two together may."
  split: "The examples flow down to their value of {name}, which is not asked again below."
  split_binary: "The examples flow down to their side of {name}, which may be cut again below."
  split_missing: "The examples flow down by {name}. One that lacks it goes down every branch, as a fraction."
  one_class: "Every example here is {label}, so this is a leaf."
  no_attribute: "The classes are mixed, but no attribute is left to tell them apart. The leaf takes the commonest, {label}."
  no_examples: "No example takes this branch, so it gets its parent’s commonest class, {label}."
  too_few: "Only fractions of examples reach here, too few to test. The leaf takes the commonest class, {label}."
  done: "The tree is finished, with {count:,} nodes. It gets {accuracy} of its own examples right."
  done_one: "The tree is a single leaf. It gets {accuracy} of its own examples right."
choose:
  question: Which test here?
  pick_node: ⟦Click a test to choose it differently.⟧
  as_id3: Choose as ID3 would
  split_here: Split here
  trap: Where greed fails
  let_in: "Let {name} in"
  yours: Yours
  nodes: Nodes
  right: Examples right
  sampled: "On {count:,} rows"
  begin: Pick a test for the marked node. ID3 would take the highest gain; can you make a smaller tree?
  go_on: Pick a test for the marked node⟦, or click another node that is still mixed⟧.
  slide: ⟦Drag the threshold along the curve. ⟧The peaks lie where the class changes, so ID3 tries only those.
  identifier: "{name} has the highest gain possible: it gives every example a branch of its own, and each branch is pure."
  identifier_used: "Every example is right, and nothing is learned: a new example has a new {name}, and the tree has no branch for it."
  smaller: "Your tree has {mine} nodes, and ID3’s has {theirs}. Choosing greedily, one test at a time, can miss the smallest tree."
  larger: "Your tree has {mine} nodes, and ID3’s only {theirs}. High gain near the root usually keeps a tree short."
  same: "Your tree is finished, and at {mine} nodes it is the same size as ID3’s."
entropy:
  title: Entropy, in bits
  axis: Share of positive examples
  more: One more positive
  fewer: One fewer positive
  pure: When every example has the same class, there is nothing to tell. The entropy is 0, taking 0 log 0 as 0.
  even: With an even mix, each example’s class is a coin toss. It takes a whole bit to tell, the most that two classes can.
  mixed: "With this mix, a good code tells an example’s class in {value} bits on average. ⟦Drag the point along the curve.⟧"
use:
  walk: Classify
  rules: Rules
  confusion: Errors
  regions: Regions
walk:
  on: "The test is {name}, and this instance has {value}. It takes the branch “{way}”."
  leaf: "The instance reaches a leaf, and is classified {label}. ⟦Change a value, and watch it walk again.⟧"
  empty_leaf: "No example ever reached this leaf, so it answers with its parent’s commonest class, {label}."
  missing: "{name} is missing, so the instance goes down every branch in the examples’ shares. The weighted vote is {label}."
  unseen: "No branch has this value of {name}, so it takes the node’s commonest class, {label}."
rules:
  always: Always
  formula: "Each path is a conjunction, and the tree their disjunction.\n{label} = {formula}"
  many: "Each path is a conjunction of tests. The tree says {label} for the disjunction of the paths that end in {label}."
confusion:
  unseen: Test on unseen rows
  predicted: The tree says
  actual: It really is
  training: "On its own examples the tree gets {right:,} of {total:,} right, {share}. That says little about new ones."
  folds: "By {folds}-fold cross-validation, each row is classified by a tree that never saw it: {right:,} of {total:,} are right, {share}."
  some: "These are the first {count} classes. Among them, {right:,} of {total:,} rows are right."
regions:
  borrowed: Your table lacks two numeric attributes, so this is Iris.
  start: Each example is a point. Before any test the whole plane is one region, with the commonest class.
  cut: "Cut {number} is at {cut}. A test looks at one attribute, so it cuts one region, parallel to an axis."
overfit:
  noise: "Wrong labels: {share}"
  more: More noise
  less: Less noise
  reduced-error: Reduced-error pruning
  pessimistic: Pessimistic pruning
  accuracy: Accuracy
  size: Nodes in the tree
  training: Training
  test: Test
  pruned: Test, pruned
  growing: "At {size} nodes, the tree gets {training} of its training examples right, and {test} of new ones."
  overfits: "Fitting the noise takes {size} nodes, for {training} in training. On new examples it peaked at {peak} with {best} nodes, and fell to {test}. ⟦Step on to prune.⟧"
  fits: "With {size} nodes the tree gets {training} of its training examples right, and {test} of new ones. Add noise to see it overfit."
  cut_reduced-error: "On held-out rows, the marked subtree made {subtree} errors, and a leaf makes {leaf}. That is no worse, so it is cut."
  cut_pessimistic: "By C4.5’s cautious estimate, the marked subtree would make {subtree} errors, and a leaf {leaf}. So it is cut."
  finished: "Pruning has taken the tree from {full} nodes to {size}, and its accuracy on new examples from {before} to {test}."
biases:
  this_table: This table
  leaf: One leaf
  space: Hypothesis space
  search: Search
  fitting: "{size} of {all} fit"
  key: In each cell, ID3 is on the left and Candidate-Elimination on the right. An empty ring is a divided vote.
  id3:
    title: ID3
    about: One path through all trees
    space: "Complete: a tree can express any concept"
    search: "Incomplete: greedy, and it keeps one tree"
    bias: Preference
  elimination:
    title: Candidate-Elimination
    about: All of a space of conjunctions
    space: "Incomplete: conjunctions only"
    search: "Complete: it keeps all that fit"
    bias: Restriction
  lms:
    title: LMS at checkers
    space: "Incomplete: linear functions only"
    search: "Incomplete: downhill from where it starts"
    bias: Both
  says:
    path: "ID3 climbs from one leaf to a tree of {nodes} nodes. It takes the best test each time, and never returns to the others."
    space: "Candidate-Elimination keeps all {size} conjunctions that fit. But it can never consider anything that is no conjunction."
    space_empty: Candidate-Elimination has ruled out every conjunction, and has nothing else to offer. ID3 still finds a tree.
    map: "From the same examples, they flatly disagree on {opposed} of these {cells} instances. On {alone} more, only ID3 commits itself."
    map_empty: "ID3 answers for all {cells} of these instances, and Candidate-Elimination for none."
    razor: "ID3 prefers short trees. That is Occam’s razor: there are few short hypotheses, so one that fits is unlikely to do so by chance."
    kinds: A preference bias lies in the search, and a restriction bias in the space. The checkers learner has both.
ask:
  entropy: "What is the entropy of {tally}?"
  why_entropy: "Entropy is −Σ p log₂ p, with logarithms to base 2. It is never negative, and here it is {value} bits."
  wins: Which attribute will ID3 test here?
  why_wins: "{name} scores highest, {merit}: its branches are the purest, weighed by their size."
  why_tie: "{name} scores {merit}. Another ties with it, and a tie goes to the first column."
