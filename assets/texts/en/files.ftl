## Reading and writing

file-not-opened = Could not open { $path }: { $cause }
file-not-saved = Could not save { $path }: { $cause } Whatever was there is unchanged.
io-not-found = there is no such file or folder. Check the path.
io-denied = it is read-only, or in use by another program. Allow access, or choose another place.
io-full = the disk is full. Free some space, or choose another disk.
io-folder = it is a folder. Name a file.
io-too-large = it is over the limit of { $megabytes } MB. Split it, or remove what is not needed.
io-other = the system reports “{ $error }”.

## Sessions

session-not-utf8 = it is not UTF-8 text. If it is a session, save it as UTF-8 in your editor.
session-fault = at line { $line }, column { $column }: { $cause }
session-syntax = this is not valid here ({ $error }). Correct it in a text editor; words and percentages need double quotes.
session-unknown-field = Oddsmith knows no field “{ $name }”, and would lose it. { $remedy }
session-missing-field = the field “{ $name }” is missing. Add it.
session-repeated = “{ $name }” appears twice. Remove or rename one.
session-conflict = a Git merge conflict is unresolved. Keep one side, and delete the marker lines.
session-newer = it was saved by a newer Oddsmith (format { $version }; this one reads up to { $newest }). Update Oddsmith to open it.
example-civilization3 = Civilization III
example-boss_fight = Boss fight
session-not-column = “{ $text }” is not a column. Write its letters, such as "C".
session-not-range = “{ $text }” is not a range. Write it like "B2:B9".
session-not-format = “{ $text }” is not a number format. Write it like "0.00", "#,##0" or "0.0%".
too-many-cells = That is more than a session holds: { $cells } cells in all, and { $rows } rows or { $columns } columns a sheet. Use a smaller table.
comments-copied = Saving drops the comments of a session file, so it was first copied to { $path }. A panel's note is kept.

## Reading tables

encoding-unknown = “{ $name }” is not an encoding. Use one such as utf-8, gbk, gb18030, cp932, cp949 or windows-1252.
encoding-does-not-fit = line { $line } is not { $encoding } text. Choose another encoding.
encoding-lacks = its encoding, { $encoding }, has no “{ $character }”. Remove that character, or export to a new file.
decimals-ambiguous = at line { $line }, “{ $text }” may have decimals or thousands, and nothing else in the file tells. Choose the decimal mark (--decimal point or comma).
decimals-guessed = “{ $text }” at line { $line } was read with a point as the decimal mark and a comma for thousands. If that is wrong, choose the comma as the decimal mark (--decimal comma).
decimals-comma = Commas were read as decimal marks, because of “{ $text }” at line { $line }. If that is a list, choose the point as the decimal mark (--decimal point).
decimals-mixed = Decimals are written both ways, so “{ $text }” at line { $line } and its like stay text. Correct them, or choose the decimal mark.
table-not-text = line { $line } has a zero byte, so it is not plain text. Remove that, or save the table as CSV, xlsx or JSON.
table-old-excel = it is an old .xls or a password-protected workbook. Save it as a plain .xlsx.
table-bad-workbook = it is not a whole xlsx workbook ({ $error }). Save it again from your spreadsheet.
table-unpacks-too-large = it unpacks to over { $megabytes } MB. Save the sheet that you need on its own.
table-bad-json = at line { $line } it is not valid JSON ({ $error }). Correct it in a text editor.
table-not-records = it holds no table of records. Write it like [{"{"}"name": "Ogre", "hp": 30{"}"}].
table-empty = it is empty. Choose a file with a table in it.
table-no-such-row = it has { $rows } rows, so row { $row } cannot be the header. Choose another.
table-no-header = Row { $row } has a value in column { $column }, which has no header. Give it one or, in a text file, put quotes around any value that holds a separator.
table-repeated-header = The header “{ $name }” is repeated, so one column is now “{ $renamed }”.
table-header-of-numbers = Row { $row } was taken as the header, but it holds numbers. If it is data, add a header row to the file.
table-more-sheets = The sheet { $name } was read. The file has: { $names }. Choose another if you meant it (--sheet).
table-stored-values = { $count } { $count ->
    [one] formula
   *[other] formulas
} cannot be computed here, so the stored values stand in: { $cells }. Those are cells of the table as it is read, with its header in row 1.
imported = Imported { $rows } { $rows ->
    [one] row
   *[other] rows
} into the sheet { $sheet }.
clash-cell = { $row }, { $column }: { $mine } here, { $theirs } in the file
clash-row-deleted-here = { $row }: deleted here, changed in the file
clash-row-deleted-there = { $row }: changed here, deleted in the file

## Writing tables

export-no-sheets = The session has no sheet to export. Add or import one.
export-unknown-kind = { $path } does not say what to write. End its name in .csv, .xlsx or .json.
export-not-xlsx = Excel would not take this workbook ({ $error }). Change that, or export to CSV.
write-back-no-source = The sheet { $sheet } did not come from a file. Export it instead.
write-back-file-changed = it has changed since it was imported. Refresh the sheet first.
write-back-error-cell = { $cell } shows an error, which must not go into the game's file. Correct it first.
write-back-done = Wrote { $rows } changed { $rows ->
    [one] row
   *[other] rows
} to { $path }.
write-back-copied = The workbook is untouched. A copy with { $rows } changed { $rows ->
    [one] row
   *[other] rows
} is in { $path }.
example-classes_and_skills = Classes and skills
example-cards = Cards
table-numbers-as-text = The column “{ $column }” held numbers as text, which were read as numbers.
table-doubtful-row = Row { $row } was taken as data, but may hold units or the headers. If so, leave it out of your ranges, or choose the header row.
table-total-row = Row { $row } looks like a row of totals. If it is, keep it out of the ranges of your formulas.
table-commas-in-text = Text such as “{ $comma }” may be a list or a number with a decimal comma. It stays text unless you choose the decimal mark.
example-siege = Siege
example-tabletop = Tabletop encounter
example-dungeon = Dungeon (own rules)
session-target-without-range = this target needs a number for least, for most, or for both, and least may not exceed most.
write-back-columns-left = The sheet lacks these columns, so they stay as they were: { $list }
table-rows-as-headers = Rows { $first } to { $last } were left out, as they seem to give the columns' types. If they are data, add them to the sheet.
encoding-assumed = The file does not name its encoding, and { $encoding } was assumed. If the text looks wrong, choose another (--encoding).
table-not-record = at line { $line }, the table has an item that is not a record. Write each like {"{"}"name": "Ogre", "hp": 30{"}"}.
table-decimal-commas = “{ $comma }” was read with a decimal comma, and so the point in “{ $grouped }” as a mark of thousands. If that is wrong, choose the decimal mark.
decimals-unsure = “{ $text }” may have decimals or thousands. It stays text, in which a model takes the point for the decimal mark. Choose the decimal mark to settle it.
table-row-as-title = Row { $row } was taken for a title, and left out. If it holds the headers, choose it as the header row.

## Refreshing

refresh-updated = { $count } { $count ->
    [one] cell takes
   *[other] cells take
} a new value from the file.
refresh-added = New rows: { $list }
refresh-removed = Rows that the file no longer has: { $list }
refresh-renamed = These rows were taken to be renamed, since their other cells agree: { $list }
refresh-columns-dropped = The file no longer has these columns. They stay on the sheet, with their old values: { $list }
refresh-columns-lacking = The sheet lacks these columns of the file, so they are not brought in: { $list }

## What a write-back changes

write-back-cell = { $row }, { $column }: { $old } → { $new }
write-back-added = New row: { $values }
write-back-removed = Removed row: { $row }
write-back-not-whole = The file has only whole numbers under “{ $column }”, and the game may not take { $value }. ROUND would make it whole.
write-back-not-number = The file has only numbers under “{ $column }”, and the game may not take { $value }.
write-back-guarded = A spreadsheet would run these as formulas, so each is written after an apostrophe, which the game will see: { $list }
write-back-rows-left-out = These rows hold totals, or stand apart under the table, and are not written: { $list }
write-back-own-columns = These columns are not in the file, and are not written: { $list }
write-back-renamed = The file keeps its own headers: { $list }
write-back-no-columns = The sheet has none of its file's headers ({ $list }). Put them back above the data, or export the sheet.
write-back-unreadable = with these changes its rows would no longer be read as they are on the sheet. Look for a value that starts with # or has a stray quote, or export to a new file.
write-back-misread = with these changes, row { $row } would be read wrongly under “{ $column }”. Undo the edits of that row, or export to a new file.
write-back-not-json = “{ $text }” takes the place of a list or an object, but is not JSON for one. Write it like [1, 2] or ["a"].
write-back-no-key = each of its records needs a key, and the new row with { $list } has none. Fill in its first column.
write-back-key-cleared = the key of record { $record } has been cleared. Fill in the first column of its row, or delete the row.
write-back-in-record = in record { $record }, { $cause }
write-back-other-format = { $path } is named for another format, but a write-back keeps that of { $source }. Change its ending, or export without --write-back.
write-back-repeated-key = two of its records would have the key “{ $key }”. Give each row its own.
table-fenced-json = line 1 is a Markdown fence, which is not JSON. Remove the lines of backticks.
refresh-columns-added = New columns: { $list }
table-one-column = The file was read as one column, since its first line has no separator. If it has more, choose the separator.
table-no-stored-values = The workbook has stored no values for some formulas, so those cells count as blank. Save it again from your spreadsheet.
write-back-encoding-assumed = New text is written in { $encoding }, which is only a guess at the file’s encoding. If the old names look wrong here, refresh and choose another first.
write-back-mark-unclear = The file will no longer show which mark is its decimal one. This session remembers it, but a new import will ask.
write-back-repeated-id = Two rows will have the id { $id }.
write-back-orphans = { $row } is removed, but not the rows without a name under it. They will follow another unit.
write-back-places-shift = The records after a removed one move up in the list. Check anything that refers to them by their places.
write-back-id-out-of-place = Each id in this list is the place of its record, but the id { $id } will stand at { $place }.
## Whole workbooks

workbook-not-xlsx = it is not an xlsx workbook. Import it as a table, or save it as .xlsx.
workbook-no-sheets = it has no sheet of cells. Choose another file.
workbook-too-many-sheets = it has over { $most } sheets. Save those that you need as a workbook of their own.
workbook-too-many-formulas = it has over { $most } formulas. Save the sheets that you need as a workbook of their own.
workbook-too-much-text = its cells hold over { $megabytes } MB of text. Save the sheets that you need as a workbook of their own.
workbook-counts = The workbook has { $list }.
count-sheets = { $count } { $count ->
    [one] sheet
   *[other] sheets
}
count-cells = { $count } { $count ->
    [one] cell
   *[other] cells
}
count-formulas = { $count } { $count ->
    [one] formula
   *[other] formulas
}
count-names = { $count } { $count ->
    [one] name
   *[other] names
}
count-tables = { $count } { $count ->
    [one] table
   *[other] tables
}
count-comments = { $count } { $count ->
    [one] comment
   *[other] comments
}
workbook-all-agree = Every formula gives the value that the file has stored.
workbook-kept = Kept in the file, but not shown here: { $list }.
feature-charts = charts
feature-pictures = pictures
feature-macros = macros
feature-controls = form controls
feature-validation = data validation
feature-conditional-formats = conditional formats
feature-pivot-tables = pivot tables
feature-data-tables = what-if tables
feature-filters = filters
feature-hyperlinks = links
feature-protection = sheet protection
feature-signature = a digital signature
feature-dates-from-1904 = the 1904 date system (dates show four years early)
workbook-names-left-out = These names have references without $, or are spelt as no name here can be, so formulas cannot use them: { $list }
workbook-uncomputed = { $count } { $count ->
    [one] formula cannot be computed here. It keeps
   *[other] formulas cannot be computed here. They keep
} the stored value, marked with an orange corner, and will not follow your changes: { $list }
workbook-unstored = The file has stored no value for { $count } { $count ->
    [one] formula
   *[other] formulas
}, so there is nothing to compare ours with.
workbook-failing = These of them give an error here: { $list }
workbook-differences = { $count } { $count ->
    [one] value differs
   *[other] values differ
} from what the file has stored. The sheets show ours.
workbook-sheet-name-taken = The session already has a sheet called { $old }, so the workbook’s is called { $new } here.
row-numbered = row { $row }
column-lettered = column { $column }
clash-cell-whole = { $cell }: { $mine } here, { $theirs } in the file
refresh-lines-added = new in the file: { $list }
refresh-lines-removed = no longer in the file: { $list }
refresh-sheets-added = New sheets: { $list }
refresh-sheet-gone = The file no longer has the sheet { $sheet }. It stays here as your own.
refresh-sheet-renamed = The file’s sheet { $old } was taken to be renamed { $new }, which holds much the same.
refresh-link-relabelled = The panel { $panel } reads { $cell }, which stood beside “{ $old }” and now stands beside “{ $new }”. Check that it is still the cell you mean.
write-back-edit = { $cell }: { $old } → { $new }
write-back-follows = { $cell } follows: { $old } → { $new }
write-back-line-added = { $sheet }: { $line } is inserted
write-back-line-removed = { $sheet }: { $line } is deleted
write-back-restyled = { $count } { $count ->
    [one] cell gets
   *[other] cells get
} another format
write-back-as-values = These cells use Oddsmith’s own functions or a sheet that the workbook lacks, so they go back as their values: { $list }
write-back-formulas-replaced = These formulas of the workbook do not give the sheet’s values, so the values take their place: { $list }
write-back-new-errors = These cells will show an error: { $list }
write-back-stale = These formulas may read a changed cell, and cannot be computed here as Excel does. Open the workbook in Excel and save it before the game’s tools read them, or any cell that depends on them: { $list }
write-back-data-tables = The what-if tables keep their old values until Excel opens the workbook and saves it.
write-back-values-differ = The workbook’s formulas give other values than the session’s in these cells: { $list }
write-back-own-sheets = These sheets are not in the workbook, and are not written: { $list }
write-back-sheets-deleted = The session lacks these sheets, and the workbook keeps them: { $list }
write-back-sheets-renamed = The workbook keeps its own names for these sheets: { $list }
write-back-sorted = The workbook keeps its own order of rows on: { $list }
write-back-comments = Comments that you have changed stay in the session, on: { $list }
write-back-names = Names that you have changed stay in the session, so in the workbook they mean what they did: { $list }
write-back-layout = Sizes, hiding and freezing that you have changed stay in the session, on: { $list }
write-back-workbook-changed = it has changed since it was read. Refresh first, with F5 or by importing it again. That keeps your own changes.
write-back-signed = it has a digital signature, which any change would break. Remove that in Excel first.
write-back-tied-to-places = it has { $feature }, which would be left on the wrong cells if rows or columns were inserted or deleted. Undo that here and do it in Excel, or add rows under the last one.
write-back-columns-under-filter = columns were inserted or deleted on a sheet that Excel has filtered. Clear that filter in Excel and refresh, or undo that here.
write-back-table-changed = the headers, the columns or the totals of its table { $table } have changed, or its rows are all gone. Undo that here, and do it in Excel.
write-back-part-of-array = a part of the array formula in { $cell } has changed, and it cannot be computed here. Undo that, or replace the formula.
write-back-too-long = { $cell } holds more characters than Excel takes. Shorten it.
write-back-flaw = Excel would not take the formula in { $cell }: { $flaw }
flaw-arguments = there, { $function } cannot have { $count } { $count ->
    [one] argument
   *[other] arguments
}. Add or remove one.
flaw-needs-cells = there, argument { $argument } of { $function } must be cells. Put those values into cells first.
flaw-long-text = a text in it has over { $most } characters. Put that text into a cell of its own.
flaw-long-formula = it has over { $most } characters. Split it over several cells.
flaw-spills-over = it spills into { $cells }, which is merged or a table. Move the formula.
write-back-starts-to-spill = { $cell } now gives several values, where Excel would take only one. Check the cells that it reads, or put @ before its range.
write-back-in-data-table = { $cells } is a what-if table, which only Excel can fill. Undo your edits there.
export-as-values = Excel could not take these formulas, or they cannot be computed here, so the file has their values: { $list }
refresh-edit-relabelled = Your change to { $cell } stood beside “{ $old }” and now stands beside “{ $new }”. Check that it still belongs there.
write-back-date = { $cell } is a date, which a table has only as text. Undo that edit, or open the workbook whole.
write-back-out-of-order = its rows or cells are stored out of order. Save it from your spreadsheet, and refresh.
write-back-cell-misread = with these changes, { $cell } would not read as it does here. Undo the edits around that cell, or export to a new file.
io-open-in-spreadsheet = it is open in Excel, WPS or LibreOffice. Close it there and try again. If it is not, delete the hidden file { $lock } beside it.
io-in-use = another program, such as Excel, has it open. Close it there and try again.
export-sheet-renamed = Excel keeps the name { $old } for itself, so that sheet is called { $new } in the file.
export-name-written-out = Excel does not allow the name { $name }, so the file’s formulas refer to its cells instead.
session-not-colour = “{ $text }” is not a colour. Write it like "FFC000".
session-not-border = “{ $text }” is not a border. Write it like "thin" or "thick FF0000".
session-not-stored = { $text } has a stored value, but no formula. Remove the entry.
session-not-origins = “{ $text }” is not a run of rows. Write it like "1:20", or "+2" for rows of your own.
