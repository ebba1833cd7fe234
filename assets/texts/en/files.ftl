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
} cannot be computed here, so the stored values stand in: { $cells }.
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
write-back-copied = The workbook would lose its formatting and formulas, so it is untouched. The sheet's values, with { $rows } changed { $rows ->
    [one] row
   *[other] rows
}, are in { $path }.
example-classes_and_skills = Classes and skills
example-cards = Cards
table-numbers-as-text = The column “{ $column }” held numbers as text, which were read as numbers.
table-doubtful-row = Row { $row } was taken as data, but may hold units or the headers. If so, leave it out of your ranges, or choose the header row.
table-total-row = Row { $row } looks like a row of totals. If it is, keep it out of the ranges of your formulas.
table-commas-in-text = Text such as “{ $comma }” may be a list or a number with a decimal comma. It stays text unless you choose the decimal mark.
example-siege = Siege
example-tabletop = Tabletop encounter
example-dungeon = Dungeon, on rules of its own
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
