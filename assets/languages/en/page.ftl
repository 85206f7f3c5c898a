### The web page round the game. The page fills the variables in itself, so these messages may have
### no plurals or other choices.

## Before the game has started

page-loading = Loading…
page-needs-script = Flashguard needs JavaScript.
# $reason is one of the four clauses below, or what is wrong with the page's address, in English.
page-cannot-start = Flashguard cannot start: { $reason }
page-no-webgl = this browser has no WebGL, or has it switched off
page-not-fetched = { $file } could not be fetched
page-damaged = the download is damaged
page-stale = the page is from another release than the game

## When the game has stopped

page-crashed = Flashguard has crashed. Reload the page to start again.
page-graphics-lost = The browser has taken the graphics away. The game waits until they are back.
# A button.
page-reload = Reload

## Notices at the foot of the page

page-sound-locked = For sound, press a key, click or tap once. This browser does not count a gamepad's buttons.
page-unknown-pad = This browser does not know the gamepad's layout. If a button is wrong, change it in the settings.
page-mods-not-kept = The browser's storage is blocked or full, so this change to your mods lasts only until the page is closed.

## A mod that the page's address names

# $why is one of the three clauses below, or what is wrong with the mod.
page-mod-not-opened = Cannot open the mod: { $why }.
page-mod-unreachable = its host cannot be reached, or does not let other sites read it
page-mod-slow = its host took too long
# $status is a code such as 404.
page-mod-refused = the host answered { $status }

## The bar on the screen of save slots, which carries a save to a file and back

# For a screen reader: the name of the list of slots.
page-slot-list = Save slot
page-slot = Slot { $slot }
page-export = Export
page-import = Import
# $key is the name of a key or of a gamepad's button, which moves to this bar.
page-saves-key = { $key }: use these buttons
# While the bar has the keys or the gamepad. B is the gamepad's button.
page-saves-leave = Esc or B: back to the game
page-not-exported = Not exported: { $why }.
page-not-imported = Not imported: { $why }.
page-import-needs-key = This browser opens no file for a gamepad. Press Enter, click or tap.
page-imported = Slot { $slot } now holds { $file }.
page-slot-in-use = Slot { $slot } is in use. Replace it with { $file }? What it holds is kept as a backup.
page-replace = Replace it
page-cancel = Cancel
