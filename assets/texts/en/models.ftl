## Refusals

model-unknown = There is no model “{ $name }”. { $remedy }
model-panicked = Oddsmith failed inside the { $model } model. Your work is safe; please report this with the inputs.
input-unknown = The { $model } model has no input “{ $name }”. { $remedy }
input-refused = { $title } ({ $name }): { $cause }
input-of-side = { $side } · { $label }
input-empty = it is empty. Give it a value.
input-out-of-range = { $value } is out of range. Use { $least } to { $most }.
input-forgot-percent = { $value } is outside { $least } to { $most }. Did you mean { $value }%?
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
kill-too-many-totals = these hits can add up in { $totals } ways, and the limit is { $most }. Use fewer hits or a narrower range.
kill-hits-approximate = The fight is so long that the hits to kill are approximate.
how-kill-roll = Each hit rolls every whole number in its range with the same chance.
how-kill-table = The chance P(k, n) that k hits total n follows from the totals after one hit fewer.
how-kill-chance = The monster dies when the total reaches its HP.
how-kill-count = All sequences of rolls are equally likely, so the chance is also a count.
pick-none = it has nothing to pick from. Give it a value.
result-unknown = The { $model } model has no result “{ $name }”. { $remedy }
