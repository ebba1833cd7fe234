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
