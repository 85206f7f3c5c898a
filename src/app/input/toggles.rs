//! Assists that let a tap stand for holding a button. They only change the input that the rules
//! receive, so a replay does not record them.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use crate::action::{Button, Input};
use crate::base::{Ticks, count_down};

/// Long enough for any hero to reach the top.
const FULL_JUMP: Ticks = 26;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Toggles {
    /// The guard stays up until another button is pressed.
    pub guard: bool,
    /// She keeps running until the same way is pressed again, or down, or guard.
    pub run: bool,
    pub jump: bool,
}

/// The buttons that the toggles are holding down on the player's behalf.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct AutoHold {
    last: Input,
    guards: bool,
    runs: Option<Button>,
    jumps: Ticks,
    /// What the rules were told on the last tick.
    told: Input,
    /// Presses that are put off to the next tick, so that the rules see a release first.
    owed: Input,
}

impl AutoHold {
    pub fn apply(&mut self, toggles: Toggles, input: Input) -> Input {
        let last = std::mem::replace(&mut self.last, input);
        let is_fresh = |button| input.holds(button) && !last.holds(button);
        self.guards = toggles.guard
            && (is_fresh(Button::Guard) || (self.guards && !Button::iter().any(is_fresh)));
        for way in [Button::Left, Button::Right].into_iter().filter(|&way| is_fresh(way)) {
            self.runs = (self.runs != Some(way)).then_some(way);
        }
        self.runs = self
            .runs
            .filter(|_| toggles.run && !is_fresh(Button::Down) && !is_fresh(Button::Guard));
        count_down(&mut self.jumps);
        if toggles.jump && is_fresh(Button::Jump) {
            self.jumps = FULL_JUMP;
        }
        let held = [
            self.guards.then_some(Button::Guard),
            self.runs,
            (self.jumps > 0).then_some(Button::Jump),
        ];
        let mut told = held.into_iter().flatten().fold(input, Input::with);
        let owed = std::mem::take(&mut self.owed);
        // The rules see a press only after a release, so an auto-held button is released for a tick.
        for button in [Button::Guard, Button::Jump] {
            if is_fresh(button) && self.told.holds(button) {
                (told, self.owed) = (told.without(button), self.owed.with(button));
            } else if owed.holds(button) {
                told = told.with(button);
            }
        }
        self.told = told;
        told
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One letter a tick: what is pressed goes in, and whether `watched` is then held comes out.
    fn held(toggles: Toggles, presses: &str, watched: Button) -> String {
        let mut auto_hold = AutoHold::default();
        let pressed = |letter| match letter {
            'g' => Input::NONE.with(Button::Guard),
            'r' => Input::NONE.with(Button::Right),
            'l' => Input::NONE.with(Button::Left),
            'j' => Input::NONE.with(Button::Jump),
            'a' => Input::NONE.with(Button::Attack),
            _ => Input::NONE,
        };
        let told = presses.chars().map(|letter| auto_hold.apply(toggles, pressed(letter)));
        told.map(|input| if input.holds(watched) { '#' } else { '.' }).collect()
    }

    const ALL: Toggles = Toggles { guard: true, run: true, jump: true };

    #[test]
    fn a_tap_holds_the_guard_until_another_button_and_a_second_tap_is_a_new_press() {
        assert_eq!(held(ALL, "g..g..a.", Button::Guard), "###.##..");
        assert_eq!(held(Toggles::default(), "g..g..a.", Button::Guard), "#..#....");
    }

    #[test]
    fn a_tap_runs_until_it_is_tapped_again_or_turned() {
        assert_eq!(held(ALL, "r..r..r.l.", Button::Right), "####..##..");
    }

    #[test]
    fn a_tap_makes_a_full_jump() {
        assert_eq!(
            held(ALL, &format!("j{}", ".".repeat(40)), Button::Jump).matches('#').count(),
            26
        );
    }
}
