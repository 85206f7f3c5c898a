//! The guard button: Block, its gauge, and the Flash Guard window.
//!
//! Invariant: every press restarts the wait, so tapping without pause opens one window only.

use super::HeroRow;
use crate::action::context::Context;
use crate::action::{Activity, Button};
use crate::base::{Ticks, count_down};
use crate::content::{Faculty, GuardTuning, Habit};

#[derive(Clone, Debug, Default)]
pub(in crate::action) struct Guard {
    pub gauge: i32,
    /// While this runs the guard cannot be raised.
    pub broken: Ticks,
    /// While this runs a normal strike begins empowered.
    pub empowered: Ticks,
    window: Ticks,
    pub wait: Ticks,
    /// Whether the last press came after the wait, and so opens a window when it acts.
    press_is_timely: bool,
    /// Keeps the guard up after the button is let go.
    hold: Ticks,
    refill_delay: Ticks,
    has_just_risen: bool,
}

impl Guard {
    pub fn new(tuning: &GuardTuning) -> Self {
        Self { gauge: tuning.gauge, ..Self::default() }
    }

    pub(super) fn has_just_risen(&self) -> bool {
        self.has_just_risen
    }

    pub(super) fn age(&mut self, tuning: &GuardTuning) {
        if self.refill_delay == 0 {
            self.refill(tuning.refill_per_tick, tuning);
        }
        let Self { broken, empowered, window, wait, hold, refill_delay, .. } = self;
        [broken, empowered, window, wait, hold, refill_delay].into_iter().for_each(count_down);
        self.has_just_risen = false;
    }

    fn refill(&mut self, amount: i32, tuning: &GuardTuning) {
        self.gauge = (self.gauge + amount).min(tuning.gauge);
    }

    /// The window stays open, so blows that arrive together are all caught.
    pub fn reward_flash_guard(&mut self, tuning: &GuardTuning) {
        (self.wait, self.hold) = (0, 0);
        // The tick of the Flash Guard itself is not part of the second that follows it.
        self.empowered = 1 + tuning.empowered;
        self.refill(tuning.flash_guard_refill, tuning);
    }

    /// Returns whether that emptied the gauge.
    pub fn pay_for_block(&mut self, tuning: &GuardTuning) -> bool {
        self.gauge = (self.gauge - tuning.block_drain).max(0);
        self.refill_delay = tuning.refill_delay;
        if self.gauge == 0 {
            self.broken = tuning.broken;
        }
        self.gauge == 0
    }
}

impl HeroRow<'_> {
    pub(in crate::action) fn is_guarding(&self) -> bool {
        matches!(self.fighter.activity, Activity::Guarding)
    }

    /// Doing anything else lowers the guard, and the window with it.
    pub(in crate::action) fn is_in_flash_guard_window(&self) -> bool {
        self.is_guarding() && self.hero.guard.window > 0
    }

    pub(super) fn guard(&mut self, context: &mut Context) {
        let (can_cancel, is_unoccupied) = (self.can_cancel(), self.is_unoccupied());
        let (was_up, is_able) =
            (self.is_guarding(), self.hero.guard.broken == 0 && self.can(Faculty::Guard));
        let buttons = &mut context.progress.players[self.hero.player].buttons;
        let guard = &mut self.hero.guard;
        let tuning = &context.rules.tuning.guard;
        if buttons.just_pressed(Button::Guard) {
            guard.press_is_timely = guard.wait == 0;
            guard.wait = tuning.wait;
        }
        if !was_up {
            (guard.window, guard.hold) = (0, 0);
        }
        // Only a press cancels: a button that is merely held waits for her to be free.
        let is_pressed = is_able && can_cancel && buttons.take(Button::Guard);
        if is_pressed {
            (guard.hold, guard.has_just_risen) = (tuning.tap_holds, true);
            if guard.press_is_timely {
                guard.window = tuning.window
                    + context.rules.setup.assists_of(self.hero.player).wider_flash_guard;
            }
        }
        let is_kept = guard.hold > 0 || guard.window > 0 || buttons.holds(Button::Guard);
        let is_up = is_pressed || (is_able && is_unoccupied && is_kept);
        match (was_up, is_up) {
            (false, true) => self.fighter.begin(Activity::Guarding, None),
            (true, false) => self.fighter.go_free(),
            _ => {}
        }
        if is_pressed {
            context.note_habit(self.hero, Habit::Guarding);
        }
    }
}
