## The list of rules, and their commands

sidebar-rules = Your rules
sidebar-new-rules = + New rules…
menu-new-rules = New rules
menu-these-rules = This panel's rules
rules-name = Name of the rules
command-edit-rules = Edit rules
command-close-editor = Done
command-rename-rules = Rename rules…
command-duplicate-rules = Duplicate rules
command-delete-rules = Delete rules…
command-import-rules = Import rules…
command-export-rules = Export rules…
dialog-import-rules = Import rules
dialog-export-rules = Export the rules
dialog-rules-exist = The session already has rules called { $name }. Replace them? Their panels and formulas would then use the new ones.
dialog-delete-rules = Delete the rules { $name }? { $panels }{ $broken }
dialog-delete-rules-panels = These panels go with them: { $list }.{" "}
dialog-delete-rules-broken = These use them, and will show errors: { $list }.
button-delete = Delete
button-keep-both = Keep both
use-target = the target “{ $name }”
use-panel = the panel “{ $name }”
use-name = the name “{ $name }”
use-adjustable = a number that Tune may move
rules-rename-followed = “{ $from }” is taken to be renamed to “{ $to }”, so its values and formulas follow.
status-first-estimate = This is a first estimate. Calculating…
status-last-good = The dimmed answer is from before the mistake

## Starting points

starter-blank = Nearly blank
starter-rpg_fight = RPG fight with a damage formula
starter-status_effects = Poison, healing, shield and stun
starter-rotation = Rotation with cooldowns and buffs
starter-type_chart = Type chart with speed order
starter-party = Party against monsters
starter-armies = Armies whose fire falls with losses
starter-volley = Volley at models of several wounds
starter-pity = Pity with a 50/50
starter-upgrade = Upgrade that can drop
starter-drop_table = Drop table to collect
starter-deck = Drawing from a deck
starter-progression = Gold and levels by day
starter-name-blank = my_rules
starter-name-rpg_fight = rpg_fight
starter-name-status_effects = status_effects
starter-name-rotation = rotation
starter-name-type_chart = type_chart
starter-name-party = party
starter-name-armies = armies
starter-name-volley = volley
starter-name-pity = pity
starter-name-upgrade = upgrade
starter-name-drop_table = drop_table
starter-name-deck = deck
starter-name-progression = progression

## The editor

editor-name = Text of the rules
editor-play = Play one run
editor-reference = Reference
editor-completion-keys = Tab takes it. Esc closes the list.
editor-mistake = Line { $line }: { $problem }
editor-refused = { $why } Until then, this text is not in the session.
editor-counts = On the right: how often each line runs, on average over { $runs } runs.
editor-counts-left-out = { $counts } Runs left out, since they failed or went on too long: { $count }.
editor-counts-of-defaults = On the right: how often each line runs with the default inputs, on average over { $runs } runs.
editor-no-counts = How often each line runs shows on the right, once a run has been played to its end.
editor-line-count = Line { $line } runs { $times } on average, over { $runs } runs.
editor-line-never = Line { $line } runs { $times }. What shows 0× never ran in { $runs } runs: it is dead, or very rare.
editor-broken-uses = These use the rules, and now fail: { $places }.
editor-orphaned-settings = A panel had its own value or link for { $inputs }. That comes back with the input, but is not saved without it.
editor-own-values = The answer uses the panel's own value, not the text's, for: { $inputs }.
editor-use-defaults = Use the text's

## One run

run-title = Run { $number }
run-previous = Previous run
run-another = Another run
run-back = Back
run-next = Next step
run-slider = Step of the run
run-step = Step { $step } of { $count }. Up and Down step too.
run-results = It ends with { $results }.
run-not-counted = { $name } not counted
run-cut-short = The run is long, so only its first steps are listed.
run-unfinished = This run had not ended after 10 million operations.
run-needs-mending = Mend the mistake to play a run.
run-none = No run can be played yet. Any input that is refused is marked beside the answer.
run-row = Line { $line }: { $parts }
run-roll = { $dice } rolls { $value }
run-test-holds = the test holds
run-test-fails = the test fails
run-returns = returns { $value }
run-no-change = nothing changes

## The reference

reference-start = Write how one fight, pull or upgrade goes, from top to bottom: the inputs, then what happens, then the results. Click an example to put it in.
reference-section-inputs = Inputs
reference-section-steps = What happens
reference-section-rolls = Chance
reference-section-results = Results
reference-section-functions = Functions, as in Excel
reference-section-keys = Keys
reference-keys-list = Tab completes a word, or indents; Shift+Tab takes the indent back. Ctrl+/ turns lines into comments, which start with #. Ctrl+Z undoes. Esc leaves the text.
reference-code-number = input max_hp = 30 in 1..100 "Hero's HP"
reference-about-number = A slider. Its range and its label may be left out. An input never changes during a run.
reference-code-percent = input accuracy = 80%
reference-about-percent = A percentage. Write 1.5 for any number, or true for a switch.
reference-code-dice = input weapon = 2d6+3
reference-about-dice = Dice, for roll(weapon). Also 10..20, 4d6kh3, 2d6r2, d6! and 10d6>=4.
reference-code-list = input party_hp = {"{"}30, 24, 18{"}"}
reference-about-list = A list, which can be linked to a range of cells.
reference-code-dice-list = input weapons = {"{"}1d8+4, 2d6, 3{"}"}
reference-about-dice-list = Each unit's own dice, for roll(weapons[i]).
reference-code-choice = input plan = "bold" in {"{"}"bold", "wary"{"}"}
reference-about-choice = A choice. Test it with plan = "bold".
reference-code-sides =
    input a_attack = 5
    input b_attack = 4
reference-about-sides = Pairs named a_… and b_… make two sides, for Swap, picking units and matchups. The first result then says whether a wins.
reference-code-set =
    hp = max_hp
    hp -= 5
reference-about-set = Sets a variable, and changes it. Also +=, *= and /=.
reference-code-if =
    if hp < 10 then
        hp += 8
    elseif chance(accuracy) then
        hp -= 2
    else
        hp -= 1
    end
reference-about-if = Does the first part whose test holds. The elseif and else parts may be left out.
reference-code-while =
    while hp > 20 do
        hp -= d4
    end
reference-about-while = Repeats while the test holds. break leaves the loop.
reference-code-for =
    for i = 1, 3 do
        hp -= i
    end
reference-about-for = Repeats for each number, with both ends.
reference-code-function =
    function damage(attack, armor)
        return max(1, attack - armor)
    end
reference-about-function = A formula of your own. It sees its arguments and the inputs, and may roll.
reference-code-entry =
    party = party_hp
    party[2] -= 5
reference-about-entry = Copies a list, and changes one entry. Lists count from 1.
reference-code-operators = is_safe = hp >= 10 and not (plan = "bold")
reference-about-operators = Operators are Excel's: + - * / ^ % = <> < <= > >=, with and, or and not.
reference-code-rolled = hp -= 2d6 + 1
reference-about-rolled = Dice roll anew each time. A variable holds what was rolled.
reference-code-chance = result win = hp > 0 "Hero wins"
reference-about-chance = What is true or false gives a chance. Results come last, and the first is the headline.
reference-code-mean = result hp_left = hp when win
reference-about-mean = A number gives its mean and its chart. With when, only those runs count.
reference-code-track = track hp
reference-about-track = Put it in a loop to chart a variable over time.
reference-function-abs = The number without its sign.
reference-function-int = Rounds down to a whole number.
reference-function-round = Rounds to the nearest.
reference-function-roundup = Rounds away from 0.
reference-function-rounddown = Rounds towards 0.
reference-function-mod = The remainder. mod(turn, 3) = 0 holds on every third turn.
reference-function-min = The least of numbers or lists.
reference-function-max = The greatest of numbers or lists.
reference-function-sum = The total of numbers or lists.
reference-function-count = How many entries a list has.
reference-function-large = The k-th greatest entry.
reference-function-small = The k-th least entry.
reference-function-match = The position of the first entry that equals x.
reference-function-sqrt = The square root.
reference-function-exp = e to the power x.
reference-function-ln = The natural logarithm.
reference-function-log = The logarithm, to base 10 unless you say.
reference-function-list = A list of n equal entries.
reference-function-if = One of two values, by a test.
reference-function-dice = The sum of n dice, where their number varies.
reference-function-roll = Rolls a dice input, or takes any entry of a list.
reference-function-randbetween = A whole number, with both ends.
reference-function-chance = True with chance p, as in chance(30%).
reference-function-binomial = How many of n tries succeed.
reference-function-pick = A position in a list of weights, by its weight.
