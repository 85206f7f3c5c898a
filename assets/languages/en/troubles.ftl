### What can go wrong with saves, replays and mods.
### A message with no capital is a clause. It follows a colon, as in "Cannot open it: the file is gone."
### $cause is another such clause. $detail comes from the system or a parser, often in English.

## Starting to play

trouble-art = cannot draw the art: { $detail }
# A ghost is a recorded run, raced against.
trouble-no-ghost = only a whole real-time fight has a ghost
trouble-cannot-resume = the suspended battle cannot be resumed: { $cause }

## Suspended battles. "It" is the battle.

trouble-battle-damaged = its rules are damaged
trouble-battle-unplayable = its rules cannot be used: { $detail }
trouble-battle-command = command { $number } of { $total } is no longer allowed
# Also said of a save.
trouble-newer = it is from a newer release

## Storage

trouble-read = cannot read { $path }: { $detail }
trouble-write = cannot write { $path }: { $detail }
# $path is a folder.
trouble-make-folder = cannot make { $path }: { $detail }
trouble-remove = cannot remove { $path }: { $detail }
trouble-disk-full = the disk is full
trouble-no-home = there is no home folder; set FLASHGUARD_HOME
trouble-browser-storage = the browser's storage is blocked or full
trouble-too-many-set-aside = too many damaged copies are set aside
trouble-file-gone = the file is gone
trouble-name-taken = too many files are called { $file }

## Save slots. The game adds the full stop to those that begin with a capital.

trouble-slot-not-saved = Progress in slot { $slot } is not saved: { $cause }
trouble-slot-locked = Slot { $slot } is left untouched and will not be saved to: { $cause }
trouble-slot-damaged = Slot { $slot } is damaged ({ $cause }). It is set aside as { $file }
trouble-slot-rescued = Slot { $slot } is damaged ({ $cause }). It is set aside as { $file }, and the copy before it is used
trouble-slot-untouched = slot { $slot } is left untouched: { $cause }
trouble-slot-empty = slot { $slot } is empty
trouble-no-slot = there is no slot { $slot }
trouble-no-backup-number = there is no number left for a backup

## A save's file. "It" is the file.

trouble-not-a-save = it is not a Flashguard save
trouble-save-empty = the file is empty
trouble-save-cut-short = it is cut short
trouble-save-garbled = part of the save is garbled
trouble-save-unreadable = part of the save cannot be read: { $detail }
trouble-save-newer = it is from a newer release; update the game to open it
trouble-save-too-large = the save is larger than { $megabytes } MB
trouble-save-version-0 = there is no version 0

## A replay's file

trouble-not-a-replay = this is not a Flashguard replay
# $version is one of the next two.
trouble-replay-newer = the replay was made by a newer release ({ $version }); update the game to open it
trouble-replay-format-version = format version { $version }
trouble-replay-rules-version = rules version { $version }

# $cause is one of those below, in which "it" is the replay.
trouble-replay-damaged = the replay is damaged: { $cause }
trouble-replay-cut-short = it is cut short
trouble-replay-corrupt = it is cut short or corrupt
trouble-replay-too-large = it unpacks to more than { $megabytes } MB
# A tick is a sixtieth of a second. $most is many thousands, here and in the next.
trouble-replay-too-long = it is longer than { $most } ticks
trouble-replay-too-many-commands = it has more than { $most } commands
trouble-replay-format-0 = there is no format version 0
trouble-replay-rules-0 = there is no rules version 0
trouble-replay-button = it presses a button that does not exist

# Playing its inputs again gives another fight. $cause is one of those below, in which "they" are the inputs.
trouble-replay-diverged = the replay does not match its inputs: { $cause }
trouble-replay-inputs-run-on = the fight ends before they do
trouble-replay-inputs-stop = they end before the fight does
trouble-replay-commands-stop = they end before the battle does
trouble-replay-command = command { $number } is not legal
trouble-replay-checksums = the checksums differ
# From that second of the fight onward.
trouble-replay-checksums-from = the checksums differ from second { $second }
trouble-replay-checksums-spare = it has checksums to spare
trouble-replay-results = the results differ
trouble-replay-timelines = the timelines differ

## Mods. "It" is the mod, or its zip file. Words in `backticks` are not translated.

trouble-mod-gone = it is no longer there
trouble-mod-unfinished = the game did not finish starting with it last time
trouble-mod-named = the game was started with `--data`
trouble-mod-mistake = one of its files has a mistake: { $detail }
# $files is many thousands.
trouble-mod-too-much = it holds more than { $files } files, or { $megabytes } MB of content
trouble-not-a-zip = it is not a zip file
trouble-zip-too-large = it is larger than { $megabytes } MB
# $cause is one of the next two, or a parser's words.
trouble-zip-damaged = the zip is damaged, or of a kind that the game cannot read ({ $cause })
trouble-zip-overlap = its files overlap
trouble-zip-size = a file is not of its stated size
trouble-zip-outside = `{ $file }` leads outside the mod
trouble-zip-link = `{ $file }` is a link, and a mod may hold none
trouble-zip-password = `{ $file }` needs a password
trouble-zip-file-too-large = `{ $file }` unpacks to more than { $megabytes } MB
trouble-zip-twice = `{ $file }` is in it twice
trouble-zip-no-content = it holds neither `assets` nor `levels`; zip the folder that they are in
trouble-zip-several = it holds several mods; zip each by itself
trouble-zip-compression = it is compressed in an unusual way; zip it again with Deflate

## The file in which a mod describes itself. Each follows the file's name. $most is 64.

trouble-not-text = this is not UTF-8 text; save it as UTF-8
trouble-manifest = it is not written correctly: { $detail }
trouble-manifest-id = a mod's id is 1 to { $most } letters, digits, hyphens and underscores
trouble-manifest-name = a mod's name is one line of up to { $most } characters
trouble-manifest-author = a mod's author is one line of up to { $most } characters
trouble-manifest-version = a mod's version is one line of up to { $most } characters
