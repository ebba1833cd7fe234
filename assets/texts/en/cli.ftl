## Help

cli-about = Exact odds for game balance. With no command, opens the window.
cli-exit-codes = Exit codes: 0 for success, 2 for bad input.
cli-open = A session to open in the window
cli-lang = The language to speak, in place of the system's
cli-json = Print JSON for programs
cli-session = A session file (.ron)
cli-calc = Answer one model, such as: calc duel --attack 3 --defense 2 --defense-bonus 35%
cli-run = Answer every panel of a session
cli-with-default = { $help } (default: { $default })
cli-with-picks = { $help } Also by name, joined with +: { $picks }.
cli-results = Results: { $results }
window-not-opened = The window could not open ({ $error }). It needs a display and OpenGL 2 or later; the commands of oddsmith --help need neither.
cli-main-inputs = Main inputs
cli-more-inputs = More inputs
cli-eval = Print the value of a formula, such as: eval '=DUEL.WIN(3, 2, 4, 3)'
cli-formula = A formula, as in a cell
cli-eval-session = A session whose sheets, names and panels the formula may use
cli-table = Print a table file as it is understood
cli-import = Add a table file to a session as a sheet, or refresh that sheet
cli-export = Write a session's sheets as CSV, xlsx or JSON
cli-table-file = A CSV, TSV, text, xlsx or JSON file
cli-sheet = Which sheet of a workbook
cli-encoding = The encoding, such as gbk, in place of the one detected
cli-separator = The separator, in place of the one detected
cli-decimal = The decimal mark, in place of the one detected
cli-header-row = The row of the headers, counted from 1
cli-into = The session, which is created if need be
cli-clashes = Whose value stays where both have changed
cli-clashes-undecided = Nothing was changed. Run again with --clashes file or --clashes sheet.
cli-export-to = The file to write: .csv, .xlsx or .json
cli-export-sheet = Which sheet, for CSV, JSON and writing back
cli-write-back = Write imported sheets back into their own files, or in their layout to --to
cli-would-overwrite-source = { $path } is where a sheet was imported from. Use --write-back to change it, or choose another file.
cli-exported-first = Only the first sheet, { $sheet }, was written. Choose another with --sheet.
cli-write-back-which = Name one imported sheet with --sheet.
cli-action = Run a search, and print what it proposes
