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
named-cells = Names
name-new = New name
name-new-help = Type a name, = and a formula, such as damage = LAMBDA(atk, armor, atk*100/(100+armor))
name-stands-for = What { $name } stands for
selection-totals = Average { $average } · Count { $count } · Sum { $sum }
cut-under-filter = Cells cannot be moved across rows that a filter hides. Clear the filter, or copy them.
find-name = Find
find-hint = Find, then press Enter
find-nothing = No cell in view holds “{ $words }”.
filter-of = Sort and filter column { $column }
filter-condition = Condition
filter-hint = Text, or such as >=3
filter-blanks = (blank)
filter-clear = Clear this filter
filter-all = (Select all)
menu-paste-special = Paste special
menu-fill = Fill
menu-lines = Hide, freeze and fit
menu-align = Align
menu-number = Number format
command-paste-formats = Paste formats
command-paste-transposed = Paste transposed
command-replace = Replace…
command-auto-sum = AutoSum
command-add-slider = Put a slider on this
command-edit-comment = Comment…
command-delete-comment = Delete comment
command-bold = Bold
command-italic = Italic
command-align-left = Left
command-align-center = Centre
command-align-right = Right
command-text-colour = Text colour
command-fill-colour = Fill colour
command-format-wan = Ten thousands (12.3万)
command-format-yi = Hundred millions (1.25亿)
command-format-magnitudes = 万 or 亿, by size
command-format-date = Date (2025-03-14)
command-format-custom = Custom…
command-clear-formats = Clear formats
command-freeze-here = Freeze above and left of this cell
command-unfreeze = Unfreeze
command-hide-rows = Hide rows
command-hide-columns = Hide columns
command-unhide-rows = Unhide rows
command-unhide-columns = Unhide columns
command-fit-columns = Fit columns to their content
command-hide-sheet = Hide sheet
command-unhide-sheets = Unhide sheets
colour-none = none
colour-red = red
colour-orange = orange
colour-yellow = yellow
colour-green = green
colour-blue = blue
colour-purple = purple
colour-grey = grey
comment-title = Comment on { $cell }
comment-help = Ctrl+Enter saves it. An empty comment is deleted.
format-title = Number format
format-help = Any of Excel’s codes, such as 0.0"s", +0%;-0% or 0!.0,"万".
format-invalid = This is not a format code.
format-decimals-in-code = This format has its decimals in its code. Change them under Format → Number format → Custom.
find-replacement = Replace with
find-replace = Replace
find-replace-all = Replace all
find-whole-cell = Whole cell
find-all-sheets = All sheets
find-close = Close
find-replaced = Replaced in { $count } { $count ->
    [one] cell
   *[other] cells
}.
copy-several-ranges = Several ranges can be copied only if they have the same rows or the same columns, and cannot be cut.
paste-formats-foreign = Only cells that were copied in this session have formats to paste.
sort-across-merge = The rows cannot be sorted, since { $cells } is merged.
slider-needs-numbers = Select from 1 to { $most } cells that hold plain numbers. For a formula, select a number that it reads.
cell-uncomputed = Not computed here. It keeps the workbook’s stored value.
cell-uncomputed-because = Not computed here, so it keeps the workbook’s stored value. { $cause }

## Charts of columns

chart-log-x = Logarithmic x axis
chart-log-y = Logarithmic y axis
chart-x-column = Column along x
chart-y-columns = Columns drawn
chart-delete = Delete chart
values-not-ready = These cells have not been calculated yet, so nothing was done. Let the calculation finish, and try again.
variable-is-computed = { $name } comes from a formula, which is left as it is. Change a number that the formula reads, or first type a number over it.
table-spills-past-range = a formula spills past the end of { $range }. Give the table a range that covers all its rows.

## Retuning

command-retune = Retune these numbers…
retune-title = Retune { $count } { $count ->
    [one] number
   *[other] numbers
}
retune-help = Type +10%, -5, *1.2 or /2. A percentage is of each number itself; to add 5 points to a chance, type +0.05.
retune-whole = Round to whole numbers
retune-formulas = Formulas stay as they are: { $count } selected.
retune-invalid = Start with +, -, * or /, and then give a number.
retune-needs-numbers = No selected cell holds a typed number. Select those to change; a formula follows the cells that it reads.
retune-too-large = That would make a number too large to hold, so nothing has changed.
sheet-write-back = Save back to the file…
