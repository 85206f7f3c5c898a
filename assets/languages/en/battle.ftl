### Tactics battles, which are fought in turns on a grid, and the choosing of a skirmish.

## What wins a battle. The clock counts the battle's time, in ticks.

battle-aim-rout = Defeat every foe
battle-aim-leader = Defeat { $name }
battle-aim-survive = Survive until clock { $clock }
battle-aim-protect = Protect { $name }
battle-aim-reach = Reach a flag
# The name of a random battle. $code is such as "MN-4821".
battle-skirmish-name = Skirmish { $code }

## Why an order is refused. "It" is the unit whose turn it is.

battle-refused-over = The battle is over
battle-refused-has-moved = It has already moved
battle-refused-has-acted = It has already acted
battle-refused-out-of-reach = It cannot get there
battle-refused-unknown = It has no such skill
battle-refused-out-of-range = That is out of range
battle-refused-no-target = There is nobody there for it
battle-refused-disabled = A status forbids that
battle-refused-no-uses = No uses left
battle-refused-hp = Not enough HP
battle-refused-ap = Not enough AP
battle-refused-sp = Not enough SP

## Picking and placing the squad

battle-muster-not-a-start = That is not a starting tile
battle-muster-full = The squad is full: replace someone
# The last of the squad cannot be left out.
battle-muster-nobody = Someone has to go
battle-muster-unplaced = Place this unit first
battle-muster-prompt = Pick and place your squad
battle-muster-begin = Begin
battle-muster-look = Look round
battle-muster-place = Choose a tile for { $name }
battle-muster-count = SQUAD { $count } OF { $most }
# A button that makes this unit the leader.
battle-muster-lead = Lead
battle-muster-leave-out = Leave out
# Each of these three is a short note beside a name: whether the unit leads, takes part or stays behind.
battle-muster-leads = leads
battle-muster-goes = goes
battle-muster-stays = stays
# For a screen reader. $detail is a button, a tile or one of the next four.
battle-muster-summary = { $prompt }: { $detail }.
battle-muster-unit-leads = { $name } leads
battle-muster-unit-goes = { $name } goes
battle-muster-unit-stays = { $name } stays
battle-muster-unit-on = { $tile } { $name }

## Orders. Each is a verb on a small button.

battle-order-move = Move
battle-order-attack = Attack
# A noun: it opens the list of skills.
battle-order-skill = Skill
battle-order-guard = Guard
battle-order-wait = Wait
battle-order-undo = Undo
# Which way the unit will face.
battle-choose-facing = Choose a facing

## Tools beside the board. Each is on a very small button.

# Shows the tiles that foes can hit.
battle-tool-danger = Danger
# Rotates the board.
battle-tool-turn = Turn view
battle-tool-zoom = Zoom
battle-tool-inspect = Inspect
battle-tool-menu = Menu
battle-tool-rewind = Rewind
# The computer gives the orders.
battle-tool-auto = Auto
battle-tool-fast = Fast

## Words that spring from a unit

battle-popup-no-turn = NO TURN
battle-popup-guard = GUARD
# A spell was interrupted.
battle-popup-cast-lost = CAST LOST
battle-popup-team-attack = TEAM ATTACK
battle-popup-reaction = REACTION
battle-popup-weak-point = WEAK POINT
battle-popup-miss = MISS
battle-popup-block = BLOCK
battle-popup-shield = SHIELD
battle-popup-reinforcement = REINFORCEMENT

## Round the board. There is little room.

# The clock at which a foe will enter on this tile.
battle-arrives = AT { $clock }
# Under the unit whose turn it is.
battle-now = NOW
battle-clock = CLOCK { $clock }
battle-clock-limit = / { $limit }
battle-terrain = { $terrain }, height { $height }
# $cost is how much of a unit's MOVE one step takes.
battle-slow-terrain = { $terrain }, height { $height }, takes { $cost }
# Two stats.
battle-move-and-jump = Move { $tiles } Jump { $levels }

## A skill in the list. Its range, its area and its time are items of one short line.

battle-skill-left = ×{ $count }
# It works on its user.
battle-skill-self = Self
# $tiles is "3" or "2-4".
battle-skill-range = Range { $tiles }
battle-skill-area = area { $size }
battle-skill-line = line of { $size }
battle-skill-wide = { $size } wide
battle-skill-time = { $count ->
    [one] takes 1 tick
   *[other] takes { $count } ticks
}

## The forecast of a blow. $chance comes with its percent sign.

battle-tiny-chance = under 0.1%
battle-kills = Kills
battle-kills-on-a-hit = Kills if it hits
battle-blocked = BLOCKED
battle-weak-point = Weak point!
battle-from-side = From the side
battle-from-behind = From behind
battle-nobody-there = Nobody is there yet
battle-forecast = Forecast
battle-may-kill = May kill: { $chance }
battle-may-kill-critical = May kill on a Critical Hit: { $chance }
battle-may-kill-magical = May kill on a Magical Hit: { $chance }
battle-may-kill-lucky = May kill on a Lucky Hit: { $chance }
battle-may-kill-perfect = May kill on a Perfect Hit: { $chance }
# A counter is the blow that answers this one.
battle-counter-kills = The counter would kill: { $chance }
battle-counter-may-kill = The counter may kill: { $chance }
battle-range = { $least }-{ $most }
battle-ap-lost = { $amount } AP
# The chance to hit.
battle-hit-chance = Hit { $percent }%
battle-shield-chance = Shield { $chance }
# The name of a status or a counter.
battle-named-chance = { $name } { $chance }
# A counter, its chance, and how much of the attacker's HP it would take.
battle-counter-harm = { $name } { $chance } for { $amount } of { $hp } HP
battle-helpers = Team Attack ×{ $count }
battle-other-targets = { $count ->
    [one] 1 other target
   *[other] { $count } other targets
}
# The HP of this unit.
battle-hp-of = { $name } HP

## What foes could do to a unit on a tile

battle-menace-blocked = blocked
battle-menace-harmless = no damage
battle-menace-safe = Safe here
# The unit could be killed here.
battle-menace-deadly = Could fall here
battle-menace-none = No foe can reach it next turn
battle-menace-count = { $count ->
    [one] In reach of 1 foe
   *[other] In reach of { $count } foes
}
# A spell that is being cast.
battle-menace-cast = { $skill }, on its way
# The damage, and the chance that it kills.
battle-menace-kills = { $harm }, kills { $chance }
battle-menace-total = Up to { $total } of { $hp } HP, before Criticals

## For a screen reader: whose turn it is, and what choosing would do. $tile is such as "(3, 6)".

battle-status-going-on = The battle goes on.
battle-status-choose = { $name }: choose.
battle-status-move = { $name }: move to { $tile }.
battle-status-use = { $name }: { $skill } at { $tile }.
battle-status-north = { $name }: face North.
battle-status-east = { $name }: face East.
battle-status-south = { $name }: face South.
battle-status-west = { $name }: face West.

## The pause menu

battle-paused = PAUSED
battle-paused-summary = Paused.
# Saves the battle, to go on with later.
battle-suspend = Suspend
battle-restart = Restart
battle-give-up = Give up
battle-are-you-sure = ARE YOU SURE?
battle-keep-playing = Keep playing
battle-leave-unsaved = Leave it unsaved
battle-will-be-lost = All that has been played of this battle will be lost.
battle-outdated = This battle has been played on in another window, so it is no longer saved from this one.

## Choosing a skirmish, which is a random battle. Its seed is the number that it is made from.

skirmish-heading = SKIRMISH
skirmish-share = Share this code: size, difficulty and seed
skirmish-size = Size
skirmish-difficulty = Difficulty
skirmish-play = Play
skirmish-another = Another seed
skirmish-type = Type a seed
# The key that takes a digit back.
skirmish-erase = Erase
skirmish-no-record = You have not yet won one of this kind
# $rank is a letter, and $code is such as "MN-4821".
skirmish-record = { $count ->
    [one] Your best of this kind: { $rank }, 1 point, in { $code }
   *[other] Your best of this kind: { $rank }, { $count } points, in { $code }
}
# The party, and the number of foes.
skirmish-sides = { $names } against { $count }
# $problem is a fault in a mod, in English.
skirmish-unmade = This skirmish cannot be played: { $problem }
# For a screen reader.
skirmish-key = Key { $digit }.
