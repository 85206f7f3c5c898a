### The screen that follows a fight or a battle, and the timeline that it shares with the review.

## The scorecard. Each bonus has a short detail beside it.

result-time-bonus = Time Bonus
result-combo-bonus = Combo Bonus
# For not being revived.
result-revive-bonus = Revive Bonus
# For taking little damage.
result-damage-bonus = Damage Bonus
result-coin-bonus = Coin Bonus
# For using Specials.
result-special-bonus = Special Bonus
result-from-checkpoint = from checkpoint
# How long a battle took, in ticks of its clock.
result-clock = clock { $ticks }
result-best-combo = best { $hits }
# Of two players.
result-best-combos = best { $first } and { $second }
result-revives = { $count ->
    [0] no revives
    [one] { $count } revive
   *[other] { $count } revives
}
result-hp-lost = { $hp } HP lost
result-hp-lost-each = { $first } + { $second } HP lost
result-out-of = { $count } of { $goal }
# The hits that player 1 or 2 landed.
result-player-hits = { $count ->
    [0] P{ $player }: no hits.
    [one] P{ $player }: { $count } hit.
   *[other] P{ $player }: { $count } hits.
}
result-total = TOTAL SCORE
# EP is experience points: what the foes were worth, and what was gained.
result-enemy-ep = Enemy EP
result-ep = EP
result-bosses = Bosses
# The score of a whole Boss Rush.
result-rush-total = Rush total
result-trial = A Trial gives no EP or loot.
result-skirmish-gives = A skirmish gives no EP or loot.
result-lesson = The lesson is not passed yet.
result-race = A race gives no EP or loot.
result-practice = Practice gives no EP or loot.
result-no-save = Outside a save there is no EP or loot.
# The same save is open twice, and the other window was paid for this win.
result-already-paid = Another window has had its rewards.

## The medal, the level and the rewards

result-rank = RANK
result-no-rank = NO RANK
result-level-up = LEVEL UP!
# The EP that the next level needs.
result-next-level = Next { $ep }
result-job-level = { $hero }: job level { $level }
# The hero has learnt her job's last ability.
result-mastered = { $hero }: master ability
result-new-title = New title: { $title }
result-bond-rank = Bond with { $name }: rank { $rank }
# A rank's letter, a score, and minutes and seconds.
result-rush-finished = Boss Rush: { $rank }, { $points } in { $time }
result-new-best = NEW BEST!
result-coins = { $count ->
    [one] { $count } coin
   *[other] { $count } coins
}
result-crystals = { $count ->
    [one] { $count } Synth Crystal
   *[other] { $count } Synth Crystals
}
result-items = { $item } ×{ $count }
result-continue = Continue
# Opens the review of this run.
result-review = Review
# The number that decided the run's random rolls.
result-seed = Seed { $seed }
result-seed-practice = Seed { $seed }, practice
# A turn was taken back.
result-seed-rewound = Seed { $seed }, rewound
result-seed-assisted = Seed { $seed }, with assists

## The way to the next rank

result-short = { $points } SHORT OF RANK { $rank }
# "It" is the rank. $steps is one or more of the orders below.
result-to-earn = To earn it: { $steps }.
# Joins two of them.
result-both = { $first } and { $second }
advice-seconds = win { $count } s sooner
advice-ticks = { $count ->
    [one] win { $count } clock tick sooner
   *[other] win { $count } clock ticks sooner
}
advice-combo = reach a combo of { $count }
advice-no-revive = need no elixir
advice-damage = take { $count } less damage
advice-specials = { $count ->
    [one] use { $count } more Special
   *[other] use { $count } more Specials
}
advice-coins = { $count ->
    [one] gather { $count } more coin
   *[other] gather { $count } more coins
}
# Cross the whole stage, not from a checkpoint, within its target time.
advice-from-start = cross from the start within par
result-top-rank = THE TOP RANK
result-top-rank-advice = No rank is higher. Now beat your time!

## What to learn from a defeat

result-next-time = FOR NEXT TIME
# $answer is one of the next four, in which "it" is the attack.
result-worst-attack = { $attack } hurt most: { $answer }.
answer-guard = guard just as it lands
answer-jump = no guard stops it, so jump over it
answer-dash = no guard stops it, so dash clear
answer-leave = no guard stops it, so move away
result-time-out = Time ran out. Strike back after each Flash Guard.
# Danger is the name of a button in a battle.
result-worst-in-battle = { $attack } hurt most. Danger shows where foes can reach.
result-clock-out = The clock ran out.

## The result, for a screen reader

result-said-victory = { $points ->
    [one] Victory. Rank { $rank }, { $points } point.
   *[other] Victory. Rank { $rank }, { $points } points.
}
result-said-next-rank = The next rank is { $rank }.
result-said-defeat = Defeat.
result-said-ep = { $ep } EP.
result-said-rush = { $bosses ->
    [one] { $won } of { $bosses } boss, { $points } points in all.
   *[other] { $won } of { $bosses } bosses, { $points } points in all.
}
result-said-loot = Gained: { $loot }.

## The timeline. Its legend is one line, so keep each entry short.

timeline-heading = FIGHT TIMELINE
timeline-party-hp = Party HP
timeline-boss-hp = Boss HP
timeline-foe-hp = Foe HP
# The distance to a stage's exit.
timeline-way-left = Way left
timeline-big-hits = Big hits { $count }
timeline-hits-taken = Hits taken { $count }
timeline-flash-guards = Flash Guards { $count }
timeline-blocks = Blocks { $count }
