## Lists and remedies

list = { $first }, { $second }
with-aside = { $text } ({ $aside })
labelled = { $label }: { $text }
did-you-mean = Did you mean { $name }?
choose-from = Choose from: { $names }.
there-are-none = There are none yet.

## Numbers

unit-hp = { $number } HP
one-in = 1 in { $count }
count-thousands = { $western }
count-millions = { $western } million
count-hundred-millions = { $western } million
count-billions = { $western } billion
count-trillions = { $western } trillion

## Charts and tables

never = never
on-average = on average
approximate = { $text } (approximate)
cancelled = Cancelled.
axis-chance = Chance
reading-exactly = Exactly
reading-at-least = At least
reading-at-most = At most
column-ending = Ending
rows-by-columns = { $rows } by { $columns }
reading-or-better = This or better for the attacker
reading-or-worse = This or worse for the attacker
summary = mean { $mean }, SD { $sd }, median { $median }, 5–95%: { $low } to { $high }
chart-curve = As { $input } changes
table-too-long-to-copy = This table has { $rows } rows, and a spreadsheet holds { $most }. Use oddsmith run --json to get them all.
name-empty = A name cannot be empty. Type one.
name-taken = The name “{ $name }” is taken. Choose another.
column-series = Series
axis-row = Row
chart-by = { $y } by { $x }
unit-seconds = { $number } s
table-no-such-column = The table has no column “{ $name }”. { $remedy }
table-no-such-name = The table has no row “{ $name }”. Check the name.
range = { $least }–{ $most }
best-found = { $text } This is the best found; not everything was tried.

## Dice

dice-fault = in “{ $marked }”, at character { $position }: { $wanted }
dice-wants-number = write a whole number from { $least } to { $most } here, as in 2d6+3.
dice-wants-whole = a roll is a whole number. Round it, with INT in a cell.
dice-wants-brace = write a comma or the closing brace here.
dice-wants-sign = write + or - here, or end.
dice-too-large = these dice have too many values to add up; the limit is { $most }. Use fewer, or a range such as 1000..2000.
