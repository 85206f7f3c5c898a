### The settings screen, and what is said of the settings file.

## Tabs, with room for about 12 letters each

settings-tab-game = Game
settings-tab-comfort = Comfort
settings-tab-keys = Keys
settings-tab-other-keys = Other keys
settings-tab-gamepad = Gamepad
# The keys of two players at one keyboard.
settings-tab-shared-keys = Shared keys

## Buttons and hints

settings-close = Close
# Whose settings are shown. Room for about 12 letters.
settings-whose = Player { $player }'s
settings-hint-select = Select
settings-hint-change = Change
# The keys that turn to another tab.
settings-hint-page = Page

## Rows

settings-language = Language
# The language that the device is set to.
settings-language-system = System
settings-speed = Game speed
# The time in which a press of Guard makes a Flash Guard.
settings-flash-guard = Flash Guard window
settings-damage = Damage taken
settings-guard-toggle = Guard stays up
settings-run-toggle = Run stays on
settings-jump-toggle = Always a full jump
settings-music = Music
settings-effects = Sound effects
settings-shake = Screen shake
# Flashes of light.
settings-flash = Flashes
settings-text = Text size
settings-fullscreen = Fullscreen
settings-ghost = Ghost of your best
settings-sharp-scenery = Always sharp scenery
settings-rumble = Rumble
settings-layout = Keyboard
settings-restore = Restore the usual bindings
settings-restore-shared = Restore the usual keys
# The Flash Guard window is not widened.
settings-flash-guard-usual = Usual
settings-flash-guard-wider = { $count ->
    [one] +1 frame
   *[other] +{ $count } frames
}

## Help on the chosen row, with room for two lines of about 90 letters

settings-language-help = System follows the device's language. Words that a language lacks are shown in English.
settings-speed-help = Slows fights down. The rules, the score and the replay are the same.
settings-flash-guard-help = More time for a Flash Guard, from the next attempt. Such runs keep their own records.
settings-damage-help = At 0% nothing hurts you. It holds from the next attempt, and such runs keep their own records.
settings-guard-toggle-help = One tap keeps the guard up until you press something else. Tap again to Flash Guard.
settings-run-toggle-help = One tap keeps you running, until you tap the same way again, crouch or guard.
settings-jump-toggle-help = A tap jumps as high as a hold.
settings-volume-help = Every warning is shown as well as heard.
settings-shake-help = How far the view shakes and zooms. At 0 it only follows the fight.
settings-flash-help = How brightly the view and the boss flash.
settings-text-help = Makes text larger wherever there is room for it.
settings-fullscreen-help = The game fits any size of window or screen.
settings-ghost-help = Races each fight against the hero of your best run.
settings-sharp-scenery-help = When this is off, a fight that runs slowly softens its scenery to speed up.
settings-rumble-help = The gamepad shakes when you are hit, and on a Flash Guard.
settings-layout-help = Keeps every key under the same finger, and names it as it is printed.
settings-binding-help = Choose it, then press the key or button that you want. Both sets of keys always work.
settings-shared-key-help = For while two share the keyboard. Choose it, then press the key that you want.
settings-restore-shared-help = Puts both players' keys back.
settings-restore-pad-help = Puts every gamepad button back.
settings-restore-keys-help = Puts both sets of keys back.

## The file. $why is a whole clause, such as those that follow

settings-not-saved = The settings are not saved: { $why }.
settings-locked = The settings are left untouched and will not be saved: { $why }.
settings-damaged = The settings were damaged, so they are set aside and start anew: { $why }.
settings-newer = they are from a newer release
settings-not-text = the file is not text
settings-misread = line { $line } of the file is not understood
settings-out-of-range = `{ $name }` is { $value }, but must be from { $least } to { $most }

## Timing: the screen that measures how late the player's screen, buttons and speakers are

settings-timing = Timing
settings-timing-help = Measures how late your screen, buttons and speakers are, and makes up for it in fights and stages.
timing-heading = TIMING
timing-heading-partner = PLAYER 2'S TIMING
# In milliseconds.
timing-delay = { $delay } ms
timing-not-set = Not set
timing-measure-sight = Measure by sight
timing-measure-sight-help = Tap along with a beat that you see. Use the keys, gamepad or screen that you play with.
timing-sight = Delay by sight
timing-sight-help = A guard counts as pressed this much earlier. So does a jump or a dash that the delay would spoil.
timing-measure-sound = Measure by sound
timing-measure-sound-help = Tap along with a beat that you hear. Use the speakers or headphones that you play with.
timing-sound = Delay by sound
timing-sound-help = Warnings sound earlier or later, so that you hear each one as you see it.
timing-clear = Clear
timing-clear-help = Forgets what was measured. Every press then counts when it arrives.
timing-watch = Press Guard, or tap anywhere, just as each spark is in the ring.
timing-listen = Press Guard, or tap anywhere, in time with each beat that you hear.
timing-stop = That is enough. Stop tapping to see the result.
timing-found-sight = Your delay by sight is { $delay } ms. The game now makes up for it.
timing-found-sound = Your delay by sound is { $delay } ms. The game now makes up for it.
timing-too-long = Your delay is { $delay } ms, and the game makes up for { $most } ms of it. A television may have a quicker game mode.
timing-unsteady = The taps kept no steady beat, so nothing has changed. Tap once for each beat, and try again.
timing-no-sound = There is nothing to hear. Turn the sound effects up, or plug in speakers.
