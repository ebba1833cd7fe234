## Menus

menu-format = Format
menu-data = Sort and filter
menu-chart = Chart
command-cut = Cut
command-paste = Paste
command-paste-values = Paste values
command-clear = Clear contents
command-keep-values = Replace formulas by values
command-fill-down = Fill down
command-fill-right = Fill right
command-insert-rows = Insert rows above
command-insert-columns = Insert columns to the left
command-delete-rows = Delete rows
command-delete-columns = Delete columns
command-sort-up = Sort ascending
command-sort-down = Sort descending
command-filter = Filter this column…
command-clear-filters = Clear all filters
command-find = Find…
command-format-general = General
command-format-fixed = Number (12.50)
command-format-grouped = Thousands (1,250)
command-format-percent = Percentage (12.5%)
command-more-decimals = More decimals
command-fewer-decimals = Fewer decimals
command-color-scale = Colour scale
command-freeze-row = Freeze the header row
command-freeze-column = Freeze the first column
command-line-chart = Line chart
command-bar-chart = Bar chart
command-scatter-chart = Scatter chart
command-add-sheet = Add sheet
command-rename-sheet = Rename sheet…
command-duplicate-sheet = Duplicate sheet
command-delete-sheet = Delete sheet
command-next-sheet = Next sheet
command-previous-sheet = Previous sheet
command-switch-focus = Go between panel and sheet

## The grid

sheet-default-name = Sheet { $number }
sheet-name = Sheet name
sheet-hide = Hide
sheet-show = Show
sheet-enlarge = Fill the window
sheet-shrink = Show the panel
formula-bar = Formula bar
cell-editor = Cell
name-box = Name box
name-box-help = Type an address to go there, or a new name for the selected cells.
named-cells = Named cells
selection-totals = Average { $average } · Count { $count } · Sum { $sum }
cut-under-filter = Cells cannot be moved across rows that a filter hides. Clear the filter, or copy them.
find-name = Find
find-hint = Find, then press Enter
find-nothing = No cell of this sheet holds “{ $words }”.
filter-of = Sort and filter column { $column }
filter-condition = Condition
filter-hint = Text, or such as >=3
filter-blanks = (blank)
filter-clear = Clear this filter

## Charts of columns

chart-log-x = Logarithmic x axis
chart-log-y = Logarithmic y axis
chart-x-column = Column along x
chart-y-columns = Columns drawn
chart-delete = Delete chart
values-not-ready = These cells have not been calculated yet, so nothing was done. Let the calculation finish, and try again.
variable-is-computed = { $name } comes from a formula, which is left as it is. Change a number that the formula reads, or first type a number over it.
table-spills-past-range = a formula spills past the end of { $range }. Give the table a range that covers all its rows.
