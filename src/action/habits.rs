//! What a player has lately been doing, for foes that pick a move to suit it.

use strum::EnumCount;

use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::content::Habit;
use crate::content::limits::HABIT_COUNT;

/// How far back a foe remembers.
const MEMORY: Ticks = 5 * TICKS_PER_SECOND;

/// By habit: the steps on which she last did it, the latest first. Steps count from 1, so 0 is never.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RecentActions([[Ticks; HABIT_COUNT]; Habit::COUNT]);

impl RecentActions {
    pub fn note(&mut self, habit: Habit, now: Ticks) {
        let times = &mut self.0[habit as usize];
        times.rotate_right(1);
        times[0] = now;
    }

    pub fn count(&self, habit: Habit, now: Ticks) -> usize {
        self.0[habit as usize].iter().filter(|&&then| then > 0 && now - then < MEMORY).count()
    }
}
