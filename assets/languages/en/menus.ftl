### The title, the save slots, the map, the mods, and the questions that they ask.
### Each $cause is a clause from troubles.ftl, with no capital and no full stop.

## The title

title-play = Play
title-quick-fight = Quick fight
title-practice = Practice room
# A turn-based battle on a board that is made at random.
title-skirmish = Skirmish
# The list of the player's best and latest runs.
title-records = Records
title-mods = Mods
title-quit = Quit
title-mod = Mod: { $name }
# Player 1 or 2, in two or three letters.
title-player = P{ $number }
# Each is a verb beside its key. All five share one line.
title-hint-run = Run
title-hint-jump = Jump
title-hint-attack = Attack
title-hint-guard = Guard
title-hint-dash = Dash
# For a screen reader. $name is a mod's.
title-summary = Flashguard.
title-summary-with-mod = Flashguard, with { $name }.

## Save slots

slots-summary = Choose a save slot.
# On a button. $progress is "new game", "just begun", or the fights won and the coins.
slots-slot = Slot { $slot }: { $progress }
slots-backup = Backup { $number }: { $progress }
slots-previous = Before the last change: { $progress }
slots-new-game = new game
slots-just-begun = just begun
slots-fights-won = { $count ->
    [one] 1 fight won
   *[other] { $count } fights won
}
slots-coins = { $count ->
    [0] no coins
    [one] 1 coin
   *[other] { $count } coins
}
slots-manage = Erase or restore
slots-heading = SAVES
slots-which = Which slot?
# In the next three, "it" is the slot.
slots-nothing = There is nothing to erase, and no earlier save to restore.
slots-has-backups = It has held other saves, which can be restored.
slots-erase-about = Erasing it starts a new game. The save is kept as a backup, which can be restored.
slots-erase = Erase slot { $slot }
slots-erased = Slot { $slot } is erased.
slots-cannot-erase = Cannot erase it: { $cause }.
slots-restore = Restore an earlier save
slots-restore-heading = RESTORE
slots-which-backup = Which save goes into slot { $slot }? What it holds now is kept as a backup.
# A button that shows older backups.
slots-older = Older
slots-restored = Slot { $slot } is restored.
slots-cannot-restore = Cannot restore it: { $cause }.
slots-changed-elsewhere = The save has changed in another window, so that was not done.

## The map's buttons, each with room for about ten letters

# Back to the title screen.
map-title = Title
map-camp = Camp
# Starts the tutorial.
map-learn = Learn
# Starts a real-time fight with a boss.
map-fight = Fight!
# Starts a turn-based battle.
map-battle = Battle!
# Starts a stage from its beginning.
map-set-out = Set out
# Starts a stage from its last checkpoint.
map-go-on = Go on
# A boss fight with a fixed party, so that scores compare.
map-trial = Trial
# Starts the Boss Rush.
map-begin = Begin

## The map's panel

map-tutorial = Tutorial
map-tutorial-about = Block, Flash Guard and reflect
map-rush = Boss Rush
map-rush-about = Every boss, one after another
map-trial-about = Trial: the same loadout for everyone
# $goal is such as "Defeat every foe".
map-battle-about = Tactics: { $goal }
map-secrets = { $count ->
    [one] { $found } of 1 secret found
   *[other] { $found } of { $count } secrets found
}
# A battle was left unfinished at this difficulty.
map-suspended = Suspended on { $difficulty }
# The battle has too few places for these heroes, whose names map-or joins.
map-no-room = No room here for { $names }
map-or = { $first } or { $second }
# Each of these has room for about fifteen letters.
map-best-rank = Best rank
map-best-score = Best score
map-best-time = Best time
# The best score, if it was set by two players, with assists, or after taking back a turn.
map-best-as-two = Best, as two
map-best-assisted = Best, assisted
map-best-rewound = Best, rewound
# Under a small portrait.
map-level = Lv { $level }
# Each stands beside its key.
map-hint-choose = Choose
map-hint-go = Go
# Changes the order of the heroes.
map-hint-order = Party order
# For a screen reader.
map-summary = { $place }: best rank { $rank }.
map-summary-not-won = { $place }: not yet won.

## What a stage's secret gives

prize-found-before = Found before
prize-crystals = { $count ->
    [one] 1 Synth Crystal
   *[other] { $count } Synth Crystals
}
prize-talisman = Talisman: { $name }
# The player has this talisman already, and gets its price.
prize-second-talisman = { $count ->
    [one] A second { $name }: 1 coin
   *[other] A second { $name }: { $count } coins
}
# A bond is a friendship with the character of this name.
prize-bond = New bond: { $name }
prize-deeper-bond = A deeper bond with { $name }

## The last line of a chapter

# bonds-and joins the $names. The heart is the place in a hero's loadout that holds a bond.
bonds-met = { $count ->
    [one] New bond: { $names }. At camp, a hero can hold one bond in the heart.
   *[other] New bonds: { $names }. At camp, a hero can hold one bond in the heart.
}
bonds-and = { $first } and { $second }

## Notices

menus-no-files-here = Replays and mods can be opened at the title, in the records or among the mods.
# "It" is a fight, a stage or a battle.
menus-cannot-play = Cannot play it: { $cause }.

## Questions. Each has a heading in capitals, its words, and buttons.

question-rush-heading = END THE RUSH?
question-rush = { $count ->
    [one] This ends the Boss Rush, in which you have won 1 fight.
   *[other] This ends the Boss Rush, in which you have won { $count } fights.
}
question-rush-stay = Keep playing
question-rush-start-over = Start over
question-rush-leave = Leave
question-retry-heading = RETRY?
question-retry = You have reached a checkpoint. Where do you want to start from?
question-retry-stay = Keep playing
question-retry-checkpoint = From the checkpoint
question-retry-start = From the beginning

question-unsaved-heading = NOT SAVED
question-unsaved-replay = A replay is not saved.
# It follows a sentence that says what is not saved.
question-unsaved = The game keeps trying for as long as it runs.
question-unsaved-stay = Stay
# "It" is the progress that is not saved.
question-unsaved-quit = Quit and lose it

question-resume-heading = CANNOT RESUME
question-resume = This battle cannot be brought back to where it was left: { $cause }.
# "It" is the suspended battle.
question-resume-keep = Keep it
question-resume-anew = Start it anew

## Mods. $name is a mod's name and version, and "it" is a mod.

mods-heading = MODS
mods-help = A mod is a zip file. Add one, or drop it here. Each has saves of its own.
mods-add-heading = ADD A MOD
mods-add-help = These are the newest zips in Downloads, on the desktop and in the working folder.
mods-no-zips = Put the mod's zip in Downloads or on the desktop, or drop it on this window.
# Small buttons.
mods-choose = Choose
mods-add = Add a mod
mods-remove = Remove
# The next three stand beside the name of the game, of a mod and of a file.
mods-game = Flashguard
mods-none = with no mod
mods-author = by { $author }
mods-folder = in { $folder }
mods-in-use = IN USE
# For a screen reader: "Jaras 1.2 by Ann."
mods-summary = { $name } { $beside }.
mods-summary-in-use = In use.
mods-added = { $name } is added. Choose it to play.
mods-updated = Updated to { $name }.
mods-remove-heading = REMOVE IT?
# What will happen if the player agrees.
mods-remove-about = { $name } is removed. Its saves are kept, in case you add it again.
mods-remove-no = Keep it
mods-remove-yes = Remove it
mods-cannot-list = Cannot list the mods: { $cause }.
mods-cannot-add = Cannot add the mod: { $cause }.
mods-cannot-switch = Cannot switch to it: { $cause }.
mods-cannot-remove = Cannot remove it: { $cause }.
# The files of the mod have changed, and the game has read them again.
mods-reloaded = Reloaded.
mods-not-resumed = The mod `{ $id }` is switched off: { $cause }.
mods-switched-off = The mod is switched off: { $cause }.
mods-unsaved = Some progress is not saved yet, and switching would lose it.
# The choice is which mod to start with.
mods-cannot-remember = Cannot remember the choice: { $cause }.
