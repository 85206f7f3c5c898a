### The title, the save slots, the map, the mods, and the questions that they ask.
### Each $cause is a clause from troubles.ftl, with no capital and no full stop.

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

## Mods

# The files of the mod have changed, and the game has read them again.
mods-reloaded = Reloaded.
mods-not-resumed = The mod `{ $id }` is switched off: { $cause }.
mods-switched-off = The mod is switched off: { $cause }.
mods-unsaved = Some progress is not saved yet, and switching would lose it.
# The choice is which mod to start with.
mods-cannot-remember = Cannot remember the choice: { $cause }.
