### The camp, where heroes are equipped and trained between fights.

## The pages. Each name is on a narrow tab.

# The main figures of a hero.
camp-page-status = Status
camp-page-gear = Gear
camp-page-talismans = Talismans
# Friends who lend their power.
camp-page-bonds = Bonds
camp-page-upgrades = Upgrades
camp-page-training = Training
# Honours that a hero goes by.
camp-page-titles = Titles
camp-page-bestiary = Bestiary

## Round the pages

camp-close = Close
# Hints beside the keys that do these things.
camp-hint-select = Select
camp-hint-page = Page
camp-hint-choose = Choose
camp-hint-hero = Hero
camp-name-and-level = { $name }  LV { $level }
# For a screen reader. $row is the selected row's name and its note.
camp-summary = { $page }: { $row }.
camp-nothing = Nothing here
# In place of a name that is still a secret.
camp-unknown = ? ? ?
# A button that opens the list of all of a unit's figures.
camp-every-attribute = Every attribute
camp-progress = { $done } / { $all }

## The Status page

camp-title = Title
camp-level = Level
camp-level-about = Each level raises every stat that grows.
# Experience Points. Two or three letters.
camp-ep = EP
camp-ep-about = Experience Points since the last level. A higher score earns more.
camp-next = Next
camp-next-about = The EP still needed for the next level.
camp-sp-about = Special Points come from damage dealt and from Flash Guards. A Special takes them all.
# A noun.
camp-attack = Attack
camp-defence = Defence
camp-luck = Luck
camp-element = Element
camp-element-about = Water beats Fire, Fire Wind, Wind Thunder and Thunder Water. Light and Dark beat each other.
camp-no-element = None

## A short note at the right of a row

camp-note-worn = worn
camp-note-yours = yours
camp-note-locked = locked
# Of a bond.
camp-note-rank = rank { $rank }
# Her place among those who are picked for battles.
camp-note-pick = pick { $place }
# The job that she has now.
camp-note-now = now
camp-note-count = ×{ $count }

## The button that buys, wears or uses what is selected, or says why it cannot

camp-needs-coins = { $count ->
    [one] Needs 1 coin
   *[other] Needs { $count } coins
}
camp-needs-crystals = { $count ->
    [one] Needs 1 Synth Crystal
   *[other] Needs { $count } Synth Crystals
}
camp-buy = { $count ->
    [one] Buy for 1 coin
   *[other] Buy for { $count } coins
}
camp-use-crystals = { $count ->
    [one] Use 1 Synth Crystal
   *[other] Use { $count } Synth Crystals
}
camp-needs-item = Needs the { $item }
camp-needs-level = Needs level { $level }
# A limit break raises a hero's highest level.
camp-needs-slot = Needs a slot, from limit breaks
camp-needs-limit-break = Needs limit break { $count }
# Takes up a bond with a friend.
camp-hold-bond = Hold in the heart
camp-let-bond-go = Let go
camp-at-limit = At its limit
camp-take-job = Take up this job
camp-present-job = The present job
camp-use-one = Use one
camp-none-left = None left
camp-pick = Pick for battles
camp-squad-full = The squad is full
# Leaves the squad.
camp-stand-down = Stand down
camp-wear = Wear
camp-take-off = Take off
camp-worn = Worn
camp-not-for-sale = Not for sale
camp-not-earned = Not yet earned

## What a choice would change

camp-highest-level = Highest level
camp-highest-job-level = Highest job level
camp-gear-slots = Gear slots
camp-weapon-power = Weapon power
# Whether she would have a status.
camp-yes = yes
camp-no = no

## Bonds

camp-bond-unmet = Someone whom you have yet to meet.
# The second "Special" is the name of a button.
camp-bond-special = Bond Special: { $skill }, with ↑ and Special.
camp-bond-rank = Rank { $rank } of { $ranks }.
# To the next rank.
camp-bond-points = { $count ->
    [one] 1 point to the next: a win earns one, and its Special another.
   *[other] { $count } points to the next: a win earns one, and its Special another.
}

## Training

# A job is a class of fighter, such as a healer.
camp-jobs = Jobs
camp-growth = Growth
camp-squad = Battle squad
camp-squad-about = Those who are picked go into a battle in the order picked, for as long as it has room, and the first leads. A battle fills its other places itself.
camp-job-level = Job level
camp-job-level-about = It rises with each battle won, or by training here.
camp-evolution-about = Evolution: one more rarity, which raises the highest level and limit break, and may better the leader skill.
# A hero's grade.
camp-rarity = Rarity { $rarity }.
camp-squad-no-room = No room for this pick in: { $battles }.
# The next job level.
camp-job-next = The next brings { $ability }.
camp-gives-ep = Gives { $count } EP.
# $jobs and $slots are lists of numbers of limit breaks.
camp-limit-break-about = A limit break. Counts that open a job: { $jobs }. Counts that open a gear slot: { $slots }.
camp-limit-break = Limit break { $count } of { $most }.

## The bestiary

camp-monster-unbeaten = Beat it once, and this page opens.
camp-monster-level = Lv { $level }
camp-drops-coins = { $count ->
    [one] Drops 1 coin.
   *[other] Drops { $count } coins.
}
camp-drops-item = Drops { $item }.
camp-drops-both = { $count ->
    [one] Drops 1 coin and { $item }.
   *[other] Drops { $count } coins and { $item }.
}

## What earns a title

camp-deed-win = Beat { $boss }.
camp-deed-flash-guards = { $count ->
    [one] Flash Guard 1 blow in fights that you win.
   *[other] Flash Guard { $count } blows in fights that you win.
}
camp-deed-reflects = { $count ->
    [one] Reflect 1 blow in fights that you win.
   *[other] Reflect { $count } blows in fights that you win.
}
camp-deed-perfect-hits = { $count ->
    [one] Land 1 Perfect Hit in fights that you win.
   *[other] Land { $count } Perfect Hits in fights that you win.
}
camp-deed-combo = Win with a Combo of { $count }.
camp-deed-unhurt = Beat a boss without taking damage.
# S is the best rank.
camp-deed-rank-s = { $count ->
    [one] Earn an S.
   *[other] Earn an S against { $count } bosses.
}
camp-deed-hard = { $count ->
    [one] Beat a boss on Hard.
   *[other] Beat { $count } bosses on Hard.
}
camp-deed-bond = Bring a bond to its last rank.
camp-deed-rush = Finish Boss Rush.
