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
