tab:
  boundaries: Boundaries
  instances: Instances
  classify: Classify
  collapse: Collapse
  bias: Bias
  rectangles: Rectangles
hypotheses: hypotheses
hypotheses_one: hypothesis
folded: "{count:,} hypotheses"
folded_one: 1 hypothesis
more: "{count:,} more"
fold_up: Fold up
open_layers: Open or fold the layers
empty: No hypothesis is left
see_why: See why
reverse: Reverse the rows
row: "Row {number}"
says:
  start: "Before any example, every hypothesis is possible. S covers nothing, G covers everything, and all {count:,} lie between them."
  settled: "The version space shrinks from {before:,} to {count:,}. Every hypothesis between S and G fits all the examples so far."
  last: "The examples are used up, and {count:,} hypotheses fit them all. ⟦Point at one to see the rows that it covers.⟧"
  unchanged: Every hypothesis left already gets this example right, so S and G stay as they are.
  converged: S and G have met. One hypothesis is left, and if the concept is a conjunction, this is it.
  empty: S and G have passed each other. No conjunction fits all the examples so far.
positive:
  code:
    arrive: For a positive example d
    trim: Drop from G what misses d
    fail: Find each s that misses d
    branch: Generalise it minimally
    check: Keep what lies within some g
    prune: Drop from S the more general
  arrive: "Row {row} is positive, so every hypothesis must cover it."
  trim: "{count} members of G miss d, such as {h}. They cannot be made more general, so they go."
  trim_one: "{h} in G misses d. Anything more general would cover an earlier negative, so it goes."
  no_trim: Every member of G covers d, so G stays as it is.
  no_fail: S already covers d, so it stays as it is.
  fail_nothing: S covers nothing yet, so it misses d and must become more general.
  fail: "S demands {demand}, and d differs there and elsewhere, in {count} attributes. S must become more general."
  fail_one: "S demands {demand}, which d does not have. S must become more general."
  branch_first: The least general hypothesis that covers d is d itself.
  branch: Each value that d contradicts becomes “?”, and nothing else changes. That is the smallest step that covers d.
  check: No member of G is as general as this candidate, so it would cover an earlier negative example. It is rejected.
  no_check: The candidate lies within a member of G, so it covers no earlier negative example. It stays.
  no_prune: It is the only member of S, so there is nothing more general to drop.
negative:
  code:
    arrive: For a negative example d
    trim: Drop from S what covers d
    fail: Find each g that covers d
    branch: Specialise it minimally
    check: Keep what takes in some s
    prune: Drop from G the more specific
  arrive: "Row {row} is negative, so no hypothesis may cover it."
  trim: "S covers d. Anything more specific would miss an earlier positive, so {h} goes."
  no_trim: S does not cover d, so it stays as it is.
  no_fail: No member of G covers d, so G stays as it is.
  fail: "{count} members of G cover d, such as {h}. Each must become more specific."
  fail_one: "{h} in G matches d in every attribute. It must become more specific."
  branch: "Turning one “?” into a value that d does not have shuts d out. That gives {count} candidates."
  branch_one: There is just one smallest change that shuts d out.
  check: "This candidate demands {demand}, which S does not. It would miss an earlier positive example, so it is rejected."
  check_many: "{count} candidates demand something that S does not. Each would miss an earlier positive example, so they are rejected."
  check_many_one: This candidate would miss an earlier positive example, so it is rejected.
  check_no_s: "Nothing is left in S, so no candidate can take it in ({count} rejected)."
  no_check: Every candidate is at least as general as S, so none misses an earlier positive example.
  prune: "{count} candidates are more specific than another member of G, such as {rival}, so G has no need of them."
  prune_one: "This candidate is more specific than {rival}, so G has no need of it."
  no_prune: No candidate is more specific than another member of G, so nothing more is dropped.
map:
  votes: Votes
  pair: Two hypotheses
  slice: "A slice of the instances: {count} more attributes are held fixed."
  slice_one: "A slice of the instances: one more attribute is held fixed."
  start: "Each of these {cells} cells is an instance, with the share of hypotheses that call it positive. ⟦Step on to bring in the examples.⟧"
  after: "After {count} examples, all hypotheses agree that {yes} instances are positive and {no} negative. They are divided over {open}."
  after_one: "After one example, the hypotheses agree on {yes} positive and {no} negative. They are divided over {open}."
  empty: "After {count} examples no hypothesis is left, so there is nobody to vote."
  same: "h₁ and h₂ are the same hypothesis, and cover {first} instances."
  first_above: "h₁ covers {first} instances, among them all {second} of h₂’s. So h₁ is more general than h₂."
  second_above: "h₂ covers {second} instances, among them all {first} of h₁’s. So h₂ is more general than h₁."
  neither: "h₁ covers {first} instances and h₂ {second}, but neither takes in the other. So neither is more general: the order is only partial."
classify:
  vote: Vote
  secret: What should it ask next?
  no_class: No class
  confidence: "{share} of the votes"
  all: "S covers it, so every hypothesis does: {total} of {total}. It is positive, whichever of them is the true concept."
  none: "No member of G covers it, so none of the {total} hypotheses does. It is negative, whichever of them is the true concept."
  most: "{yes} of the {total} hypotheses cover it. The vote says positive, with a confidence of {confidence}."
  few: "Only {yes} of the {total} hypotheses cover it. The vote says negative, with a confidence of {confidence}."
  tie: "Exactly half, {yes} of {total}, cover it, so there is no verdict. That makes it the best example to ask for."
  empty: The version space is empty, so there is nobody to vote. The Collapse tab shows why.
  unknown: The vote depends on a value that this instance does not give.
secret:
  whole_table: Start from all the rows
  given: Given
  answer: "Answer {number}"
  question: Does your concept cover this instance?
  yes: Yes, positive
  no: No, negative
  invite: "Agree on a secret conjunction that fits what is given: there are {size}. It asks about whatever splits them most evenly."
  asks: "{size} hypotheses are left. Either answer rules out all those that vote the other way."
  found: "One hypothesis is left after {count} questions. Is it your concept?"
  found_one: One hypothesis is left after one question. Is it your concept?
  alike: "{size} hypotheses are left, and it can find no instance that tells them apart."
  empty: No conjunction fits these examples. The Collapse tab shows why.
collapse:
  smallest: A smallest set of rows that no conjunction fits
  irreducible: Rows that no conjunction fits; none can be spared
  tightest: Tightest fit
  to_tree: Give the table to ID3
  borrowed: "Your table’s version space is not empty, so here is one that is. These {count} rows are enough to empty it."
  rows: "These {count} rows are enough to empty the version space. Without any one of them, some conjunction fits the rest."
  cover: Any conjunction that covers the positive rows is at least as general as this one.
  caught: But even this one covers the negative row, and so does everything more general. No conjunction can fit.
  causes: There are two possible causes, and the rows alone cannot say which it is. ID3 copes with both.
  twins: These rows agree in every attribute and differ in class. No hypothesis of any kind can fit both.
  noise:
    title: Noise
    text: One of these rows may be wrong. Candidate-Elimination trusts every example completely, so a single slip removes the true concept for good.
    twins: One of the two labels may be wrong. Candidate-Elimination trusts every example completely, so a single slip removes the true concept for good.
  outside:
    title: A concept outside H
    text: The rows may be right, and the concept no conjunction. A conjunction cannot say “this or that”. A decision tree can.
    twins: Both may be right, if the class depends on something that the table does not record. Only another attribute can help then.
bias:
  key: Each dot is an instance; those on a square are the examples. An empty dot gets no answer.
  key_slice: The dots are a slice of the instances; those on a square are examples. The counts are for all.
  classified: unseen classified
  name:
    rote: Rote learner
    unbiased: Unbiased learner
    elimination: Candidate-Elimination
    find_s: Find-S
  assumes:
    rote: Assumes nothing
    unbiased: Any set of instances may be the concept
    elimination: The concept is a conjunction
    find_s: That, and all else is negative
  says:
    intro: "Four learners get the same examples, which leave {unseen} instances unseen. How many of those does each classify?"
    rote: The rote learner stores the examples, and answers only for those. It assumes nothing, and never generalises.
    unbiased: "With all {concepts} concepts allowed, S is {s} and G is {g}. Every unseen instance gets exactly half of the votes."
    elimination: "Allowing only conjunctions is a bias. It buys a unanimous vote on {count} unseen instances."
    find_s: Find-S answers for everything, from S alone. Its stronger bias calls negative whatever the examples do not force to be positive.
    moral: Without bias there is no generalisation. A stronger bias classifies more, and is right only where it holds.
boxes:
  place_positive: Place +
  place_negative: Place −
  other_sign: Place the other sign
  clear: Clear
  exercise: Exercise 2.4
  start: The same algorithm, with rectangles for hypotheses. ⟦Click the grid to place an example, or click one to take it away.⟧
  positive: A positive point stretches S just far enough to take it in, and removes each g that misses it.
  negative: A negative point cuts back each g that covers it, on every side that still leaves room for S.
  end: "S is the tightest rectangle round the positives, and G the {count} widest that shut out the negatives. ⟦Click to add a point.⟧"
  end_one: S is the tightest rectangle round the positives, and G the widest that shuts out the negatives. ⟦Click to add a point.⟧
  empty: No rectangle takes in all the positive points and none of the negative ones. ⟦Click a point to take it away.⟧
ask:
  positive: "Row {row} is positive. What does S become?"
  negative: "Row {row} is negative. What happens?"
  s_stays: S stays as it is
  empties: No hypothesis is left
  g_has: "G is specialised, and ends with {count} members"
  g_has_one: G is specialised, and ends with one member
  s_moves: S is made more specific
  nothing: Nothing changes
  why_first: S starts out covering nothing. The smallest step that covers this example is to become it.
  why_widens: Every value of S that the example contradicts becomes “?”. The values that they share stay.
  why_covered: S already covers this example, so it has no reason to move.
  why_empty: No conjunction fits this row together with the earlier ones, so the version space empties.
  why_narrows: "A negative moves G, never S. G keeps only the most general ways to shut it out that still take in S, which leaves {count}."
  why_excluded: No member of G covers this example, so every hypothesis already gets it right.
