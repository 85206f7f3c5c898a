### The terms of the rules, and the screen that lists all of a combatant's figures.

## Stats. Each has a name, and a sentence on what it does. Keep a name in capitals to about five letters.

# Hit Points. Two or three letters.
stat-hp = HP
stat-hp-about = The most damage that can be taken before falling.
# Ability Points, which skills cost. Two or three letters.
stat-ap = AP
stat-ap-about = The most AP that can be held. Skills cost it, and normal attacks earn it.
# Physical attack.
stat-patk = PATK
stat-patk-about = What most weapons attack with.
# Physical defence.
stat-pdef = PDEF
stat-pdef-about = Taken off the damage of physical hits.
# Magical attack.
stat-matk = MATK
stat-matk-about = What magic weapons attack with, and what healing is a share of.
# Magical defence.
stat-mdef = MDEF
stat-mdef-about = Taken off the damage of magical hits.
# Dexterity.
stat-dex = DEX
stat-dex-about = Half of it is set against the target's AGI, to hit.
# Agility. CT is Charge Time: a unit takes its turn when its CT is full.
stat-agi = AGI
stat-agi-about = The tenths of CT gained on each clock tick. It also helps to dodge.
# Skill at Critical Hits.
stat-crit = CRIT
stat-crit-about = Twice its square root is the chance of a Critical Hit.
stat-luck = LUCK
stat-luck-about = Adds up to a fifth of itself to damage, in percent. It brings Lucky Hits and wards off Critical ones.
stat-combo = COMBO
stat-combo-about = Sets the chance of joining a Team Attack.
stat-move = MOVE
stat-move-about = The tiles that can be walked in a turn.
stat-jump = JUMP
stat-jump-about = The levels that one step can climb or drop.
stat-critical-rate = Critical Rate
stat-critical-rate-about = Added to the chance of a Critical Hit.
stat-critical-damage = Critical Damage
stat-critical-damage-about = What a Critical Hit multiplies by.
stat-magical-chance = Magical Chance
stat-magical-chance-about = The chance of a Magical Hit.
stat-lucky-chance = Lucky Chance
stat-lucky-chance-about = The chance of a Lucky Hit, before LUCK adds to it.
stat-perfect-chance = Perfect Chance
stat-perfect-chance-about = The chance of a Perfect Hit.
stat-hit-rate = Hit Rate
stat-hit-rate-about = Taken off the target's chance to dodge.
stat-avoid-rate = Avoid Rate
stat-avoid-rate-about = Added to the chance to dodge.
stat-barrier = Barrier
stat-barrier-about = How long blows glance off after a hit.
stat-barrier-break = Barrier Break
stat-barrier-break-about = The extra ticks that each blow takes off a barrier.
stat-shield = Shield
stat-shield-about = The chance that the magic shield cancels a hit. It has a cap.
# Guts is refusing to fall.
stat-guts-rate = Guts Rate
stat-guts-rate-about = The chance of surviving a fatal hit with 1 HP.
# Scare is a gauge of fright.
stat-scare-limit = Scare Limit
stat-scare-limit-about = Hits add Scare. At this much, every hit taken is at least Critical.
stat-starting-ap = Starting AP
stat-starting-ap-about = The share of AP that a fight starts with.
# A noun: the AP that is gained.
stat-gain-ap = Gain AP
stat-gain-ap-about = Extra AP for each normal attack that lands.
stat-auto-ap = Auto AP
stat-auto-ap-about = AP gained as each turn starts.
stat-ap-cost-rate = AP Cost Rate
stat-ap-cost-rate-about = Changes what skills cost in AP. Lower is better.
stat-hp-cost-rate = HP Cost Rate
stat-hp-cost-rate-about = Changes what skills cost in HP. Lower is better.
stat-skill-use-count = Skill Use Count
stat-skill-use-count-about = Extra uses of each limited skill.
stat-charge-time-rate = Charge Time Rate
stat-charge-time-rate-about = Changes the CT that a turn needs. Lower is better.
stat-cast-time-rate = Cast Time Rate
stat-cast-time-rate-about = Changes the CT that a cast needs. Lower is better.
stat-buff-turn = Buff Turn
stat-buff-turn-about = Extra turns for the buffs that it casts.
stat-debuff-turn = Debuff Turn
stat-debuff-turn-about = Extra turns for the debuffs that it casts.
stat-poison-damage = Poison Damage
stat-poison-damage-about = Strengthens the poison that it causes.
stat-poison-turn = Poison Turn
stat-poison-turn-about = Extra turns for the poison that it causes.
stat-effect-range = Effect Range
stat-effect-range-about = Extra tiles of range.
# The size of the area.
stat-effect-scope = Effect Scope
stat-effect-scope-about = Widens the area of skills.
stat-effect-height = Effect Height
stat-effect-height-about = Extra levels of height that skills can reach.
stat-combination-range = Combination Range
stat-combination-range-about = Extra tiles over which a Team Attack can be joined.
# Special Points. Two or three letters.
stat-sp = SP

## Stats that there is one of for each element, attack type or status. An assist strengthens a
## unit's own use of the thing. Each name is a noun: "Fire Resist" is resistance to fire.

stat-element-assist = { $element } Assist
stat-element-assist-about = Added to the attack modifier, if this is the unit's own element.
stat-element-resist = { $element } Resist
stat-element-resist-about = Taken off the attack modifier of units of this element, and again of its skills.
stat-type-attack = { $kind } Attack
stat-type-attack-about = Added to the attack modifier of hits of this type.
stat-type-resist = { $kind } Resist
stat-type-resist-about = The share of damage from hits of this type that is ignored.
stat-type-avoid = { $kind } Avoid
stat-type-avoid-about = Added to the chance to dodge hits of this type.
stat-status-assist = { $status } Assist
stat-status-assist-about = Added to the chance of causing it.
stat-status-resist = { $status } Resist
stat-status-resist-about = Taken off the chance of receiving it.

## The $status of those stats. Use the same word as for the status of that name.

resisted-death-sentence = Death Sentence
resisted-poison = Poison
resisted-auto-heal = Auto Heal
resisted-good-sleep = Good Sleep
resisted-auto-ap = Auto AP
resisted-disable-heal = Disable Heal
resisted-blind = Blind
resisted-berserk = Berserk
resisted-rage = Rage
resisted-charm = Charm
resisted-zombie = Zombie
resisted-petrify = Petrify
resisted-sleep = Sleep
resisted-stun = Stun
resisted-paralyzed = Paralyzed
resisted-slow = Slow
resisted-bind = Bind
resisted-daze = Daze
resisted-silence = Silence
resisted-knockback = Knockback
resisted-buff = Buff
resisted-debuff = Debuff
resisted-stop = Stop
resisted-quicken = Quicken
resisted-delay = Delay

## Elements

element-fire = Fire
element-water = Water
element-wind = Wind
element-thunder = Thunder
element-light = Light
element-dark = Dark

## Attack types: ways of attacking. Each is a noun.

attack-type-slash = Slash
attack-type-pierce = Pierce
attack-type-strike = Strike
attack-type-missile = Missile
attack-type-magic = Magic
attack-type-jump = Jump
attack-type-reaction = Reaction

## Which defence a hit meets

damage-kind-physical = Physical
damage-kind-magical = Magical

## A unit's gender

gender-female = Female
gender-male = Male

## Where gear is worn

gear-slot-weapon = Weapon
gear-slot-shield = Shield
gear-slot-armour = Armour
gear-slot-ring = Ring
gear-slot-relic = Relic

## Difficulties

difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard

## The sizes of a skirmish, which is a random battle

skirmish-size-small = Small
skirmish-size-medium = Medium
skirmish-size-large = Large

## What a status can take away. Each is a noun, listed after "Disables". Control is choosing what to do.

faculty-control = Control
faculty-turn = Turn
faculty-movement = Movement
faculty-attacks = Attacks
faculty-skills = Skills
faculty-guard = Guard
faculty-items = Items
faculty-team-attacks = Team Attacks
faculty-reactions = Reactions
faculty-dodges = Dodges
faculty-casts = Casts

## Amounts

amount-seconds = { $seconds } s
amount-added = +{ $amount }
# "PATK +6". The amount comes with its sign.
change-add = { $attribute } { $amount }
change-scale = { $attribute } ×{ $percent }%

## What a passive ability does. $gifts is a list such as "PATK +6, always Auto Heal".

passive-gives = Gives { $gifts }.
# $traits is a list of an element, a gender or a place of origin.
passive-gives-to-some = Gives { $gifts }. Only for units of this kind: { $traits }.
passive-always = always { $status }
passive-nothing = It does nothing.

## What a skill does. Each is one short line.

# $power is "120%", "+30" or "50". $kinds is a list such as "Fire, Physical, Slash".
effect-damage = { $power } damage: { $kinds }
effect-ap-damage = { $power } AP damage: { $kinds }
effect-heal-by-matk = Heals { $percent }% of MATK
effect-heal-by-hp = Heals { $percent }% of HP
effect-inflict = { $percent }% chance of { $status }
effect-cure = Cures { $statuses }
effect-burn = Burns { $percent }% of HP
effect-calm = Lowers Scare by { $amount }

## What a skill costs

cost-hp = { $amount } HP
cost-ap = { $amount } AP
cost-sp = { $amount } SP

## The screen of a combatant's figures

sheet-close = Close
# Hints beside the keys that do these things.
sheet-hint-select = Select
sheet-hint-section = Section
sheet-hint-combatant = Combatant
# For a screen reader: whose page is open, and the selected row.
sheet-summary = { $unit }: { $name } { $value }

## Its card. There is little room.

# A gauge of fright.
sheet-scare = Scare
# Charge Time. Two or three letters.
sheet-ct = CT
sheet-level = Level
sheet-job = Job
# A hero's grade.
sheet-rarity = Rarity
# What sort of creature it is.
sheet-kind = Kind
sheet-origin = Origin
# An outfit.
sheet-skin = Skin
sheet-gauge = { $now } / { $most }
sheet-job-and-level = { $job } { $level }
sheet-rarity-and-limit-break = { $rarity }, limit break { $count }

## Its sections

sheet-statuses = Statuses and buffs
sheet-stats = Stats
sheet-outfit = Gear and abilities
sheet-skills = Skills
sheet-bonuses = Bonuses
sheet-elements = Elements
sheet-attack-types = Attack types
sheet-resistances = Status resistances
sheet-assists = Status assists
sheet-unbeaten = Not yet beaten
sheet-unbeaten-about = Beat { $name } once, and this page opens: here, and in the bestiary.
sheet-against = Against { $name }

## A small tag beside a value

# It starts with the next turn.
sheet-tag-pending = pending
# Something stronger takes its place.
sheet-tag-outclassed = outclassed
# It counts only in battles on the grid.
sheet-tag-tactics = tactics only

## How long a status or a buff has left

# It never ends.
sheet-for-good = for good
sheet-turn-starts-left = { $count ->
    [one] 1 turn start
   *[other] { $count } turn starts
}
sheet-turns-left = { $count ->
    [one] 1 turn
   *[other] { $count } turns
}
sheet-skills-left = { $count ->
    [one] 1 skill
   *[other] { $count } skills
}
sheet-attacks-left = { $count ->
    [one] 1 attack
   *[other] { $count } attacks
}
sheet-wounds-left = { $count ->
    [one] 1 wound
   *[other] { $count } wounds
}
sheet-fatal-hits-left = { $count ->
    [one] 1 fatal hit
   *[other] { $count } fatal hits
}
sheet-moves-left = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
sheet-clock-ticks-left = { $count ->
    [one] 1 clock tick
   *[other] { $count } clock ticks
}

## The figures of a status or a buff

sheet-added-attack = Percent added to attack
sheet-added-defence = Percent added to defence
sheet-share-of-turns = Percent of turns
sheet-move-becomes = MOVE becomes
sheet-ct-halves = Halves of the gain in CT
sheet-share-of-ap = Percent of AP
sheet-share-of-hp = Percent of HP
sheet-at-least = At least
sheet-disables = Disables
sheet-debuff = A debuff.
sheet-buff = A buff.
sheet-starts-next-turn = It starts with the next turn.

## The odds against an opponent

sheet-plain-hit = A plain hit
sheet-plain-hit-about = Power 100, with no type or element of its own.
sheet-range = { $least } to { $most }
sheet-stat-of = { $name }'s { $stat }
sheet-evasion = Evasion
sheet-evasion-about = The chance to dodge a plain attack from the front.
sheet-critical = Critical chance
sheet-critical-about = How often a hit that lands is Critical, for { $percent }% damage.
sheet-magical = Magical chance
sheet-magical-about = How often a hit that lands is Magical, for { $percent }% damage.
sheet-lucky = Lucky chance
sheet-lucky-about = How often a hit that lands is Lucky, for { $percent }% damage.
sheet-perfect = Perfect chance
sheet-perfect-about = How often a hit that lands is Perfect, for { $percent }% damage.

## The steps by which damage is worked out. "After luck" is the damage once luck has been counted.

sheet-step-attack-base = attack base
sheet-step-skill-effect = skill effect
sheet-step-skill-damage = skill damage
sheet-step-attack-modifier = attack modifier
sheet-step-attack = attack
sheet-step-defence-modifier = defence modifier
sheet-step-defence = defence
sheet-step-power = power
sheet-step-type-resist = type resist
sheet-step-after-resist = after resist
sheet-step-luck = luck
sheet-step-after-luck = after luck
# A tier is Normal, Critical, Magical, Lucky or Perfect.
sheet-step-tier-percent = tier percent
sheet-step-damage = damage

## Gear, abilities and skills

sheet-weapon = weapon
sheet-gear = gear
sheet-gear-about = Of all gear worn, only the highest add to each attribute counts.
sheet-talisman = talisman
# An ability that always works.
sheet-passive = passive
sheet-passive-about = It lasts the whole fight.
sheet-leader-skill = leader skill
sheet-leader-skill-about = A leader gives it to the whole side.
sheet-normal-attack = A normal attack.
sheet-skill = A skill.
sheet-attacks-with = Attacks with { $stat }
# Of that stat.
sheet-tenths = { $count ->
    [one] 1 tenth
   *[other] { $count } tenths
}
sheet-on-hit = On hit: { $effect }
sheet-on-itself = On itself: { $effect }
# Uses of a skill.
sheet-uses-left = { $count ->
    [one] 1 left
   *[other] { $count } left
}

## How a stat is worked out. An add is an amount that is added, and a scale is a percent that multiplies.

sheet-layer-base = Base
sheet-layer-job-scale = Job scale
sheet-layer-base-adds = Base adds
sheet-layer-base-scales = Base scales
sheet-layer-buff-adds = Buff adds
sheet-layer-buff-scales = Buff scales
sheet-layer-fixed = Replaced by
sheet-no-terms = Nothing bears on it
sheet-held-to-limit = Held to its limit
sheet-from-element = Own element
sheet-from-limit-break = Limit break
# A stage of a boss fight.
sheet-from-phase = This phase
sheet-from-hardening = Earlier statuses
# A value that was set by hand.
sheet-from-override = Override
sheet-from-level = Level { $level }
sheet-from-job-level = Job level { $level }
sheet-from-leader = Leader: { $ability }
sheet-term-outclassed = { $source } (outclassed)
sheet-term-pending = { $source } (pending)
sheet-subtotal = = { $amount }
