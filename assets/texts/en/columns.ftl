## Stats that are only ever columns

label-name = Name
label-hp_bonus = HP bonus
label-moves = Moves
label-tags = Tags
label-offset = Offset
label-weapon = Weapon
label-kind = Kind
label-seconds = Seconds
label-targets = Targets
label-class = Class
label-damage_weight = Damage weight
label-hp_weight = HP weight
label-power = Power
label-attacker = Attacker tag
label-defender = Defender tag
label-stat = Stat
label-add = Add
label-multiply = Multiply

## What was assumed

columns-example = No table has been chosen, so this answer is for the example.
columns-defaulted = No column gives these stats, so they come from the inputs: { $list }. If a column does, choose it under Columns. On the command line, add --column STAT=HEADER.
columns-stat-value = { $label } ({ $name }) = { $value }
columns-unused = Columns not used: { $list }
columns-doubtful = The column “{ $header }” was taken for { $stat }. If it is something else, choose another column or none.
columns-percent-points = The column “{ $header }” was read as percentages: 50 there is 50%.
columns-fractions = In the column “{ $header }”, a number without a % sign was read as a fraction: 0.5 is 50%, and 1 is 100%. For one percent, write 1%.
columns-total-rows = Left out, as the sums or means of other rows: { $list }
columns-last-row = the last row
columns-missing = no column of the table gives “{ $name }”. Choose one under Columns (--column { $name }=HEADER), or add one with that header.
columns-misspelt = no column of the table gives “{ $name }”. Is “{ $near }” meant to be it? Then choose it under Columns (--column), or rename it.
columns-gone = the column “{ $header }” was chosen for { $stat }, but the table no longer has it. { $remedy }

## In the panel

columns-title = Columns
columns-of = Column for { $stat }
columns-automatic = Find it by its header
columns-none = No column
columns-from-input = the input below
columns-from-default = always { $value }
columns-from-nothing = no column
columns-overridden = from the column “{ $header }”
columns-for-blanks = only for blank cells of “{ $header }”
columns-take-in = Take in the columns beside the table
table-source = Choose the table
table-source-offer = Take it from:
table-source-example = A new sheet with the example
table-source-template = A new sheet from the template
columns-show = Columns…
columns-hide = Hide
group-all = All
force-name = name
force-count = count
force-search-help = Enter adds the first. “3 spear, archer” adds three and one.
force-none-found = No unit has that in its name.
force-no-roster = No sheet lists units. Import your table of units, or type a row under this force.
force-remove = Remove { $name }
force-row-kept = The count of { $name } is now 0. Its row stays, since the sheet comes from a file.
stat-value = { $stat } { $value }
matchups-timeouts = These units cannot finish a fight against themselves in the time allowed: { $list }. Check that their intervals are in seconds, or raise the duration.

## The words of the tables that a new panel starts with

sample-name = name
sample-count = count
sample-attack = attack
sample-defense = defense
sample-hp = hp
sample-moves = moves
sample-bombard = bombard
sample-rof = rof
sample-cost = cost
sample-power = power
sample-tags = tags
sample-kind = kind
sample-seconds = seconds
sample-targets = targets
sample-offset = offset
sample-weapon = weapon
sample-armor = armor
sample-physical_share = physical_share
sample-physical_reduction = physical_reduction
sample-attackers = attackers
sample-defenders = defenders
sample-instant = instant
sample-dot = dot
sample-next_swing = next_swing
sample-cast = cast
sample-dagger = dagger
sample-bow = bow
sample-staff = staff
sample-sword = sword
sample-leather = leather
sample-cloth = cloth
sample-mail = mail
sample-Catapult = Catapult
sample-Horseman = Horseman
sample-Swordsman = Swordsman
sample-Spearman = Spearman
sample-Warrior = Warrior
sample-Archer = Archer
sample-Knight = Knight
sample-Militia = Militia
sample-Pikeman = Pikeman
sample-Raider = Raider
sample-Golem = Golem
sample-Dragon = Dragon
sample-Spears = Spears
sample-Horse = Horse
sample-Bows = Bows
sample-Levy = Levy
sample-Axe = Axe
sample-Strike = Strike
sample-Execute = Execute
sample-Rend = Rend
sample-Cleave = Cleave
sample-Fireball = Fireball
sample-Rogue = Rogue
sample-Hunter = Hunter
sample-Druid = Druid
sample-Warlock = Warlock
sample-Priest = Priest
sample-Paladin = Paladin
