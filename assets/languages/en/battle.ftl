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
