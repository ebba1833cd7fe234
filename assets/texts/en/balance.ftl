## Menu

menu-balance = Balance
menu-overlay = Overlay a panel
command-seek = Goal seek…
command-add-target = Add target…
command-tune = Tune…
command-pin = Pin as baseline
command-open-baseline = Open a baseline…
command-list-changes = List changes…
command-unpin = Clear the baseline
command-save-report = Save a report…
dialog-baseline = Open a session or a table as the baseline
dialog-report = Save a report
dialog-picture = Save the chart as .png or .svg
chart-save-picture = Save as a picture…
choose-none = Nothing
choose-selected = The selected { $cells }
choose-formula = Formula
choose-statistic = What to take
choose-statistic-typed = Any percentile or tail, as p75 or >=10
variable-not-number = { $name } is not a number, so it cannot be varied. Choose another input.
variable-unknown = “{ $text }” names no cells and no input. Choose from the list.
metric-not-number = no number

## Sweep

view-sweep = Sweep
sweep-show = Show
sweep-over = over
sweep-and = and
sweep-headline = The main result
sweep-last-touched = The input last touched
sweep-needs-cell = This panel has no slider to sweep. Select a number in its table, and choose that cell after “over”.
sweep-influence = Which input moves it most
column-input = Input
column-tried = Tried
column-at-low = At the low end
column-at-high = At the high end
column-swing = Change
vary-unreadable = “{ $text }” is not an input with a range. Write it like attack=1:10 or attack=1:10:0.5.
vary-backwards = the range falls. Write its smaller end first: { $range }.
vary-step-past-range = The step of “{ $text }” is larger than its range. If it is a percentage, write it with its % sign.
goal-above-certain = { $result } is a chance, so it never passes 100%. If the goal is a percentage, write it with its % sign.
vary-step-not-positive = the step is not above 0. Give one that is, or leave it out.
vary-step-not-whole = it takes only whole numbers. Give a whole step, such as { $step }.
vary-step-too-fine = the step is too small to change numbers of this size. Give a larger one, or leave it out.
vary-too-many-steps = the range has more than { $most } points at this step. Give a larger step, or leave it out.
vary-too-many-points = The ranges of --vary come to { $points } points together, and the most is { $most }. Give larger steps, or vary fewer inputs.
vary-blank-results = Some points have no result. At the first: { $why }

## Goal seek

goal-label = Goal
goal-hint = >=80%, or 75%..85%
goal-unreadable = “{ $text }” is not a goal. Write it like >=80%, <=5, =3 or 75%..85%, where the smaller end comes first.
goal-too-large = “{ $text }” asks for more than any number can be. Use a smaller one.
seek-title = Goal seek
seek-make = Make
seek-by = By changing
seek-range = Within
seek-range-any = Any value, or as in 1..10
seek-range-hint = { $range }, and beyond if need be
seek-range-unreadable = “{ $text }” is not a range. Write it like 1..10 or >=0, or leave it empty.
seek-range-empty = { $input } takes no value in { $range }. Widen the range, or leave it empty.
seek-read-as = “{ $text }” is read as { $meant }.
seek-rows-help = With several cells of a column to change, each is solved for the result in its own row.
seek-rows-do-not-match = For several rows, choose a column of cells to change and a cell of the result's column.
seek-row-without-result = Row { $row } has a cell to change, but none of the chosen results. Choose results in the same rows as the cells.
seek-result-outside-rows = The result is in none of the rows to change, so no row is solved for it. Choose a result in one of those rows, or change one cell only.
seek-found = { $input } { $value } gives { $result }.
seek-whole = { $found } The nearest whole value that meets it is { $value }, at { $result }.
seek-out-of-reach = The goal is out of reach. The nearest is { $result }, with { $input } at { $value }.
seek-apply-whole = Apply the whole value

## Targets and Tune

sidebar-targets = Targets
chart-target = target
target-title = Target
target-of = Of
target-name = Name
target-name-hint = Optional
target-is-met = met
target-is-missed = missed
target-is-undecided = undecided
target-met = { $name }: met. { $detail }
target-missed = { $name }: missed. { $detail }
target-undecided = { $name }: undecided, since the estimate is too near the target's end. More runs would narrow it. { $detail }
target-value = It is { $value }; the target is { $goal }.
target-warning = { $detail } { $warning }
target-all-rows = All { $count } are within it.
target-rows = { $failed } of { $count } are outside: { $rows }.
targets-none = The session has no targets. Add one in the window's list of targets.
tune-title = Tune
tune-help = Looks for the smallest change to these numbers that meets every target. Nothing changes until you apply it.
tune-what = May change
tune-least = From
tune-most = To
tune-step = Step
tune-add = + Add what may change…
tune-no-change = No change was found that does better.
tune-impossible = Every combination was tried, and none meets all the targets. Widen a range or a target, or use smaller steps.
tune-gave-up = No change was found that meets all the targets. There may be one, since not every combination could be tried. Search longer (--effort), widen a target, or let more numbers change.
tune-longer = Search longer
tune-variables = Tune needs from 1 to { $most } numbers that may change, and that are not formulas. Add or remove some.
tune-bad-range = { $of } needs a range that rises, in at most { $most } steps above 0. Correct it.

## Baseline and reports

baseline = baseline
baseline-pinned = pinned
baseline-unchanged = Baseline: { $name } · no changes
baseline-changed = Baseline: { $name } · list changes…
baseline-no-sheet = The session has no sheet to compare the table with. Import one first.
chart-overlaid = { $title } (dashed: { $name })
card-change = { $change } on { $name }
change = { $what }: { $old } → { $new }
change-added = Added: { $what }
change-removed = Removed: { $what }
change-renamed = Renamed from { $old }
change-stat-added = New stat: { $stat }
change-stat-removed = Stat removed: { $stat }
change-stat-renamed = { $old } is now called { $new }
change-other-values = { $what } now covers other values
changes-names = Named values
changes-unnamed = Unnamed
changes-smaller = { $count } more { $count ->
    [one] figure
   *[other] figures
} moved by less.
changes-title = Changes from the baseline
changes-results = Results that moved
changes-none = Nothing has changed.
report-cut = Only the first { $rows } rows and { $columns } columns are shown.
report-not-html = { $path } is named like a session or a table. Give the report a name that ends in .html.
matchups-blank-cells = These units have blank stats, for which the inputs stand in: { $list }
matchups-no-unit = the row has neither a name nor a stat. Fill them in if it is a unit.
matchups-unknown-tag = No unit has the tag “{ $tag }”, so its modifier does nothing. Check its spelling.
tune-all-met = Every target is met already.
report-yes = yes
report-no = no
