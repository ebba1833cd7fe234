## Help

cli-about = Exact odds for game balance. With no command, opens the window.
cli-exit-codes = Exit codes: 0 for success, 1 for a missed target or a goal out of reach, 2 for bad input.
cli-open = A session to open in the window
cli-lang = The language to speak, in place of the system's
cli-json = Print JSON for programs
cli-session = A session file (.ron)
cli-calc = Answer one model, such as: calc duel --attack 3 --defense 2 --defense-bonus 35%
cli-run = Answer every panel of a session
cli-with-default = { $help } (default: { $default })
cli-with-picks = { $help } Also by name, joined with +: { $picks }.
cli-results = Results: { $results }
cli-rules-as-model = MODEL may also be a .rules file of your own, or the name of rules in the file given by --session.
cli-rules-session = A session that holds the rules named as the model or the fight
cli-set-input = Sets an input by its name, even one that has no flag of its own
cli-bad-set = “{ $text }” does not set an input. Write NAME=VALUE, such as --set hp=120.
cli-set-twice = { $name } is given twice. Keep one.
cli-name = For a .rules file, the name that its rules get, if not the file's own
cli-name-without-rules = --name names rules, but this is no .rules file. Leave it out.
cli-rules-not-imported = { $why } --name gives the rules another name.
cli-rules-added = Added the rules { $name }, and a panel for them.
cli-rules-replaced = Replaced the rules { $name }.
cli-settings-dropped = The panel { $panel } had its own values for inputs that are gone: { $inputs }. Set them again under their new names.
cli-results-dropped = These results are gone, so any formula or target that uses them now fails: { $results }.
cli-which-rules = { $why } --rules says which to write.
cli-rules = Which rules to write to a .rules file
cli-rules-extension = Rules are written to a file whose name ends in .rules, which { $path } does not.
cli-working = Working… { $percent }% of this stage. Ctrl+C stops.
window-not-opened = The window could not open ({ $error }). It needs a display and OpenGL 2 or later; the commands of oddsmith --help need neither.
cli-main-inputs = Main inputs
cli-more-inputs = More inputs
cli-eval = Print the value of a formula, such as: eval '=DUEL.WIN(3, 2, 4, 3)'
cli-formula = A formula, as in a cell
cli-eval-session = A session whose sheets, names and panels the formula may use
cli-table = Print a table file as it is understood
cli-import = Add a table file to a session as a sheet, or refresh that sheet; or add a .rules file
cli-export = Write a session's sheets as CSV, xlsx or JSON, or its rules as a .rules file
cli-table-file = A CSV, TSV, text, xlsx, JSON or JSON Lines file
cli-sheet = Which sheet of a workbook, or which table of a JSON file
cli-encoding = The encoding, such as gbk or cp932, in place of the one detected
cli-separator = The separator, in place of the one detected
cli-decimal = The decimal mark, in place of the one detected
cli-header-row = The row of the headers, counted from 1
cli-into = The session, which is created if need be
cli-clashes = Whose value stays where both have changed
cli-clashes-undecided = Nothing was changed. Run again with --clashes file or --clashes sheet.
cli-export-to = The file to write: .csv, .xlsx, .json or .rules
cli-export-sheet = Which sheet, for CSV, JSON and writing back
cli-write-back = List the changes to imported sheets, and write them into their own files, or in their layout to --to
cli-in-place = Patch a workbook where it lies. Without this it gets a copy
cli-in-place-hint = Add --in-place to change the workbook itself.
cli-whole = Open a workbook whole: every sheet, with each cell where it is
cli-whole-with-flags = --whole takes every sheet as it is, so it does not go with the flags that say how to read a table. Leave out one or the other.
cli-would-overwrite-source = { $path } is where a sheet was imported from, and only that sheet's --write-back may change it. Choose another file.
cli-exported-first = Only the first sheet, { $sheet }, was written. Choose another with --sheet.
cli-write-back-which = Name one imported sheet with --sheet.
cli-action = Run a search, and print what it proposes
cli-sweep = Print a result over ranges of inputs, as CSV
cli-solve = Find the value of an input that meets a goal
cli-check = Check a session's targets
cli-tune = Propose the smallest change that meets a session's targets
cli-diff = List what changed between two sessions or tables
cli-report = Write a session as one HTML page
cli-completions = Print the completion script for a shell
cli-vary = An input and its range, such as attack=1:10:0.5; may be repeated
cli-result = The result to print, if not the first; or a figure of a distribution, such as cost.p90 or 'cost(>500)'
cli-for = The input to solve for
cli-goal = A result and its goal, such as 'win>=80%' or 'cost.p90<=500'
cli-effort = Search up to this many times as long, from 1 to 100
cli-write = Save the proposed change into the session
cli-old = The earlier session or table
cli-new = The later session or table
cli-report-to = The HTML file to write
cli-bad-goal = “{ $text }” is not a goal. Write a result and a comparison, like 'win>=80%'.
cli-varied-twice = { $name } is varied twice. Give each input one --vary.
cli-flatten = Read nested JSON as columns, such as stats.hp
cli-dry-run = Only list the changes, and write nothing
cli-would-write = Would write { $rows } changed { $rows ->
    [one] row
   *[other] rows
} to { $path }.
cli-set = Type into cells of a session, such as: set game.ron Units!B2 60
cli-set-edits = A cell, such as Units!B2 or a name, and what to type into it; may be repeated
cli-set-no-value = { $cell } has no value. Give one after each cell; "" clears it.
cli-set-not-cell = “{ $cell }” is not one cell of the session. Write it like Units!B2, or give a name that stands for one cell.
cli-table-flags = Reading the tables
cli-column = Which column is which stat, such as attack=str; may be repeated. With no header, the stat has no column
cli-bad-column = “{ $text }” does not choose a column. Write a stat and a header, like --column attack=str.
cli-column-without-table = --column needs a table. Give its file too.
cli-unknown-stat = The model reads no stat “{ $name }” from its table. { $remedy }
cli-would-overwrite-session = { $path } is the session itself. Choose another file.
cli-flag-not-for-choice = --{ $flag } has no effect while --{ $name } is { $choice }.
cli-flag-overridden = --{ $flag } has no effect, since the column “{ $header }” gives it for every unit.
