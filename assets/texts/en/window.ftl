## Menus

menu-file = File
menu-edit = Edit
menu-view = View
menu-help = Help
menu-recent = Open recent
menu-examples = Examples
menu-add-panel = Add panel
menu-theme = Theme
menu-language = Language
command-new = New
command-open = Open…
command-save = Save
command-save-as = Save as…
command-quit = Quit
command-undo = Undo
command-redo = Redo
command-next-panel = Next panel
command-previous-panel = Previous panel
command-rename-panel = Rename panel…
command-duplicate-panel = Duplicate panel
command-move-panel-up = Move panel up
command-move-panel-down = Move panel down
command-delete-panel = Delete panel
command-follow-system = Follow the system
command-light = Light
command-dark = Dark
command-recalculate = Calculate
command-shortcuts = Keyboard shortcuts
command-about = About Oddsmith
language-english = English
language-chinese = 简体中文 (Chinese)

## Dialogs

button-ok = OK
button-cancel = Cancel
button-save = Save
button-discard = Don't save
button-replace = Replace
button-copy = Copy
dialog-open = Open a session or a workbook
dialog-open-own = Open a workbook, a table or a session
dialog-save = Save the session
dialog-path = Path of the file
dialog-unsaved = The session “{ $name }” has unsaved changes. Save them first?
dialog-replace = { $path } already exists. Replace it?
shortcuts-mac = On a Mac, Cmd stands for Ctrl and Option for Alt. Option+Space selects whole columns, and F10 opens the menus.
shortcuts-more = In an input's box, Up and Down step the value, by ten with Shift, and Enter goes to the next box. In the sheet, the arrows, Enter, Tab, F2, F4, Esc, Delete, Backspace, Ctrl+Enter, Ctrl+click and Ctrl+C, X and V work as in Excel; Alt and a drag scrubs a number. Ctrl with + or - zooms the window.
about = Oddsmith { $version }: exact odds for game balance. Free software under the MIT or Apache 2.0 licence. Set in Inter, under the SIL Open Font License.
no-chinese-font = This system has no Chinese font, so Oddsmith stays in English. Install Noto Sans CJK SC (Debian and Ubuntu: fonts-noto-cjk; Windows: the Chinese language pack) and start Oddsmith again.

## Title and status

untitled = Untitled
example = Example: { $name }
title-unsaved = { $name } · unsaved changes
saved = Saved { $path }
saved-without-workbook = Saved { $path }. The workbook changes only with “Save to workbook”.
saved-beside-copy = Saved. The file with its comments is kept beside it as { $copy }.
copied-rows = Copied { $rows } { $rows ->
    [one] row
   *[other] rows
}, ready to paste into a spreadsheet.
status-exact = Exact
status-estimated = Estimated from seeded runs; ± is a 95% margin
status-bound = Chances are within { $points } percentage points
status-calculating = Calculating…
status-stopped = Cancelled: the figures may be out of date

## Panels

sidebar-panels = Panels
sidebar-add-panel = + Add panel…
sidebar-error = error
panel-name = Panel name
welcome = What would you like to know?
swap-sides = Swap sides
more-inputs = More inputs
note-name = Note
note-hint = Add a note…
slider-of = { $input } slider
input-help = { $help } In formulas: { $name }. Right-click to link it to a cell.
input-help-range = { $help } From { $least } to { $most }, or a formula such as =Units!C5. In formulas: { $name }.
pick-amount = { $name } { $amount }
pick-plus = { $first } + { $second }
all-results = All results
column-result = Result
column-value = Value
column-formula-name = Name in formulas

menu-sheet = Sheet
command-sheet-only = Sheet only
command-panel-only = Panel only
button-remove = Remove

## Links from inputs to cells

link-go-to = Go to { $cells }
link-to-selection = Link to the selected { $cells }
link-column-of = Column of { $unit }
link-unlink = Unlink, and keep the value
link-pick-unit = Pick a unit…
link-match-columns = Match columns
unit-defaulted = No column gives these stats of { $unit }, so they keep their defaults: { $list }. Click its name among the inputs and choose Match columns, or type the values.
link-search = Search

## Tables in and out

command-import = Import table…
command-refresh = Refresh from the sheet’s file…
command-export = Export…
export-title = Export
command-write-back = Save back to the sheet’s file…
dialog-import = Import a table
dialog-export = Export as .xlsx (all sheets), .csv or .json (this sheet)
button-write = Write
task-working = Working…
task-failed = Oddsmith failed at this. Nothing was changed; please report it.
import-title = Import { $name }
import-encoding = Encoding
import-separator = Separator
import-decimal = Decimals
import-sheet = Sheet
import-header-row = Header row
import-comma = Comma
import-semicolon = Semicolon
import-tab = Tab
import-bar = Bar
import-space = Space
import-size = { $rows } { $rows ->
    [one] row
   *[other] rows
}, { $columns } { $columns ->
    [one] column
   *[other] columns
}
import-clashes = Both you and the file have changed { $count } { $count ->
    [one] thing
   *[other] things
}. Everything else is merged either way.
import-import = Import
import-refresh = Refresh
import-keep-mine = Keep mine
import-take-theirs = Take the file's
row-automatic = Automatic
table-edit = Edit in the sheet
table-more-rows = Select a row in the sheet to reach any of the { $rows }.
table-add-unit = + Add a unit from a roster…
button-apply = Apply
status-exact-chances = Exact chances; marked figures are approximate

## Keeping work safe

dialog-overwrite = Another program has changed { $path } since it was opened. Replacing it loses those changes.
dialog-reload = Another program has changed { $path }. Load the new version?
dialog-comments = { $path } has comments, which saving drops. The file as it is will be kept beside it, ending in .bak.
dialog-recover = Oddsmith closed with unsaved changes to { $name }, made { $age }. Restore them?
button-reload = Load it
button-keep-mine = Keep mine
button-restore = Restore
button-delete-copy = Delete them
button-later = Later
recovery-not-kept = No recovery copy is being kept, so save often. { $cause }
status-failed = Oddsmith failed while calculating, so the figures may be out of date. Your work is safe; please report this.
dialog-recover-more = Copies from other windows or earlier runs: { $count }. Each new window offers the next one.
minutes-ago = { $count } min ago
hours-ago = { $count } h ago
days-ago = { $count } days ago
reloaded = Loaded the new version. Undo brings back the one that was open.
shortcuts-menus = Alt with F, E, S, B, V or H opens a menu, and so does F10. Tab goes through every control, and Space or Enter presses it.
import-flatten = Nested fields as columns
baseline-was-pinned = The session as it is now is the baseline. Undo brings back the one before.
write-back-title = Write back to { $name }
write-back-nothing = The file already holds what the session does.
write-back-will-patch = These changes go into { $path }. The rest of the file stays as it is.
button-write-copy = Write a copy
sidebar-sliders = Sliders
untitled-on-workbook = Untitled, on { $name }
workbook-title = Open { $name }
workbook-refresh-title = Refresh from { $name }
workbook-open = Open
workbook-add = Add to this session
workbook-one-table = Import one table…
workbook-unchanged = No value has changed in the file.
workbook-save = Save to workbook…
workbook-changed = { $name } has changed on disk. Press F5 to bring its changes in.
export-over-workbook = An export would replace { $path } with a new workbook, without its charts and macros. Use “Save to workbook”, or choose another name.
write-back-will-write = { $rows } { $rows ->
    [one] row changes
   *[other] rows change
} in { $path }. The rest of the file stays as it is.
