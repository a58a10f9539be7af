# Faults
no_file: "There is no such file or built-in table. The built-in ones are {names}."
not_a_file: That is not an ordinary file.
unreadable: "It cannot be read: {cause}."
empty: It is empty.
binary: It is not text or a workbook. Save it as CSV, xlsx, ods or ARFF.
not_a_table: It looks like program text or a web page, not a table. Save the rows as CSV, with one example on each line.
encoding: "It cannot be read as {encoding}. Choose its encoding, or save it as UTF-8."
one_column: Only one column was found. A table needs attributes and a class, with commas, semicolons, tabs or spaces between them.
no_rows: It has a header but no rows.
ragged: "Line {line} has {count} cells, where {width} are expected. Look there for a missing or extra separator; write ? for a missing value."
ragged_one: "Line {line} has 1 cell, where {width} are expected. Look there for a missing separator; write ? for a missing value."
open_quote: "A quotation mark on line {line} is never closed, and would swallow the rows below."
long_line: "A line is longer than the limit of {limit:,} characters."
too_large: "It is larger than the limit of {limit} MB, as it is or unpacked."
too_many_rows: "It has more than the limit of {limit:,} rows."
too_many_columns: "It has more than the limit of {limit:,} columns."
too_many_cells: "It has more than the limit of {limit:,} cells."
too_deep: "It is nested more than {limit} deep."
expands: "It expands beyond the limit of {limit:,} entries."
bad_workbook: "The workbook is damaged or locked ({cause})."
no_sheet: "There is no sheet “{name}”. The sheets are {sheets}."
arff: "Line {line} is not ARFF that can be read: {text}"
relational: "Line {line}: {column} is relational, so each of its cells is a table. Flatten it in Weka first."
yaml: "Line {line}: {cause}."
repeated_key: "Line {line}: “{name}” is given twice."
newer: "It was saved by a newer Crownhead (format {format})."
no_row: "Line {line}: there is no row {row}."
instance: "Instance “{name}” has {count} values for {width} attributes."
undeclared: "Line {line}: “{text}” is not a declared value of {column} ({values})."
not_a_number: "Line {line}: “{text}” is not a number, and {column} is declared numeric."
no_column: "There is no column “{name}”. The columns are {columns}."
no_value: "“{text}” is not a value of {column} ({values})."
all_ignored: Every column is set aside.
generator: "“{text}” is not understood. The generator takes rows (1 to 1,000,000), noise (0 to 0.5), seed, and concept (disjunction or conjunction), as in generated:rows=50,noise=0.1."
# Faults of an edit
needs_number: "{column} is numeric, and “{text}” is not a number."
target_needed: A table needs a target. Make another column the target first.
value_in_use: "“{text}” is still in some rows."
name_in_use: "“{name}” cannot be the name: each column needs one of its own."
# Doubts
mixed: "{column} is numbers, except for “{text}” on line {line}. Is that a slip, or are these all names of values?"
decimal_unclear: "“{text}” in {column} may have a decimal mark, or a mark between thousands."
# Decisions
encoded: "The text is read as {encoding}."
weights: "Rows have weights, as on line {line}. These are not used: each row counts once."
sheet: "Sheet “{name}” is used, and not {others}."
title: "Lines {lines} are taken as a title: “{text}”."
title_one: "Line {lines} is taken as a title: “{text}”."
no_header: "Line {lines} looks like an example, so the columns have no names."
header_guessed: "Line {lines} is taken as the header, though it could be an example."
asides: "Lines {lines} are left out as notes, totals or headings: “{text}”."
asides_one: "Line {lines} is left out as a note, total or heading: “{text}”."
empty_column: "{column} is left out, as it is empty."
renamed: "A second column named {column} is now {name}."
decimal_comma: Commas in numbers are read as decimal marks.
marks: "{marks} in {column} is read as a missing number."
mixed_nominal: "{column} has both numbers and words such as “{text}”, so it is nominal."
strays_missing: "{count} cells of {column}, such as “{text}” on line {line}, are no numbers and count as missing."
strays_missing_one: "“{text}” on line {line} of {column} is no number, and counts as missing."
merged: "In {column}, these are one value: {values}."
apart: "In {column}, these short codes stay different: {values}."
synonyms: "In {column}, {values} are read as two classes."
last_column: "The target is {column}, as the last column, though {other} looks like one."
identifier: "{column} names the rows, so it is set aside."
margin: "{column} has no name and few cells, so it is set aside."
many_classes: "The target {column} holds {count:,} different numbers, and each is a class. Is it the right target?"
unlabelled: "{count:,} rows have no {column}, and are not learned from: lines {lines}."
unlabelled_one: "Line {lines} has no {column}, and is not learned from."
missing: "{count:,} cells are missing."
missing_one: One cell is missing.
# Instances to classify
attributes_absent: "It has no column for {columns}."
instance_width: "It has {count} columns with no header, and there are {width} attributes."
# Learning
needs_positive: "{column} is no yes/no target: its values are {values}. Which is positive, or is another column the target?"
no_attributes: There is no attribute to learn from.
no_values: "{column} has no values yet."
too_many_hypotheses: "G has grown too large to go on (the limit is {limit:,} hypotheses). It can double with each negative example; positive examples, or fewer attributes, keep it small."
too_hard_to_count: The version space is too tangled to count exactly within a few seconds. More positive examples, or fewer attributes, would untangle it.
trace_ends: "The steps end after {limit} examples. The result uses all of them."
numbers_as_values: "Each number in {columns} is a value of its own: conjunctions have no ranges."
incomplete_rows: "{count:,} rows with a missing cell are left out, as a guess could eliminate the true concept."
incomplete_rows_one: One row with a missing cell is left out, as a guess could eliminate the true concept.
no_examples: There is no example to learn from.
too_many_values: "{column} has more than the limit of {limit:,} values. Set it aside, or make it numeric."
tree_too_large: "The tree would need more than the limit of {limit} GB. Limit its depth or leaf size, or set aside attributes with very many values."
too_many_rules: "Pruning {count:,} rules on this many rows would take too long. Limit the tree’s depth or leaf size first."
too_few_to_hold_out: "With {count} examples, that share leaves none to learn from or none to test on."
folds: "Cross-validation needs from 2 to {limit:,} folds, and no more than the {count:,} examples."
worksheet_too_large: "A worksheet is done by hand, so it takes at most {rows} examples and {attributes} attributes."
