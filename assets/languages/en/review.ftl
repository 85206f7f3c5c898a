### The review, which plays a run again and explains each hit. A frame is a sixtieth of a second.

## Tabs, and a row of ten small buttons

# The hits that were taken.
review-hits = Hits
review-turns = Turns
review-damage = Damage
# This run beside the best one.
review-best = Best
review-hitboxes = Hitboxes
# Shows where foes can reach.
review-danger = Danger
# Plays the recording.
review-play = Play
# By one frame or one turn.
review-step-back = Step back
review-step-on = Step on
review-speed = Speed
# Goes to the next tab.
review-page = Page
# The player plays on from this moment.
review-take-over = Take over
# A verb: to race this run's ghost.
review-race = Race
# Saves the replay as a file.
review-save = Save file
review-leave = Leave

## Notices. "It" is a replay, and $cause is a clause such as the last of these.

review-downloaded = Downloaded as { $name }
review-saved = Saved as { $path }
review-cannot-review = Cannot review it: { $cause }.
review-cannot-open = Cannot open it: { $cause }.
review-cannot-save = Cannot save it: { $cause }.
review-not-over = it is not over

## Over the picture

review-half-speed = HALF SPEED
review-quarter-speed = QUARTER SPEED
review-double-speed = DOUBLE SPEED
# It was played with a mod or another version, so it sets no record.
review-other-rules = OTHER RULES: NO RECORD
review-assisted = WITH ASSISTS
# For a screen reader.
review-said-other-rules = Played under other rules.

## The page of damage

# Damage taken, and damage dealt.
review-taken = TAKEN, BY ATTACK
review-dealt-by-tier = DEALT, BY TIER
review-dealt-by-move = DEALT, BY MOVE
review-poison = Poison

## This run beside the best, in two narrow columns

review-this-run = THIS RUN
review-your-best = YOUR BEST
# The second best, when this run is the best.
review-next-best = NEXT BEST
review-rank = Rank
review-score = Score
review-time = Time
review-hp-lost = HP lost
review-best-combo = Best combo
review-hits-landed = Hits landed
review-flash-guards = Flash Guards
review-blocks = Blocks
# "It" and "that run" are the run that this one is compared with.
review-star = A star marks what beat it. The white line below is the boss's HP in that run.
review-no-rival = No other win of yours at this difficulty is kept to compare with.

## Why a hit landed in a fight

# The player was never hit.
review-untouched = UNTOUCHED
review-no-hits = Not one hit got through.
# $why is one or two of the sentences below.
review-of-player = Player { $player }: { $why }
coach-late = { $count ->
    [one] Guard was { $count } frame late.
   *[other] Guard was { $count } frames late.
}
coach-early = { $count ->
    [one] Guard was { $count } frame early.
   *[other] Guard was { $count } frames early.
}
# The window is the moment in which a press gives a Flash Guard.
coach-mashed = Guard was tapped too fast, which shuts the window: press it once.
coach-faced-away = Your guard faced away: a Block stops only what comes from the front.
coach-unguarded = No guard was up.
coach-unguarded-press = No guard was up: press it just as the blow lands.
coach-held-in-dash = Holding guard does not end your dash: press it as the blow lands.
# $skill is the name of one of the hero's moves.
coach-held-in-move = Holding guard does not end your { $skill }: press it as the blow lands.
coach-guard-broken = Your guard was broken. A Flash Guard costs no gauge.
coach-dashing = Your dash left no time to guard.
coach-dashing-hold-back = Your dash left no time to guard: hold back once the warning shows.
coach-busy = Your { $skill } left no time to guard.
coach-busy-hold-back = Your { $skill } left no time to guard: hold back once the warning shows.
# $status is the name of a status.
coach-restrained = { $status } kept your guard down.
coach-restrained-tag-out = { $status } kept your guard down: tag out to cure it.
coach-reeling = You were still reeling from the hit before.
# Down a pit.
coach-fell = You fell. A dash in the air adds to a jump.
coach-held-in-place = Unblockable, and { $status } held you in place.
coach-cornered = Unblockable, and no way out was found from where you were.
# One of the other sentences follows each of these three. A sign is the mark that warns of a blow.
coach-feint = A hollow sign is a feint.
coach-counter = You struck a counter stance.
coach-grab = A grab.
coach-glowing-ground = That ground hurts: leave it once it starts to glow.
# $escape is one of the orders below.
coach-ground = That ground hurts: { $escape }.
coach-unblockable = Unblockable: { $escape }.
coach-jump = jump it
coach-dash = dash clear
coach-jump-dash = jump, then dash
coach-dash-jump = dash, then jump
coach-run = move away
coach-vault = jump to other ground
coach-drop = drop through the platform

## A battle's turns

# $deed is a skill's name, or one of the next three.
turn-heading = { $unit }: { $deed }
turn-guard = Guard
turn-move = Move
turn-wait = Wait
turn-no-hits = Nobody was hit.
# $damage is the HP lost. One of the sentences below may follow, in which "it" is the blow.
turn-hit = { $skill } hit { $unit } for { $damage }.
turn-own = It came in that unit's own turn, when no guard is up.
turn-restrained = A status kept the guard down.
turn-guard-spent = A guard stops only one blow.
turn-front = Guard would have blocked it.
turn-side = It came from the side: face it, and Guard.
turn-back = It came from behind: face it, and Guard.
