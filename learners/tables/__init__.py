"""Tables of examples: the `Table` type, and readers for the files that people bring.

A file becomes a `Sheet` of `Texts` (`delimited`, `workbooks`, `arff`, `own_format`). `layout`
finds the table in the sheet, and `meaning` decides what its columns are. `reading` does it all.
"""
