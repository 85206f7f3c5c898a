### A real-time fight: its gauges, popups and banners, the pause menu, the practice room and the story.

## The plates and gauges. Each has room for little more than its English.

# Short for level.
hud-level = Lv { $level }
# Hit points, ability points and special points: two or three letters each.
hud-hp = HP
hud-ap = AP
hud-sp = SP
# The SP gauge is full.
hud-full = MAX
hud-boss-phase = PHASE { $phase } / { $phases }
# A hero on the bench has fallen.
hud-down = DOWN
# A hero on the bench can swap with the one who is fighting.
hud-tag-in = TAG IN
# The seconds until she can.
hud-tag-wait = { $seconds } s
# The seconds that a status has left, in the corner of its badge.
hud-status-seconds = { $seconds }s
# Beside the number of hits landed in a row.
hud-combo = COMBO
hud-best-combo = BEST { $hits }
# Over the ghost of the player's best run, and over that of any other.
hud-best-ghost = BEST
hud-ghost = GHOST
# Under a fallen player's spirit, which the other player must hit.
hud-strike-to-revive = STRIKE TO REVIVE

## The buttons that a replay holds, in a tight row

hud-button-jump = JUMP
hud-button-attack = ATTACK
hud-button-guard = GUARD
hud-button-dash = DASH
hud-button-skill = SKILL
hud-button-special = SPECIAL
# Swaps heroes.
hud-button-tag = TAG

## The Live Message: one short line on what has just happened

live-unblockable = That one can't be guarded!
live-perfect = Perfect Hit!
live-lucky = Lucky Hit!
live-magical = Magical Hit!
live-weak-point = Weak point struck!
live-glanced = Glanced off the barrier
live-barrier-break = Barrier Break!
live-blocked = Blocked
live-flash-guard = Flash Guard! Strike back!
# "It" is a shot or a beam.
live-mirrored = The mirror turns it!
# A room's doors have shut.
live-locked-in = Locked in!
live-way-open = The way is open!
live-feint = A feint!
# The foe strikes back, and the player is told to guard.
live-countered = Countered! Guard!
live-reflected = Reflected!
live-shielded = The magic shield saves you!
live-guard-broken = Guard broken! Get clear!
# Of the boss.
live-staggered = Staggered! Hit the weak point!
live-special-ready = Special ready!
live-no-ap = Not enough AP: land some hits
live-no-sp = The Special needs 100 SP
live-no-hp = Not enough HP
live-no-uses = No uses left
live-disabled = A status forbids that
live-scared = Scared! Every hit is Critical
# Guts lets a fighter live through a fatal blow.
live-guts = Hanging on by Guts!
live-tag-in = Tag In!
# Of the other player.
live-back-up = Back on their feet!
live-both-guarded = Both guarded! Strike together!
live-joined = Player 2 joins!
live-revived = The elixir revives you!

## Popups: a word or two that fly out of a fighter, in a fight or a battle

popup-block = BLOCK
popup-guard-break = GUARD BREAK
popup-flash-guard = FLASH GUARD
popup-shield = SHIELD
popup-reflect = REFLECT
# A counter-attack.
popup-counter = COUNTER
popup-checkpoint = CHECKPOINT
popup-team-attack = TEAM ATTACK
# $times is what the damage was multiplied by.
popup-critical = CRITICAL HIT ×{ $times }
popup-magical = MAGICAL HIT ×{ $times }
popup-lucky = LUCKY HIT ×{ $times }
popup-perfect = PERFECT HIT ×{ $times }
popup-burn = BURN -{ $amount }
popup-ap-gained = +{ $amount } AP
popup-ap-lost = -{ $amount } AP
# $status is the name of a status, in capitals.
popup-resists = RESISTS { $status }
popup-guts = GUTS!
popup-scared = SCARED
# Paralysis has taken hold.
popup-seized = SEIZED
# Two players' Specials at once.
popup-duet = Duet!

## The five tiers of hit, from the weakest

hit-tier-normal = Normal
hit-tier-critical = Critical
hit-tier-magical = Magical
hit-tier-lucky = Lucky
hit-tier-perfect = Perfect

## Banners and badges

# What a boss says as it enters.
fight-taunt = "{ $line }"
# The call to begin.
fight-begin = FIGHT!
fight-phase = PHASE { $phase }
fight-victory = VICTORY!
fight-defeat = DEFEAT
fight-tutorial-complete = The tutorial is complete.
# In a Boss Rush, with the score so far.
fight-rush-boss = BOSS { $boss } OF { $bosses }
fight-rush-total = TOTAL { $points }
fight-practice = PRACTICE
# In a race with a ghost: by a share of the boss's HP, or by seconds.
fight-ahead = { $percent }% AHEAD
# Neither ahead nor behind.
fight-level = LEVEL
fight-behind = { $percent }% BEHIND
fight-seconds-ahead = { $seconds } S AHEAD
fight-seconds-behind = { $seconds } S BEHIND
fight-secret = A secret!

## A fight, for a screen reader

fight-crossing = Crossing { $stage }.
fight-fighting = Fighting { $boss }.
fight-fighting-phase = Fighting { $boss }, phase { $phase }.
fight-two-players = Two players.

## Lessons in guarding, each on one line. $key is drawn as the key to press, and must appear once.

# A sign is the mark that warns of a blow.
lesson-block = Face the gold sign, and hold { $key } to Block
lesson-flash-guard = Press { $key } as the ring closes to Flash Guard
lesson-reflect = Blue sign: press { $key } as the shot arrives to reflect it
lesson-blocked = Blocked! Let go of { $key } to refill your guard
# The key attacks.
lesson-flash-guarded = Flash Guard! After one, { $key } hits five times as hard
lesson-reflected = Reflected! A timely { $key } sends it home
lesson-early = That was a Block. Press { $key } a little later
# "Hit!" means that the player was hit.
lesson-not-blocked = Hit! Face it, and keep { $key } held down
lesson-late = Hit! Press { $key } just before the blow lands
# The key jumps.
lesson-thorns = Thorns hurt to touch. Keep back, or { $key } over
# The key attacks, and "it" is the foe.
lesson-finish = Well done. Now { $key } finishes it

## The pause menu

# Opens the fighters' figures.
pause-combatants = Combatants
pause-leave = Leave
pause-heading = PAUSED
pause-summary = Paused.

## The practice room

practice-heading = PRACTICE ROOM
# A verb: the button that starts.
practice-start = Practise
practice-foe = Foe
practice-phase = Phase
# Which of the foe's attacks to face.
practice-attack = Attack
practice-hero = Hero
practice-difficulty = Difficulty
practice-hitboxes = Hitboxes
# Time moves one frame at each press.
practice-frame-advance = Frame advance
# The game shows how to answer the attack.
practice-show-me = Show me
practice-leave = Leave
practice-select = Select
practice-change = Change
# All attacks, as the foe chooses.
practice-all-attacks = All, as it chooses
practice-phase-of = { $phase } of { $phases }
# Small buttons.
practice-menu = Menu
practice-reset = Reset
practice-one-frame = One frame
practice-frame = FRAME { $frame }
# A way through the attack that takes no damage.
practice-answer = A clean answer to { $attack }
practice-no-answer = No clean answer to { $attack } was found

## The practice room's timing meter, on one short line

meter-unblockable = Unblockable: get out of its way
meter-prompt = Guard as the needle crosses the band
meter-last-frame = Flash Guard, on the last frame
meter-not-ready = In time, but the guard was not ready
meter-to-spare = { $count ->
    [one] Flash Guard, { $count } frame to spare
   *[other] Flash Guard, { $count } frames to spare
}
meter-late = { $count ->
    [one] { $count } frame late
   *[other] { $count } frames late
}
meter-early = { $count ->
    [one] { $count } frame early
   *[other] { $count } frames early
}

## A second player. Start and Select are buttons on a gamepad, and F2 and F3 are keys.

joining-bot-joined = A bot is player 2. F3 sends it away.
joining-bot-left = The bot has left.
# $cause is a clause from troubles.ftl.
joining-cannot-seat = Cannot seat a second player: { $cause }.
# Each of these three is one small line.
joining-invitation = Player 2: Start on another pad, or F2. A bot: F3
joining-with-person = Two players. To leave: Select, or F2
joining-with-bot = A bot is player 2. To send it away: F3

## The story and the credits

story-skip = Skip
# For a screen reader.
story-line = { $speaker }: { $line }
credits-end = THE END
credits-summary = The credits.
