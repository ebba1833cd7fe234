## Refusals

model-unknown = There is no model “{ $name }”. { $remedy }
model-not-as-declared = The { $model } model uses “{ $name }” in a way that it does not declare. This is a fault in Oddsmith; please report it.
model-panicked = Oddsmith failed inside the { $model } model. Your work is safe; please report this with the inputs.
input-unknown = The { $model } model has no input “{ $name }”. { $remedy }
input-refused = { $title } ({ $name }): { $cause }
input-of-side = { $side } · { $label }
input-empty = it is empty. Give it a value.
input-out-of-range = { $value } is out of range. Use { $least } to { $most }.
input-forgot-percent = { $value } is out of range. Use { $least } to { $most }. Did you mean { $meant }%?
input-not-whole = { $value } is not a whole number. Use { $low } or { $high }.
input-not-number = “{ $text }” is not a number. Write it like 3, 2.5 or 35%.
input-not-switch = “{ $text }” is neither on nor off. Write true or false.
input-not-choice = “{ $text }” is not one of its choices: { $choices }.
pick-unknown = “{ $name }” cannot be picked here. { $remedy }
pick-clash = { $first } and { $second } rule each other out. Keep one.
pick-needs = { $name } applies only with one of: { $needs }. Add one, or remove it.

## Shared by several models

side-attacker = Attacker
side-defender = Defender
label-hp = Hit points
help-hp = How much damage the unit can take before it dies.
view-outcomes = Outcomes
view-hp_lost = HP lost
view-table = Table
view-how = How it works
output-mean_hp_lost = HP lost
output-hp_lost = HP lost
axis-hp_lost = HP lost
how-equals = { $left } = { $right }

## Civilization III

label-attack = Attack
help-attack = The attacker's strength, before bonuses.
label-defense = Defense
help-defense = The defender's strength, before bonuses.
label-bonus = Bonus
help-bonus = Added to the strength as a percentage. Bonuses add up: hills and fortified make 75%.
label-die = Die
help-die = Use the exact ratio of strengths, or round the defender's chance down to 1024ths as Civilization III does.
choice-exact = Exact
choice-civ3 = Civilization III
picker-bonuses = Pick bonuses
picker-experience = Pick experience
picker-presets = Pick a preset
pick-flat = Flat land or water
pick-marsh = Marsh
pick-forest = Forest or jungle
pick-hills = Hills
pick-volcano = Volcano
pick-mountains = Mountains
pick-fortified = Fortified
pick-river = Across a river
pick-radar = Radar tower
pick-town = Town
pick-city = City
pick-metropolis = Metropolis
pick-fortress = Fortress
pick-barricade = Barricade
pick-walls = Walls (towns only)
pick-civil_defense = Civil Defense
pick-conscript = Conscript
pick-regular = Regular
pick-veteran = Veteran
pick-elite = Elite
pick-improvement = Tile improvement, building or citizen
both-strengths-zero = it and the defense are both 0, so neither side can win. Raise one of them.
how-bonuses = Bonuses raise each side's strength.
how-round = The attacker wins each round with its share of the two strengths.
how-game-die = The game rounds the defender's share of the strengths down to 1024ths, and keeps it between 1 and 1023.
how-forum-beside = The forum's figure: { $forum }. The true value: { $truth }.

## duel

model-duel = Duel
model-duel-about = Two units fight round by round until one dies, as in Civilization III.
label-firepower = Firepower
help-firepower = The HP that the other unit loses when this one wins a round.
output-win = Attacker wins
output-loss = Defender wins
output-round_chance = Each round
output-mean_attacker_hp_lost = Attacker loses
output-mean_defender_hp_lost = Defender loses
output-mean_rounds = Mean rounds
output-forum_mean = The forum's mean
output-attacker_hp_lost = HP that the attacker loses
output-defender_hp_lost = HP that the defender loses
output-rounds = Rounds fought
axis-attacker_hp_lost = HP lost
axis-defender_hp_lost = HP lost
axis-rounds = Rounds
axis-hp-left = HP left to the unit that holds the field
view-rounds = Rounds
chart-endings = How the fight ends
ending-win = Attacker wins
ending-loss = Defender wins
column-attacker-hp = Attacker HP
column-defender-hp = Defender HP
column-orderings = Orderings
duel-sentence = Attack { $attack } with { $attacker_hp } HP beats defense { $defense } with { $defender_hp } HP { $chance } of the time.
duel-forum-range = The forum gives its figure only for up to 10 HP a side, at firepower 1.
how-duel = The attacker must win { $wins } { $wins ->
    [one] round
   *[other] rounds
} before it loses { $losses }. It wins the last round, and its z lost rounds may come in any order before that.
how-duel-forum = The forum's “mean” averages the chances of the winning endings, where the chance to win is their sum.

## retreat

model-retreat = Retreat
model-retreat-about = A duel from which a fast unit may withdraw on its last HP.
label-fast = Fast unit
help-fast = Which unit has more than one move. Only a fast unit facing a slow one can retreat.
choice-attacker = Attacker
choice-defender = Defender
choice-both = Both
choice-neither = Neither
label-retreat_bonus = Retreat
help-retreat_bonus = A plain number from experience. It helps this unit to escape, and hinders the other's escape.
label-blocked = Blocked
help-blocked = The fast unit is in a city or colony, or has no tile to fall back to.
output-retreat = Fast unit retreats
output-forum_estimate = The forum's estimate
ending-attacker-retreats = Attacker retreats
ending-defender-retreats = Defender retreats
retreat-sentence = Attack { $attack } with { $attacker_hp } HP against defense { $defense } with { $defender_hp } HP ends in a retreat { $retreat } of the time, and in a win { $win }.
retreat-both-fast = No retreat: both units are fast.
retreat-neither-fast = No retreat: neither unit is fast.
retreat-blocked = No retreat: the fast unit is blocked.
retreat-started-on-one = No retreat: the fast unit starts on 1 HP.
retreat-other-on-one = No retreat: the slow unit is on 1 HP, so the fast one fights on.
retreat-forum-range = The forum gives its figure only for one fast unit and 3 to 5 HP a side.
how-retreat-roll = The fast unit rolls once to escape, when a lost round leaves it on 1 HP and the other has more.
how-retreat = It comes to that roll after winning v rounds, in any order among those that it lost.
how-retreat-forum = The forum's estimate is a rule of thumb that adds a term for each HP, and does not follow the rounds.

## bombard

model-bombard = Bombard
model-bombard-about = Artillery or aircraft fire a volley; each shot that hits takes 1 HP.
side-guns = Guns
side-target = Target
label-bombard = Bombard
help-bombard = The strength of each shot.
label-rof = Rate of fire
help-rof = The shots that each gun fires in a volley.
label-guns = Guns
help-guns = How many guns fire.
label-lethal = Lethal
help-lethal = Lethal fire can kill. Other fire leaves the target on at least 1 HP.
output-any_hit = At least one hit
output-shot_chance = Each shot
output-kill = Target dies
output-forum_variance = The forum's variance
output-hits = Shots that hit
axis-hits = Hits
view-hits = Hits
bombard-sentence = { $shots } { $shots ->
    [one] shot
   *[other] shots
} of strength { $bombard } at defense { $defense } with { $hp } HP: at least one hit { $chance } of the time, and { $lost } lost on average.
bombard-not-lethal = not lethal
bombard-too-many-shots = guns × rate of fire is { $shots } shots, and the limit is { $most }. Lower one of them.
bombard-forum-range = The forum gives its figure only for up to 10 shots.
how-shot = Each shot hits with its share of the two strengths.
how-hits = The shots are independent, so i of the { $shots } hit with this chance.
how-any-hit = At least one hits unless they all miss.
how-bombard-forum-mean = The forum's “mean” averages the chances of the hit counts, where the true mean averages the counts themselves.
how-bombard-forum-variance = Its “variance” likewise measures how the chances spread, not how the hit counts do.

## kill

model-kill = Kill
model-kill-about = The chance that a number of hits kills a monster, and how many hits it takes.
label-max_hit = Highest hit
help-max_hit = The most that one hit rolls. Every whole number from the lowest hit to this is equally likely.
label-min_hit = Lowest hit
help-min_hit = The least that one hit rolls.
label-hits = Hits
help-hits = How many times the monster is struck.
output-chance = Kill chance
output-survive = Survives
output-mean_hits = Hits to kill
output-hits_50 = Hits for 50%
output-hits_90 = Hits for 90%
output-hits_99 = Hits for 99%
output-total_damage = Total damage, overkill included
output-hits_to_kill = The hit that kills
axis-total_damage = Damage
axis-hits_to_kill = Hits
view-total_damage = Total damage
view-hits_to_kill = Hits to kill
view-map = Hits × HP
chart-kill-map = Kill chance by hits and HP
kill-sentence = { $hits } { $hits ->
    [one] hit
   *[other] hits
} of { $damage } will kill a monster with { $hp } HP { $chance } of the time.
kill-sequences = kills in { $kills } of { $all } sequences
kill-no-damage = no hit deals damage
kill-min-above-max = { $least } is above the highest hit, { $most }. Lower it, or raise the highest hit.
how-kill-roll = A hit rolls its damage. A miss deals 0, a critical hit is multiplied and floored or rolls again, and then armor comes off.
how-kill-table = The chance P(k, n) that k hits total n follows from the totals after one hit fewer.
how-kill-chance = The monster dies when the total reaches its HP.
how-kill-count = All sequences of rolls are equally likely, so the chance is also a count.
pick-none = it has nothing to pick from. Give it a value.
result-unknown = The { $model } model has no result “{ $name }”. { $remedy }
distribution-unknown = The { $model } model has no distribution “{ $name }”. { $remedy }
distributions-none = The { $model } model has no distributions, so it has no percentiles or tails. Ask for one of its results alone.
distribution-not-given = These inputs give no distribution of “{ $name }”. Its tab in the panel says why.
figure-title = { $distribution }, { $statistic }
statistic-mean = mean
statistic-sd = standard deviation
statistic-median = median
statistic-percentile = percentile { $percent }
statistic-tail = chance of { $comparison }
statistic-unreadable = “{ $text }” cannot be taken from a distribution. Write mean, sd, median, a percentile such as p90, or a comparison such as >=10.
statistic-too-far-out = This lies further out than the distribution is known. Ask for something less rare.

## Tables as inputs

input-not-table = it takes a range with a header row, such as =Units!A1:D9.
table-unknown = The { $model } model has no table “{ $name }”. { $remedy }
table-no-rows = the table has no rows under its header. Add one.
table-too-many-rows = the table has { $rows } rows, and the limit is { $most }. Use fewer.
table-row = row { $row }
table-cell-refused = { $place } ({ $name }, { $column }): { $cause }
table-repeated-name = another row has this name. Rename one.
table-group-disagrees = it is { $value } here, but { $other } in { $place } ({ $name }), and the two rows share one value. Make them the same, or leave one blank.

## Shared by the budgets

reconstructed = † { $text } (Reconstructed: the essay's own formula is lost.)
side-a = Side A
side-b = Side B
tie = tie
constant-dps = Constant DPS
chart-hp-over-time = HP over time
view-hp_over_time = HP over time
label-base_dps = Base DPS
label-base_hp = Base HP
label-crowd = Crowd rule
help-crowd = How a side of several units fires: all that still stand, one at a time, or each by its share of HP (Lanchester).
choice-focus = Focus fire
choice-linear = Linear
choice-square = Square
output-name = Name
output-dps = DPS
output-hp = HP
output-power = Power
output-cost = Cost
output-seconds = Seconds
output-flag = Flag
output-opponent = Opponent
output-hp_left = Winner's HP left
output-beats = Beats
output-which_beats = Which beats (and that beats the first)
table-cycles = Counter cycles

## classes

model-classes = Classes
model-classes-about = Give classes their damage offsets, and see fight lengths and how far shared gear drags them.
label-classes = Classes
help-classes = A table of name, offset, weapon and armor, and optionally physical_share and physical_reduction.
help-classes-base_hp = The HP of a class of offset 1.
help-classes-base_dps = The damage per second of a class of offset 1.
label-level_weight = Level weight
help-level_weight = How much of a class's stats come from its level. The three weights are scaled to sum to 1.
label-weapon_weight = Weapon weight
help-weapon_weight = How much of a class's stats come from its weapon.
label-armor_weight = Armor weight
help-armor_weight = How much of a class's stats come from its armor.
label-modules = Modules
help-modules = A table of name, damage_weight and hp_weight, in place of the three weights. One row is the level, and each other names a column of gear in the table of classes, such as trinket.
label-min_seconds = Shortest fight
help-min_seconds = Fights of fewer seconds are flagged.
label-max_seconds = Longest fight
help-max_seconds = Fights of more seconds are flagged.
label-first = Pair: first
help-first = One class of the pair whose HP is drawn over time.
label-second = Pair: second
help-second = The other class of that pair.
output-standard_seconds = Standard fight
output-shortest_seconds = Shortest fight
output-longest_seconds = Longest fight
output-largest_drift = Largest drift
output-largest_hp_drift = Largest HP drift
output-module = Module
output-least_offset = Least offset that fits
output-most_offset = Greatest offset that fits
output-damage_offset = Damage offset
output-hp_offset = HP offset
output-damage_drift = Damage drift
output-hp_drift = HP drift
output-level_offset = Level offset to cancel
output-level_hp_offset = The same for HP
output-shared_by = Classes
output-winner = Winner
output-intended_seconds = Intended seconds
table-classes = Each class, with its gear
table-weapons = What each weapon type gives
table-armors = What each armor type gives
table-other_gear = What each type of other gear gives
table-fights = Who beats whom, in how long
view-fight_times = Fight times
view-offsets = Offsets
view-classes = Classes
view-gear = Gear
view-fights = Who wins
view-pair = Pair
axis-class = Class
chart-fight-times = Seconds that each pair fights, as intended (outlined: out of bounds)
chart-offsets = Intended and actual offsets
classes-intended = Intended
classes-actual = With shared gear
too-brief = too brief
too-long = too long
classes-sentence = { $count } { $count ->
    [one] class
   *[other] classes
} around { $hp } HP and { $dps } DPS fight from { $shortest } to { $longest }.
classes-outside = { $count } { $count ->
    [one] fight lies
   *[other] fights lie
} outside { $least } to { $most } s: { $pairs }. Offsets from { $low } to { $high } would all fit.
classes-no-weight = the three weights sum to 0. Raise one of them.
classes-no-module-weight = the weights for damage, or those for HP, sum to 0. Raise one in each column.
classes-unknown-module = it is neither the level nor a column of the table of classes. { $remedy }
classes-level = level
classes-min-above-max = { $least } is above the longest fight, { $most }. Lower it.
classes-no-minimum = With no shortest fight, no offset is too great.
classes-cannot-cancel = Level carries too little weight to cancel this drift.
how-classes-standard = HP falls at the other side's damage per second, which sets the standard fight.
how-classes-offset = An offset trades HP for damage, so classes of offsets α and β die at the same moment.
how-classes-gear = Gear is shared, so it gives the median offset of the classes that use it.
how-classes-blend = actual = { $level } × { $own }
how-classes-blend-gear = { $sum } + { $weight } × median of { $gear }
how-classes-gear-hp = For HP it gives the median of 1 / α.
how-classes-cancel = Level is the class's own, so it can make up for the gear.
how-classes-cancel-formula = level offset = (α − what gear gives) / { $level }

## skills

model-skills = Skills
model-skills-about = The damage that each of a class's skills may deal, for its cooldown and the global cooldown.
label-skills = Skills
help-skills = A table of name, kind (weapon, instant, dot, next_swing, cast or channel) and seconds, and optionally targets, class, class_dps and weapon_dps.
label-class_dps = Class DPS
help-class_dps = All the damage per second that the class may deal.
label-weapon_dps = Weapon DPS
help-weapon_dps = The part of it that plain weapon swings deal.
label-shown_class = Class shown
help-shown_class = The class whose results, skills and charts are shown. With none chosen, the tables list every class and the charts draw the first.
label-gcd = Global cooldown
help-gcd = The seconds after one instant or dot before the next can be used.
label-fight_seconds = Fight length
help-fight_seconds = The seconds that a standard fight lasts.
label-gamma_from = Correction from
help-gamma_from = Take γ as given, from a point such as 59% at 25 s (under More inputs), or from the fight's length.
choice-gamma = γ
choice-point = A point
choice-fight = The fight's length
label-gamma = γ
help-gamma = How fast the correction grows with a skill's seconds.
label-point_correction = Point: share left
help-point_correction = What the correction leaves at the point. It never falls under 55.2%.
label-point_seconds = Point: seconds
help-point_seconds = The cooldown at that point.
choice-weapon = Weapon
choice-instant = Instant
choice-dot = Damage over time
choice-next_swing = Next swing
choice-cast = Cast
choice-channel = Channel
output-gcd_factor = Left after GCD
output-share_dps = DPS a skill
output-largest_hit = Largest hit
output-peak_seconds = Held after
output-gamma_used = γ in use
output-damage_after_gcd = Damage to ship
output-flat_damage = Flat damage
output-correction = Correction
output-damage = Corrected
output-dps_after_gcd = DPS after GCD
output-health_share = Of a health bar
output-total_on_targets = On all targets
table-skills = What each skill may deal
output-class = Class
output-class_dps = Class DPS
output-weapon_dps = Weapon DPS
output-largest_skill = Its skill
table-skills-classes = Each class's budget
chart-class-dps = Where each class's DPS goes
chart-class-bursts = Each class's largest hit
view-skills = Skills
view-damage = Before and after
view-correction = Correction
view-bursts = Bursts
axis-skill = Skill
chart-skill-damage = Damage of one use, before and after
chart-corrections = The correction by a skill's seconds
skills-curve-cut = Cooldowns and swings
skills-curve-raised = Casts and channels
skills-rotation = Weapon and skills
skills-of-health-bar = of a health bar: { $name }
skills-sentence = Of { $class } DPS the weapon takes { $weapon } and each skill { $share }; in a fight of { $fight }, the global cooldown leaves { $factor } of that.
skills-sentence-of-classes = { $classes } classes have { $skills } skills. Their largest hits take from { $least } of a health bar ({ $weakest }) to { $most } ({ $strongest }).
skills-in-each-class = { $value } in each class
skills-by-class = By class: { $least }–{ $most }
skills-only-class = The class
skills-no-such-class = the table has no class “{ $name }”. { $remedy }
skills-class-from-above = These skills have no class, so each was taken for the class above it: { $names }.
skills-dps-from-input = These classes have no { $column }, so they take the input's { $value }: { $classes }.
skills-weapon-too-strong = { $weapon } is more than the class's { $class } DPS. Lower it, or raise the class's.
skills-too-much-gcd = { $count } instants and dots wait { $waiting } s of global cooldown in a fight of { $fight } s. Shorten it, or use fewer skills.
skills-surplus-unused = No skill takes the { $surplus } DPS that the weapon leaves. Add an instant, dot or next_swing skill.
skills-held = Past { $seconds } the correction is held, so that a longer cooldown never hits for less: { $names }.
how-skills-share = What the weapon leaves is shared equally by the instant, dot and next-swing skills. A skill also gets the DPS of what it blocks.
how-skills-cut = A skill that hits first and waits afterwards is ahead of the constant-DPS line, so its damage is cut.
how-skills-raised = A cast or channel waits first, so its damage is raised by the inverse.
how-skills-gcd = Every instant and dot but the first waits a global cooldown, which is lost from the fight.
how-skills-gamma = The correction keeps its shape when the fight is longer or shorter.

## elixir

model-elixir = Cost curve for cards
model-elixir-about = How a card's stats should grow with its elixir cost, and where a dear card is not worth its price.
help-elixir-base_dps = The damage per second of a card of cost 1.
help-elixir-base_hp = The HP of a card of cost 1.
label-max_cost = Highest cost
help-max_cost = The cost of the dearest card.
label-max_ratio = DPS ratio
help-max_ratio = The dearest card's DPS over that of cost 1.
label-hp_ratio = HP ratio
help-hp_ratio = The same for HP. Left empty, it is the DPS ratio.
label-law = Law
help-law = The shape of the curve from cost 1 to the highest.
choice-log = Logarithm
choice-log_slope = Logarithmic slope
choice-power = Power
output-weakest_margin = Weakest margin
output-alpha = α for DPS
output-hp_alpha = α for HP
output-failing_costs = Costs that fail
output-power_per_elixir = Power per elixir
output-over_cheapest = Over cost-1 cards
output-over_one_cheaper = Over one cheaper
table-costs = Stats by cost
view-laws = Laws
view-costs = Costs
chart-laws = The three laws (solid: the chosen one)
chart-damage-by-cost = Total damage by cost and time
elixir-at-cost = at cost { $cost }
elixir-flag = Not worth its price
elixir-sentence = From { $base } DPS at cost 1 to { $top } at cost { $cost }, { $count } { $count ->
    [one] cost fails
   *[other] costs fail
} to beat the same elixir in cheaper cards.
elixir-failing = A card does not beat its price in cheaper cards at these costs: { $costs }. Raise a ratio, or choose another law.
how-elixir-log = Each further elixir W adds α / W to the rate of damage, so DPS grows with its logarithm.
how-elixir-log-slope = The slope of DPS over cost W is α ln W.
how-elixir-power = DPS is a power of the cost W, which fits real card tables best.
how-elixir-margin = Power is HP × DPS, and m cheaper cards have w(m) times the power of one. The margin is the dear card's power over theirs.

## trade

model-trade = Card trade
model-trade-about = One card against another: who wins, with how much left, and the elixir gained.
label-cost = Cost
help-cost = The elixir that buys all the card's units.
label-dps = DPS
help-dps = The damage per second of one unit.
label-count = Units
help-count = How many units the card brings.
label-counter = A's counter
help-counter = A factor on side A's power, for a card that is meant to counter B. 1.4 is usual.
label-equal_elixir = Equal elixir
help-equal_elixir = B gets as many cards as A's cost buys, fractions included.
label-physical_reduction = Reduction
help-physical_reduction = The share of physical damage that this side's armor stops. Magic goes through.
label-physical_share = Physical
help-physical_share = The share of this side's damage that is physical.
label-building = Building
help-building = A building takes less from swarms, by the swarm factor.
label-swarm_factor = Swarm factor
help-swarm_factor = The share of its damage that a card of several units deals to a building.
output-elixir_gain = Elixir gained by A
output-power_ratio = Power, A over B
output-damage_factor = Factor on damage
output-hp_factor = Factor on HP
table-counter = Two ways to give A its counter
view-counter = Counter
trade-damage-alone = Damage alone
trade-split = Split evenly
trade-sentence = { $winner } for { $cost } elixir beats { $loser } for { $other } with { $left } of its HP left, and gains { $gain } elixir.
trade-even = Side A for { $a } elixir and side B for { $b } are even: nothing is left.
trade-too-many-units = equal elixir buys { $units } units, and the limit is { $most }. Raise this cost.
how-trade-crowd = The crowd rule says what m units are worth against one.
how-trade-power = A side's power is HP × DPS × w(units), its DPS after counter and armor.
how-trade-left = Both powers fall equally fast, so the winner keeps the difference: m units.
how-trade-gain = What is left of the winner is elixir that the loser must answer.

## Blows

how-kill-blow = { $damage }; misses { $miss }; × { $multiplier } on { $crit } of hits; less { $armor }. Mean: { $mean }
how-kill-blow-thrown = { $damage }; misses { $miss }; the dice { $multiplier } times on { $crit } of hits; less { $armor }. Mean: { $mean }
label-damage = Damage
help-damage = Dice such as 2d6+3, 4d6kh3, 10..20 or {"{"}87,88,90{"}"}, or a range of cells with one roll in each.
help-kill-damage = Used in place of the lowest and highest hit: dice such as 2d6+3, 4d6kh3 or {"{"}87,88,90{"}"}, or a range of cells with one roll in each.
label-hit_chance = Hit chance
help-hit_chance = The chance that a blow lands at all.
label-crit_chance = Crit chance
help-crit_chance = The chance that a blow that lands is critical.
label-crit_multiplier = Crit factor
help-crit_multiplier = A critical hit is the roll times this, rounded down.
label-crit_dice = Crits roll again
help-crit_dice = A critical hit throws the dice as many times as its factor, and adds the bonus once: 2d6+3 becomes 4d6+3.
strike-throws-not-whole = a critical hit that rolls again throws the dice a whole number of times. Write 1 to { $most }.
label-armor = Armor
help-armor = Taken off each blow that this unit receives, down to 0.
label-interval = Interval
help-interval = The seconds from one blow to the next.
strike-too-large = a critical hit would pass the limit of { $most }. Lower it, or the damage.
output-mean_seconds = Mean time
output-mean_damage = Mean damage a hit
output-one_hit = Damage of one hit
output-seconds_to_kill = Time to kill
output-hits_needed = Hits
output-damage_needed = Roll needed
output-over_lowest = Over the lowest roll
output-over_mean = Over the mean roll
axis-one_hit = Damage
axis-seconds_to_kill = Seconds
view-one_hit = One hit
table-breakpoints = Breakpoints: the roll with which this many ordinary hits kill
kill-no-interval = Give an interval to get times.
kill-in-seconds = on average, in { $seconds }
kill-listed-damage = the listed damage

## exchange

model-exchange = Exchange
model-exchange-about = Two fighters, each with its own damage dice and attack speed.
label-delay = Delay
help-delay = The seconds before this side's first blow.
label-duration = Duration
help-duration = The seconds after which the fight is called off.
output-exchange-win = A wins
output-exchange-loss = B wins
output-draw = Both die
output-timeout = Time runs out
output-dps_seconds = Time by constant DPS
output-exchange-seconds = When the fight ends
output-a_hp_lost = HP that A loses
output-b_hp_lost = HP that B loses
axis-seconds = Seconds
axis-a_hp_lost = HP lost
axis-b_hp_lost = HP lost
view-seconds = Time
chart-exchange-hp = HP if the other strikes on: median, 5–95% band, and constant DPS (dashed)
exchange-fighter = { $hp } HP, { $damage } every { $seconds } s
exchange-sentence = A ({ $a }) beats B ({ $b }) { $chance } of the time.
exchange-by-dps = constant DPS says { $seconds }
exchange-dps-is-wrong = Constant DPS favours { $side }, but with whole blows the other wins more often.
exchange-never-ends = The fight never ends: neither side deals any damage.
exchange-times-out = Time runs out with both alive { $chance } of the time.
exchange-too-many-blows = that makes { $blows } blows, and the limit is { $most }. Lengthen it, or shorten the duration.
how-exchange = Each side's time to kill, T₁ and T₂, does not depend on the other's. A wins when its time comes first.
how-exchange-dps = Constant DPS spreads each blow over its interval, and so misses the first blow's head start, overkill and luck.
how-exchange-beside = { $left } gives { $estimate }. The true mean: { $truth }.

## antiair

model-antiair = Anti-air
model-antiair-about = Aircraft over flak, as in Civilization III.
side-aircraft = Aircraft
label-strength = Strength
help-strength = The anti-air strength of each gun.
label-aircraft_level = Level
help-aircraft_level = From 1 for a conscript to 4 for an elite.
label-aircraft = Aircraft
help-aircraft = How many aircraft fly over.
output-shot_down = One is shot down
output-mean_aircraft_lost = Mean aircraft lost
output-aircraft_lost = Aircraft lost
axis-aircraft_lost = Aircraft
view-aircraft_lost = Losses
antiair-only-four = only four guns fire
antiair-sentence = Under { $guns } { $guns ->
    [one] gun
   *[other] guns
} of strength { $strength }, an aircraft of defense { $defense } is shot down { $chance } of the time.
how-antiair-shot = Each gun kills outright with this chance. Trials confirm it for regular aircraft; the level's part rests on one disassembly of the game.
how-antiair-guns = At most four guns fire at each aircraft, which lives if all miss.

## battle

model-battle = Battle
model-battle-about = A stack against a stack, with bombardment and retreat.
label-attackers = Attackers
help-attackers = A table of name, count, attack and hp, and as needed moves, bombard, rof, lethal, retreat_bonus and cost.
label-defenders = Defenders
help-defenders = A table of name, count, defense and hp, and as needed moves, retreat_bonus and cost.
label-goal = Chance wanted
help-goal = The chance to win that the searches aim for.
label-unit = Unit to count
help-unit = The unit of which “How many do I need?” finds the number.
help-battle-hp = The HP of units whose table has none, before any hp_bonus.
output-mean_attackers_lost = Attackers lost
output-mean_defenders_lost = Defenders lost
output-mean_attacker_cost_lost = Attacker's cost lost
output-mean_defender_cost_lost = Defender's cost lost
output-attackers_lost = Attackers lost
output-defenders_lost = Defenders lost
axis-attackers_lost = Units
axis-defenders_lost = Units
view-progress = Attack by attack
view-losses = Losses
chart-battle-progress = Chance to have won after each attacker
action-how_many = How many do I need?
action-cheapest = Cheapest force
action-best_order = Best order
action-runners-up = Runners-up
action-take = Use this
list-item = - { $text }
battle-squad = { $count } × { $name }
battle-nobody = Nobody
battle-sentence = { $attackers } against { $defenders } { $defenders ->
    [one] defender
   *[other] defenders
} with a bonus of { $bonus } win { $chance } of the time.
battle-defender-loses = the defender loses { $cost }
battle-no-costs = The table has no cost column.
battle-cannot-attack = this unit has neither attack nor bombard. Give it one, or set its count to 0.
battle-too-many-units = that is { $units } units, and the limit is { $most }. Use fewer.
battle-too-many-states = This battle can go too many ways; the limit is { $most } states. Use fewer defenders or less HP, or put equal defenders in adjacent rows.
battle-needs-costs = the cheapest force needs a cost above 0 for each unit. Give these one, or remove them: { $names }.
battle-too-many-rows = the cheapest force is chosen from at most { $most } kinds of unit, and the table has { $rows }. Keep only those that the attacker can build.
battle-how-many = { $count } × { $name } beside the others win { $chance } of the time; one fewer falls short.
battle-out-of-reach = No number of { $name } reaches that chance; the most that a side holds win { $chance } of the time.
battle-no-force = No mix of these units was found that reaches that chance.
battle-cheapest = { $force } costs { $cost } and wins { $chance } of the time.
battle-runner-up = { $force } costs { $cost }, wins { $chance }
battle-best-order = The best order of the rows is { $order }: it wins { $chance } of the time, against { $before } now.
how-battle-order = Artillery fires first; then each unit attacks once, in row order.
how-battle-defender = The defender with the highest defense × HP left meets each attack, as in a duel. Wounds carry over.
how-battle-states = Every state of the defenders' HP is followed with its chance. The attacker wins in the one with none left.
how-battle-result = { $states } { $states ->
    [one] state
   *[other] states
} at the end; that one has { $chance }.

## Whole rosters

label-units = Units
rows-skipped = { $count } { $count ->
    [one] row is
   *[other] rows are
} left out, each for a reason given beside the table: { $names }.
table-skipped = Rows left out
output-reason = Reason
model-cost_curve = Cost curve of a roster
model-cost_curve-about = The power that a cost usually buys, and which units are too cheap or too dear.
help-cost_curve-units = A table of name, cost and power.
output-exponent = Exponent
output-scale = Power at cost 1
output-r_squared = Fit (R²)
output-ratio = Over the curve
output-fair_cost = Fair cost
table-units = Each unit against the curve
view-curve = Curve
view-units = Units
chart-cost-curve = Power by cost
curve-line = The curve
curve-cheap = Cheap for its power
curve-dear = Dear for its power
curve-sentence = Power is about { $scale } × cost^{ $exponent }; { $best } is the best buy, and { $worst } the worst.
curve-needs-two-costs = a curve needs usable rows of at least two different costs. Add some.
curve-equal-powers = All units have the same power, so there is nothing to fit.
curve-no-fair-cost = Power does not rise with cost, so no cost is the fair one.
how-curve = The line that fits best, by least squares, through the logarithms of cost and power.
how-curve-formula = power = { $scale } × cost^{ $exponent }
model-equilibrium = Equilibrium
model-equilibrium-about = The mix of choices that no opponent can exploit, and the choices never worth making.
label-payoffs = Payoffs
help-payoffs = A table of names, then a column for each opposing choice with what the row gains against it.
output-value = Value of the game
output-choices_used = Choices in the mix
output-choices_dominated = Dominated choices
output-share = Share
output-dominated_by = Never better than
table-mix = The best mix; a share of 0 is never worth choosing
view-mix = Best mix
chart-mix = The mix that cannot be exploited
equilibrium-sentence = The best mix uses { $used } of { $count } choices, and gains { $value } against the best reply.
equilibrium-no-columns = the table has only names. Add a column for each opposing choice.
equilibrium-unsolved = No mix was found that stands up to every reply. Round the payoffs, or remove choices that nearly repeat.
how-equilibrium = A linear program finds the mix whose worst case is best. It is then checked against every reply.
how-equilibrium-formula = max min Σ share × payoff
model-matchups = Matchups
model-matchups-about = Every unit of a roster against every other, with a ranking and the best mix.
help-matchups-units = A table of units, with a column for each stat of the fight that differs between them.
label-fight = Fight
help-fight = The model of each fight, which on the command line may be a .rules file. Its inputs below stand in for columns that the table lacks.
choice-duel = Duel
choice-exchange = Exchange
choice-trade = Card trade
label-order = Sort by
help-order = The order of the map's rows and columns.
choice-ranking = Ranking
choice-table = The table
choice-name = Name
label-use_costs = By cost
help-use_costs = Rank by the cost destroyed and lost, not by wins alone. It needs a cost column.
label-modifiers = Modifiers
help-modifiers = A table of attacker and defender tags, a stat, and what to add or multiply it by.
output-spread = Spread of scores
output-best_score = Best score
output-worst_score = Worst score
output-units_fighting = Units
output-rank = Rank
output-score = Score
table-ranking = The mean payoff against all units
view-matrix = Matrix
view-ranking = Ranking
chart-matchups = Each row against each column; click one to open it
matchups-sentence = Of { $count } { $count ->
    [one] unit
   *[other] units
} in { $fight }, { $best } does best against the field and { $worst } worst.
matchups-cannot-modify = only numbers and dice can be modified. Choose another stat.
how-matchups = Each of a pair attacks half the time. A unit's score is its mean payoff against all, and the best mix is that game's equilibrium.
how-matchups-plain = payoff = its result attacking − the other's result attacking; halved for a trade
how-matchups-costs = payoff = (chance to win × the other's cost − chance to lose × own cost) / their mean cost
matchups-level = In { $fight }, no unit of the { $count } does better overall than another.
matchups-under-way = { $done } of { $count } fights are worked out so far.
input-too-large = “{ $text }” is larger than any number that can be held. Write a smaller one.
