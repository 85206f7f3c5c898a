### The records screen, which lists replays. A run is one attempt at a fight, a stage or a battle.
### Each $cause is a clause from troubles.ftl, with no capital and no full stop.

records-heading = RECORDS

## The tabs, which each name some runs, and what each says while it is empty

records-best = Best
records-best-empty = Win a fight or a battle, and your best run is kept here.
records-recent = Recent
records-recent-empty = Your latest runs are kept here, won or lost.
records-saved = Saved
records-saved-empty = Runs that you save are kept here for good.
records-opened = Opened
records-opened-empty = Files that you open are listed here. They never replace your own runs.

## The columns

# It has room for about six letters.
records-rank = RANK
records-fight = FIGHT
records-difficulty = DIFFICULTY
records-notes = NOTES
records-when = WHEN
# How long the run took.
records-time = TIME
records-score = SCORE
# In place of the rank of a defeat, with room for about six letters.
records-lost = LOST

## Short notes on a run, listed with commas

records-by-bot = by the bot { $name }
records-by-another = by another player
records-earlier-rules = earlier rules
records-other-rules = other rules
records-practice = practice
# It raced another player's ghost, so it cannot be a best.
records-borrowed = a race, no record
# It began at a checkpoint, or with the wounds of an earlier fight.
records-continued = continued
records-two-players = two players
records-assisted = with assists
# A turn was taken back.
records-rewound = rewound

## A run in a sentence. $name is that of the boss, the stage or the battle.

records-run-won = { $name }, rank { $rank }.
records-run-lost = { $name }, lost.

## Small buttons, each a verb

# Watch the replay.
records-review = Review
records-race = Race its ghost
records-save = Save file
records-open = Open a file
records-delete = Delete

## Questions and notices. "It" is a replay.

records-delete-heading = DELETE IT?
# What will happen if the player agrees.
records-delete-about = The replay is deleted for good.
records-delete-no = Keep it
records-delete-yes = Delete it
records-how-to-open = Drop a replay on this window, or put it in { $folder } to have it listed.
records-cannot-open = Cannot open it: { $cause }.
records-cannot-delete = Cannot delete it: { $cause }.
records-unusable = { $file }: { $cause }.
records-not-listed = The replays cannot be listed: { $cause }.
records-not-saved = The replay is not saved: { $cause }.
records-not-added = It is not added to the opened files: { $cause }.
