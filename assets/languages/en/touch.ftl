### Playing by touch.

## The controls. Each button's word is in capitals inside a small circle, so about 7 letters fit.

# The round pad that the left thumb steers with.
touch-stick = Stick
touch-jump = Jump
touch-attack = Attack
touch-guard = Guard
touch-dash = Dash
touch-skill = Skill
touch-special = Special
# Swaps in the next hero of the party.
touch-tag = Tag
touch-pause = Pause

## The title

touch-title-hint = Tap to choose. In a fight you get a stick and buttons.

## Moving and resizing the controls

# A small button in the settings, which opens the screen below.
touch-editor-open = Touch controls
touch-editor-help = Drag a control to move it. Turn the screen to arrange the other layout.
# For a screen reader. $control is one of the names above.
touch-editor-summary = Arranging the touch controls: { $control }.
touch-editor-smaller = Smaller
touch-editor-larger = Larger
# Puts every control back in its usual place.
touch-editor-reset = Reset
touch-editor-done = Done

## Under the picture, when the screen is upright

# Shows the next line of a scene.
touch-next-line = Next
# At camp: turns to the next hero of the party.
touch-next-hero = Next hero
# On the map: changes which hero starts the fight.
touch-party-order = Party order
# Beside the amount that the player has of each.
touch-coins = Coins
touch-crystals = Synth Crystals
# For scripts that work the game: the two arrows beside a value. $name is its row, such as "Text size".
touch-previous = { $name }: previous
touch-next = { $name }: next
