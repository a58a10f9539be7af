title: Export
working: Exporting…
done: The export is ready
saved: "{path}"
saved_with_key: "{path}, with its answer key beside it: {key_name}"
failed: Nothing was exported
first_pages: "Only the first {count} steps are exported."
worksheet_name: "{name} worksheet"
kind:
  png: Picture
  gif: Animation
  pdf: PDF slides
  pptx: PowerPoint
  worksheet: Worksheet
about:
  png: This step, as a PNG
  gif: Every step in motion, as a GIF
  pdf: A page for each step
  lesson: The whole lesson, with a page for each step
  pptx: A slide for each step, with its sentence in the notes
  worksheet: Exercises on this table, and a separate answer key
sheet:
  title: "Worksheet: {name}"
  key: "Answer key: {name}"
  student: "Name: ______________________________"
  count: "The attributes take these values. {domains}. How many instances are there, and how many different conjunctive hypotheses?"
  counted: "{instances:,} instances and {hypotheses:,} hypotheses, counting all that contain ∅ as one."
  first_boundaries: "A row is positive if {target} is {positive}. {gaps}Give S and G after row {row}. How many hypotheses are left?"
  gaps: "Skip any row with a missing cell. "
  boundaries: "Give S and G after row {row}. How many hypotheses are left?"
  size: "{count:,} left."
  vote: "How does the final version space vote on {instance}?"
  voted: "{verdict}: {yes:,} of {total:,} vote positive."
  entropy: What is the entropy of the classes, in bits?
  gains: Find each attribute’s information gain. Which does ID3 test at the root?
  gains_below: "Do the same for the examples with {where}."
  winner: "ID3 tests {name}."
  tree: Draw the whole tree, and write each of its paths as a rule.
  classify: "How does the tree classify {instance}?"
