open: Open
save: Save
save_title: Save this table
undo: Undo
redo: Redo
add_row: Row
add_attribute: Attribute
attribute_title: Add an attribute
delete_row: Delete the row
move_up: Move the row up
move_down: Move the row down
columns_next: Later columns
columns_previous: Earlier columns
pasted: Pasted cells
edited_name: "{name}, edited"
kept: "Your edits are kept as “{name}”"
size: "{count:,} rows, {columns} columns"
size_one: "1 row, {columns} columns"
summary: "{count:,} examples and {attributes} attributes, to learn {target}."
summary_one: "1 example and {attributes} attributes, to learn {target}."
unused: "{count:,} more are switched off or have no class."
unused_one: One more is switched off or has no class.
how: ⟦Click a cell twice to change it, or a heading to change its column.⟧
positive_is: "The positive class of {column}"
which_positive: "Which class of {column} is positive?"
choose: Choose…
menu:
  choose: Choose a table
  edit: Edit this table
  open: Open a file…
  paste: Paste cells
  new: Start from empty
  generate: Generate…
  saved: "Saved: {name}"
built_in:
  enjoysport: EnjoySport
  sunny-or-cloudy: Sunny or Cloudy
  japanese-car: Japanese economy car
  playtennis: PlayTennis
  playtennis-noisy: PlayTennis with noise
  playtennis-numeric: PlayTennis with numbers
  restaurant: Restaurant
  watermelon: Watermelon 西瓜
  watermelon-gaps: Watermelon with gaps
  xor: XOR
  greedy-trap: Greedy trap
  iris: Iris
  votes: Congressional votes
new:
  name: New table
  attribute: "Attribute {number}"
  target: Class
  yes: Yes
  no: No
generator:
  title: Generate a table from a known concept
  concept: Concept
  disjunction: A disjunction
  conjunction: A conjunction
  rows: Rows
  noise: Wrong labels
  seed: Seed
role:
  nominal: Nominal
  numeric: Numeric
  target: Target
  ignore: Set aside
column:
  name: Name
  role: Role
  values: Values
  add: Add
  new_value: Another value
  any_number: Any number
  remove: Remove this value
  delete: Delete the column
  make_positive: Make positive
  is_positive: Positive
keys:
  select: Select a cell
  type: Change the cell
  flip: Flip the label
  switch: Switch the row on or off
  column: Change the column
choice:
  encoding: Encoding
  separator: Separator
  sheet: Sheet
  title_rows: Title rows
  header: First row
  decimal: Decimal mark
encoding:
  utf-8: UTF-8
  utf-16: UTF-16
  gb18030: GBK
  cp950: Big5
  cp1252: Western
separator:
  tab: Tab
  semicolon: Semicolon
  comma: Comma
  bar: Bar |
  chinese-comma: Wide comma
  gaps: Wide gaps
  spaces: Spaces
header:
  true: Names
  false: An example
decimal:
  point: Point, 1.5
  comma: Comma, 1,5
fix:
  encoding: Try UTF-8
  sheet: Use the next
  title_rows: No title
  header_true: It is a header
  header_false: It is an example
  all_rows: Keep as examples
  decimal_point: Decimal point
  decimal_comma: Decimal comma
  nominal: Make it nominal
  numeric: Make it numeric
  target: Use that one
  keep: Learn from it
  keep_case: Keep them apart
  merge_case: Merge them
