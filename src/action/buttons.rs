//! Finds presses in the stream of held buttons, and remembers each until it can act.

use strum::{EnumCount, IntoEnumIterator};

use super::{Button, FightRules, Input};
use crate::base::{Facing, Ticks, count_down};

#[derive(Clone, Debug, Default)]
pub(super) struct Buttons {
    held: Input,
    /// Pressed since the last tick that was not hit-stop.
    fresh: Input,
    /// By button: the ticks for which a press can still act, this one included.
    buffered: [Ticks; Button::COUNT],
    /// By button: what was held when it was last pressed.
    chords: [Input; Button::COUNT],
}

impl Buttons {
    /// Runs on every step, hit-stop included, so that no press is lost.
    pub fn read(&mut self, input: Input, rules: &FightRules) {
        for button in
            Button::iter().filter(|&button| input.holds(button) && !self.held.holds(button))
        {
            self.fresh = self.fresh.with(button);
            self.buffered[button as usize] = 1 + rules.tuning.feel.buffer;
            self.chords[button as usize] = input;
        }
        self.held = input;
    }

    pub fn age(&mut self) {
        self.fresh = Input::NONE;
        self.buffered.iter_mut().for_each(count_down);
    }

    pub fn holds(&self, button: Button) -> bool {
        self.held.holds(button)
    }

    pub fn just_pressed(&self, button: Button) -> bool {
        self.fresh.holds(button)
    }

    /// Uses up a remembered press, if there is one.
    pub fn take(&mut self, button: Button) -> bool {
        std::mem::take(&mut self.buffered[button as usize]) > 0
    }

    /// Whether `button`'s press is aimed with `aim`. A press that had to wait keeps its aim.
    pub fn is_aimed(&self, button: Button, aim: Button) -> bool {
        self.holds(aim) || self.chords[button as usize].holds(aim)
    }

    pub fn held(&self) -> Input {
        self.held
    }

    pub fn direction(&self) -> Option<Facing> {
        self.held.direction()
    }
}
