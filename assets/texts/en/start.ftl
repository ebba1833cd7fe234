## The start page

command-start-page = Start page
command-open-own = Open a workbook or table…
start-empty-sheet = Empty sheet
start-search = Search the questions
start-nothing-found = No question has these words. Clear the search, and start from the rules that are most like your game.
start-back = ← Back to the session
start-recent = Recent
start-tour = Take the tour
start-fights = Fights
start-roster = A whole roster
start-budgets = Budgets
start-rules = Your own rules, to start from
question-kill = Does it die in so many hits?
question-exchange = Who wins, blow for blow?
question-duel = Who wins in Civilization?
question-battle = How many to take the town?
question-retreat = Does the fast unit get away?
question-bombard = What does a volley do?
question-antiair = Do the bombers get through?
question-matchups = Who beats whom?
question-equilibrium = What is the best mix?
question-cost_curve = What is too cheap?
question-classes = Are the classes even?
question-skills = What may a skill deal?
question-elixir = How strong is a dear card?
question-trade = What does a counter gain?
question-rpg_fight = Who wins by my formula?
question-status_effects = What is poison worth?
question-rotation = Does it fall in time?
question-type_chart = How much do types decide?
question-party = Does the party survive?
question-armies = Which army is left?
question-volley = How many models fall?
question-pity = How many pulls to the prize?
question-upgrade = What does an upgrade cost?
question-drop_table = How long to collect the set?
question-deck = Will I draw it in time?
question-progression = How fast do players grow?
question-blank = Something else?

## The manual and the window's size

command-manual = Manual
help-back = Back
help-contents = Contents
help-search = Search the manual
help-close = Close the manual
help-nothing-found = No part of the manual has all these words. Try fewer.
command-zoom-in = Zoom in
command-zoom-out = Zoom out
command-zoom-reset = Actual size

## More words by which a search finds a question

keywords-kill = boss monster damage crit armor dice ttk time to kill
keywords-exchange = pvp dps crit armor attack speed ttk
keywords-duel = attack defense win rate civ
keywords-battle = siege army stack cheapest
keywords-retreat = flee withdraw cavalry
keywords-bombard = artillery catapult
keywords-antiair = flak aircraft
keywords-matchups = matrix counter tier list win rate
keywords-equilibrium = rock paper scissors triangle meta nash
keywords-cost_curve = card price mana overpowered outlier
keywords-classes = dps hp gear mmo
keywords-skills = dps cooldown spell dot
keywords-elixir = card mana cost curve
keywords-trade = card elixir swarm
keywords-rpg_fight = crit defense turn
keywords-status_effects = buff debuff dot potion
keywords-rotation = dps cooldown buff raid enrage
keywords-type_chart = element weakness
keywords-party = team encounter
keywords-armies = lanchester rts
keywords-volley = wargame dice save
keywords-pity = gacha banner loot box
keywords-upgrade = enhance enchant forge
keywords-drop_table = loot farm
keywords-deck = cards hand mulligan
keywords-progression = xp experience economy level
keywords-blank = new empty own custom
