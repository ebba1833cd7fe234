## Lists and remedies

list = { $first }, { $second }
with-aside = { $text } ({ $aside })
labelled = { $label }: { $text }
old-and-new = { $old } → { $new }
blank = (blank)
and-more = … and { $count } more
did-you-mean = Did you mean { $name }?
choose-from = Choose from: { $names }.
there-are-none = There are none yet.

## Numbers

unit-hp = { $number } HP
unit-hits = { $number } { $number ->
    [one] hit
   *[other] hits
}
unit-units = { $number } { $number ->
    [one] unit
   *[other] units
}
unit-aircraft = { $number } aircraft
unit-ratio = { $number }×
one-in = 1 in { $count }
count-thousands = { $western }
count-millions = { $western } million
count-hundred-millions = { $western } million
count-billions = { $western } billion
count-trillions = { $western } trillion
count-short-thousands = { $western }K
count-short-millions = { $western }M
count-short-hundred-millions = { $western }M
count-short-billions = { $western }B
count-short-trillions = { $western }T

## Charts and tables

never = never
on-average = on average
approximate = { $text } (approximate)
cancelled = Cancelled.
column-ending = Ending
rows-by-columns = { $rows } by { $columns }
summary = mean { $mean }, SD { $sd }, median { $median }, 5–95%: { $low } to { $high }
table-too-long-to-copy = This table has { $rows } rows, and a spreadsheet holds { $most }. Use oddsmith run --json to get them all.
name-empty = A name cannot be empty. Type one.
name-taken = The name “{ $name }” is taken. Choose another.
column-series = Series
unit-seconds = { $number } s
table-no-such-column = The table has no column “{ $name }”. { $remedy }
table-no-such-name = The table has no row “{ $name }”. Check the name.
range = { $least }–{ $most }
best-found = { $text } This is the best found; not everything was tried.

## Dice

dice-fault = in “{ $marked }”, at character { $position }: { $wanted }
dice-wants-number = write a whole number from { $least } to { $most } here, as in 2d6+3.
dice-wants-brace = write a comma or the closing brace here.
dice-wants-whole = a roll is a whole number. Round it, with INT in a cell. A factor goes after the dice, as in 2d6*1.5.
dice-wants-sign = write +, -, * or / here, or end.
dice-wants-bracket = write +, -, *, / or the closing bracket here.
dice-bracket-not-open = this bracket closes nothing. Remove it, or open it with (.
dice-wants-minus = to subtract, write - here. A range among other terms needs brackets, as in (10–20)+3.
dice-wants-no-comma = write the number without a comma, as in 1200. A list needs braces, as in {"{"}87,90{"}"}.
dice-wants-factor = write a number of 0 or more here. The dice go first, as in 2d6*1.5.
dice-wants-divisor = nothing can be divided by 0. Write a number above 0 here.
dice-wants-fewer-digits = this number has more than { $most } digits. Write fewer.
dice-none-to-keep = there are no dice to keep. Throw at least one, as in 2d6kh1.
dice-wants-weight = write a weight of 0 or more here, as in {"{"}5:3, 9:1{"}"}.
dice-no-weight = every weight is 0. Give at least one entry a weight above 0.
dice-wants-order = r, !, k and >= come right after the dice, in that order, as in 4d6r1!kh3 or 10d6>=4.
dice-explodes-forever = a die of one face would explode forever. Give it more faces, or remove the !.
dice-too-many-rolled-again = adding { $count } dice that reroll or explode would take too long. Throw fewer.
dice-range-backwards = a range has its smaller number first. Write { $range }.
dice-too-many-terms = there are more than { $most } terms, brackets and factors. Join like terms, as 3d6 for d6+d6+d6.
dice-too-many-dice = { $count } dice are too many for one term. Throw at most { $most }.
dice-too-great = these dice can come to more than { $most }. Use smaller numbers.
dice-too-wide = the least and the greatest sum lie more than { $most } apart. Use fewer or smaller dice, or one range such as 1000..2000.
dice-too-wide-to-multiply = a roll of more than { $most } values cannot be multiplied or divided. Write the range that results, such as 1000..2000.
dice-too-slow-to-add = two of these terms have so many different chances that adding them would take too long. Use fewer or smaller dice, or join like terms, as 3d6 for d6+2d6.
dice-keeps-too-many = keeping { $kept } dice of { $faces } faces would take too long to work out. Keep at most { $most }, or use dice with fewer faces.
dice-keeps-too-many-faces = choosing among dice of { $faces } faces would take too long to work out. Use dice with fewer faces.
dice-read-as-range = { $number }-{ $number } is read as a range, which always rolls { $number }. For no damage, write 0.
dice-read-as-subtraction = { $text } is read as a subtraction, since more follows it. For a range, write ({ $text }).
