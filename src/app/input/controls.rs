//! The state of the player's controls: by frame for menus, by tick for the rules.
//!
//! An action is held while any of its sources is, and every fresh press of a source is a press of
//! the action, even when another source already holds it. The rules are never given left and right
//! together: the one that was pressed later wins.

use macroquad::math::Vec2;
use strum::{EnumCount, IntoEnumIterator};

use super::bindings::{Action, InputSource, Keymap, Scheme};
use super::latch::Latch;
use super::names::KeyboardLayout;
use super::pinch::{Pinch, Pinching};
use super::seats::Seats;
use super::toggles::{AutoHold, Toggles};
use super::touch::Fingers;
use super::touch_layout::Placements;
use crate::action::{Button, Input};

/// Seconds that an action is held before it starts to repeat in a menu.
const REPEAT_DELAY: f32 = 0.35;
/// Seconds between its repeats.
const REPEAT_INTERVAL: f32 = 0.09;

/// Seconds without a fighting button, after which the player has plainly stopped fighting.
const LULL: f32 = 0.75;

/// The actions that the rules know.
const BUTTONS: [(Action, Button); 11] = [
    (Action::Tag, Button::Tag),
    (Action::Left, Button::Left),
    (Action::Right, Button::Right),
    (Action::Up, Button::Up),
    (Action::Down, Button::Down),
    (Action::Jump, Button::Jump),
    (Action::Attack, Button::Attack),
    (Action::Guard, Button::Guard),
    (Action::Dash, Button::Dash),
    (Action::Skill, Button::Skill),
    (Action::Special, Button::Special),
];

/// The mouse, or a finger.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pointer {
    /// In view units.
    pub(crate) position: Vec2,
    /// Whether it moved this frame. A resting pointer should not take the focus from the keys.
    pub(crate) moved: bool,
    /// Whether its main button went down this frame.
    pub(crate) clicked: bool,
    pub(crate) is_down: bool,
    /// The notches that the wheel turned this frame, downward.
    pub(crate) wheel: f32,
    /// The row of a list that a click is meant for, which is scrolled under it first.
    pub(crate) row: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default)]
struct ActionState {
    pressed: bool,
    repeated: bool,
    /// Seconds until the next repeat, while held.
    until_repeat: f32,
    latch: Latch,
}

/// What the player holds and has just pressed. [`Devices`](super::Devices) fills it in each frame.
#[derive(Clone, Debug, Default)]
pub(crate) struct Controls {
    pub(super) down: Vec<InputSource>,
    actions: [ActionState; Action::COUNT],
    pub(super) scheme: Scheme,
    pub(super) pointer: Pointer,
    interrupted: bool,
    /// Seconds that the player must still leave the fighting buttons alone before they work menus.
    lull_left: f32,
    pub(crate) keymap: Keymap,
    pub(crate) layout: KeyboardLayout,
    pub(crate) toggles: Toggles,
    auto_hold: AutoHold,
    /// Whether Left has been pressed since Right was.
    is_left_later: bool,
    /// Whether a finger that lands on the touch controls works them, or is a tap like any other.
    pub(crate) has_touch_controls: bool,
    pub(crate) placements: Placements,
    pub(super) fingers: Fingers,
    pub(super) pinching: Pinching,
    /// How the right stick leans, with y down.
    pub(super) look: Vec2,
    /// What went down last in this frame, bound or not.
    newest: Option<InputSource>,
    /// From 0 to 1: how hard the gamepad is to be shaken on the next frame.
    pub(super) rumble: f32,
    pub(crate) has_rumble: bool,
    pub(crate) seats: Seats,
}

impl Controls {
    /// Whether `action` went down this frame, however briefly.
    pub(crate) fn pressed(&self, action: Action) -> bool {
        self.actions[action as usize].pressed
    }

    pub(crate) fn held(&self, action: Action) -> bool {
        self.down.iter().any(|source| self.keymap.gives(*source, action))
    }

    /// True on a press, and then again and again while it is held: for moving through a menu.
    pub(crate) fn repeated(&self, action: Action) -> bool {
        self.actions[action as usize].repeated
    }

    pub(crate) fn pointer(&self) -> Pointer {
        let is_fighting = self.lull_left > 0.0 && self.is_touch();
        Pointer { clicked: self.pointer.clicked && !is_fighting, ..self.pointer }
    }

    /// What a prompt should call the button for `action`.
    pub(crate) fn label(&self, action: Action) -> String {
        let first = self.keymap.sources(self.scheme, action).first();
        self.layout.label(first.copied().unwrap_or(InputSource::Touch(action)))
    }

    pub(crate) fn is_touch(&self) -> bool {
        self.scheme == Scheme::Touch
    }

    pub(crate) fn fingers(&self) -> &Fingers {
        &self.fingers
    }

    pub(crate) fn pinch(&self) -> Option<Pinch> {
        self.pinching.pinch()
    }

    pub(crate) fn look(&self) -> Vec2 {
        self.look
    }

    /// The digit whose key went down in this frame.
    pub(crate) fn typed_digit(&self) -> Option<u8> {
        use macroquad::input::KeyCode::*;
        let row = [Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9];
        let pad = [Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9];
        let mut keys = row.into_iter().zip(0..).chain(pad.into_iter().zip(0..));
        keys.find(|&(key, _)| self.newest == Some(InputSource::Key(key))).map(|(_, digit)| digit)
    }

    /// The key or button that went down in this frame, for binding it.
    pub(crate) fn newest(&self) -> Option<InputSource> {
        self.newest
    }

    /// `strength` is from 0 to 1.
    pub(crate) fn rumble(&mut self, strength: f32) {
        self.rumble = self.rumble.max(strength);
    }

    /// Whether, this frame, the window lost the focus or its graphics, the screen was turned, or the
    /// gamepad in use was unplugged.
    pub(crate) fn interrupted(&self) -> bool {
        self.interrupted
    }

    /// The input for one tick of the rules. Call it once for each tick that runs.
    pub(crate) fn next_tick(&mut self) -> Input {
        let held = BUTTONS
            .into_iter()
            .filter(|(action, _)| self.actions[*action as usize].latch.next_tick());
        let input = held.map(|(_, button)| button).collect();
        let input = self.auto_hold.apply(self.toggles, input);
        match input.holds(Button::Left) && input.holds(Button::Right) {
            true => input.without(if self.is_left_later { Button::Right } else { Button::Left }),
            false => input,
        }
    }

    /// Forgets what was pressed in menus; call it when a fight starts or resumes. What is still
    /// held stays held, except the button that closed the menu, which must not also jump or dash.
    pub(crate) fn enter_fight(&mut self) {
        self.seats.each().for_each(Self::enter_fight);
        (self.auto_hold, self.lull_left) = (AutoHold::default(), 0.0);
        for (action, _) in BUTTONS {
            let held = self
                .down
                .iter()
                .any(|&source| self.keymap.gives(source, action) && !self.works_menus(source));
            self.actions[action as usize].latch = Latch::settled(held);
        }
    }

    /// Call it as a fight ends. Fighting buttons and taps then work no menu until the player has
    /// stopped pressing them for a moment, or has pressed something that only a menu reads.
    pub(crate) fn wait_for_a_lull(&mut self) {
        self.lull_left = LULL;
    }

    fn works_menus(&self, source: InputSource) -> bool {
        [Action::Confirm, Action::Back].into_iter().any(|action| self.keymap.gives(source, action))
    }

    /// Ends the last frame's presses, `seconds` after it began.
    pub(super) fn begin_frame(&mut self, seconds: f32) {
        (self.interrupted, self.newest) = (false, None);
        self.pinching.begin_frame();
        self.begin_frames_apart(seconds);
        self.lull_left = match self.pointer.clicked && self.lull_left > 0.0 {
            true if self.is_touch() => LULL,
            true => 0.0,
            false => (self.lull_left - seconds).max(0.0),
        };
        self.pointer = Pointer { moved: false, clicked: false, wheel: 0.0, ..self.pointer };
        for action in Action::iter() {
            let held = self.held(action);
            let state = &mut self.actions[action as usize];
            state.pressed = false;
            // A slow frame must not turn a tap into a hold.
            state.until_repeat -= seconds.clamp(0.0, REPEAT_INTERVAL);
            state.repeated = held && state.until_repeat <= 0.0;
            if state.repeated {
                state.until_repeat += REPEAT_INTERVAL;
            }
        }
    }

    /// Records that `source` is down or up. Saying so again, as a keyboard's own repeat does,
    /// changes nothing.
    pub(super) fn set(&mut self, source: InputSource, down: bool) {
        if down != self.down.contains(&source) {
            if down { self.press(source) } else { self.release(source) }
        }
    }

    /// Lets go of everything: the releases will go to another window, or never come.
    pub(crate) fn interrupt(&mut self) {
        self.seats.each().for_each(Self::interrupt);
        (self.interrupted, self.pointer.is_down) = (true, false);
        (self.fingers, self.pinching, self.auto_hold) = Default::default();
        while let Some(&source) = self.down.last() {
            self.release(source);
        }
    }

    /// For keys whose releases may never be reported.
    pub(super) fn let_go_of_keys(&mut self) {
        self.seats.each().for_each(Self::let_go_of_keys);
        while let Some(&key) = self.down.iter().find(|down| matches!(down, InputSource::Key(_))) {
            self.release(key);
        }
    }

    fn press(&mut self, source: InputSource) {
        self.down.push(source);
        self.newest = Some(source);
        if !self.keymap.uses(self.scheme, source) {
            self.scheme = Scheme::BOUND
                .into_iter()
                .find(|&scheme| self.keymap.uses(scheme, source))
                .unwrap_or(self.scheme);
        }
        let works_menus = self.works_menus(source);
        let actions =
            Vec::from_iter(Action::iter().filter(|&action| self.keymap.gives(source, action)));
        let is_fighting =
            self.lull_left > 0.0 && actions.iter().any(|action| action.is_a_fighting_button());
        if is_fighting {
            self.lull_left = LULL;
        } else if actions.iter().any(|action| BUTTONS.iter().all(|(heros, _)| heros != action)) {
            self.lull_left = 0.0;
        }
        for action in actions {
            if matches!(action, Action::Left | Action::Right) {
                self.is_left_later = action == Action::Left;
            }
            let state = &mut self.actions[action as usize];
            // Menus use the fighting buttons as shortcuts, which must not fire along with Confirm or Back.
            state.pressed |= !(is_fighting || (works_menus && action.is_a_fighting_button()));
            state.repeated = true;
            state.until_repeat = REPEAT_DELAY;
            state.latch.set(false);
            state.latch.set(true);
        }
    }

    fn release(&mut self, source: InputSource) {
        self.down.retain(|&other| other != source);
        for action in Action::iter() {
            if self.keymap.gives(source, action) && !self.held(action) {
                self.actions[action as usize].latch.set(false);
            }
        }
    }
}

#[cfg(test)]
mod tests;
