## Charts and cards

chart-menu = Numbers behind “{ $title }”
chart-show-numbers = Show as a table
chart-copy-numbers = Copy the numbers
chart-never = It never happens.
chart-empty = There is nothing to draw.
chart-mean = mean
chart-bar-width = { $count } values a bar
chart-bar-span = each bar is { $width } wide
chart-outside = { $chance } lies outside
chart-heat-scale = { $title }: faint is { $low }, full colour is { $high }
chart-bar-cut = last bar cut: { $chance }
axis-chance = Chance
reading-exactly = Exactly
reading-at-least = At least
reading-at-most = At most
reading-or-better = This or better for the attacker
reading-or-worse = This or worse for the attacker
chart-curve = As { $input } changes
axis-row = Row
chart-by = { $y } by { $x }
