### The player's controls: what each does, what keys are called, and changing them.

## Actions. Each is a row in the settings, and most are also on a small round touch button.

action-left = Left
action-right = Right
action-up = Up
action-down = Down
action-jump = Jump
action-attack = Attack
action-guard = Guard
# A quick, short run.
action-dash = Dash
action-skill = Skill
# The hero's strongest move.
action-special = Special
# Swaps the hero for the next of the party.
action-tag = Tag
action-pause = Pause
action-retry = Retry
# Shows a fighter's stats.
action-inspect = Inspect
action-confirm = Confirm
action-back = Back

## Keys, as they are printed on a keyboard of this language. Each is drawn on a small key cap.

key-space = Space
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Backspace
key-shift = Shift
key-right-shift = Right Shift
key-control = Ctrl
key-right-control = Right Ctrl
key-alt = Alt
key-right-alt = Right Alt
key-caps-lock = Caps Lock
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
# On the number pad. $key is a digit, a sign, or the name of Enter.
key-number-pad = Num { $key }

## A gamepad's buttons, as they are printed on it. Most languages leave them as they are.

key-pad-left-bumper = LB
key-pad-right-bumper = RB
key-pad-left-trigger = LT
key-pad-right-trigger = RT
key-pad-select = Select
key-pad-start = Start

## The table of controls in the pause menu. Each follows a key cap, with room for about 12 letters.

keys-run = Run
keys-aim = Aim, crouch
keys-tag = Tag In
keys-tip = Guard just as a blow lands to Flash Guard, then strike back!

## Binding a key or a button. $action and $other are names of actions, and $key is that of a key or a button.

binding-press-key = Press the key for { $action }, or Esc to leave it as it is.
binding-press-button = Press the button for { $action }, or wait to leave it as it is.
binding-done = { $action } is now { $key }.
# Follows binding-done, when another action has had to give up the key.
binding-moved = { $other } is { $key }.
binding-moved-players = { $key } is player { $player }'s { $other }.
binding-taken = { $key } is already { $other }. Press it again to take it, or press another.
binding-taken-players = { $key } is already player { $player }'s { $other }. Press it again to take it, or press another.
# $why is one of the three clauses below.
binding-refused = { $key } cannot be { $action }: { $why }.
binding-is-a-command = it is { $other }
binding-would-lack = { $action } would have no button
binding-would-share = { $action } and { $other } would share a button

## A second player comes and goes. F2 is a key, and Select a gamepad's button.

seats-shared-keyboard = Two share the keyboard. The title and the pause menu show the keys. F2 leaves.
seats-keyboard = Player 2 has the keyboard. F2 leaves.
seats-pad = Player 2 has joined. Select leaves.
seats-left = Player 2 has left.

layout-qwerty = QWERTY
layout-azerty = AZERTY
layout-qwertz = QWERTZ
