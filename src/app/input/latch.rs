//! Carries presses from frames to ticks.
//!
//! The rules see only what is held on each tick, and a frame may run no tick or several. So each
//! button's changes wait in line and a tick takes one: every press shows for at least a tick, and
//! two presses always have a released tick between them.

/// Changes that one button may have waiting: two whole taps. With more, a button mashed during a
/// stall would go on firing after the player has stopped.
const MOST_WAITING: u8 = 4;

/// One button's queue of presses and releases.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Latch {
    /// What the last tick saw.
    shown: bool,
    /// Changes that no tick has seen yet. They alternate, so a count is enough.
    waiting: u8,
}

impl Latch {
    /// A latch that is already `held`, with nothing waiting.
    pub(super) fn settled(held: bool) -> Self {
        Self { shown: held, waiting: 0 }
    }

    /// Records that the button is now down, or up.
    pub(super) fn set(&mut self, down: bool) {
        let latest = self.shown ^ (self.waiting % 2 == 1);
        if down != latest {
            self.waiting += 1;
        }
        if self.waiting > MOST_WAITING {
            self.waiting -= 2;
        }
    }

    /// Whether the button is held on the next tick.
    pub(super) fn next_tick(&mut self) -> bool {
        if self.waiting > 0 {
            self.waiting -= 1;
            self.shown = !self.shown;
        }
        self.shown
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Applies `changes` within one frame, then draws six ticks: `#` held, `.` not.
    fn ticks_after(mut latch: Latch, changes: &[bool]) -> String {
        changes.iter().for_each(|&down| latch.set(down));
        (0..6).map(|_| if latch.next_tick() { '#' } else { '.' }).collect()
    }

    #[test]
    fn a_press_shows_on_the_next_tick_and_stays() {
        assert_eq!(ticks_after(Latch::default(), &[true]), "######");
    }

    #[test]
    fn a_tap_within_a_frame_is_held_for_one_tick() {
        assert_eq!(ticks_after(Latch::default(), &[true, false]), "#.....");
    }

    #[test]
    fn a_release_and_press_within_a_frame_shows_a_released_tick() {
        assert_eq!(ticks_after(Latch::settled(true), &[false, true]), ".#####");
    }

    #[test]
    fn two_taps_within_a_frame_are_two_presses() {
        assert_eq!(ticks_after(Latch::default(), &[true, false, true, false]), "#.#...");
    }

    #[test]
    fn saying_the_same_thing_twice_is_one_change() {
        assert_eq!(ticks_after(Latch::default(), &[true, true, false, false]), "#.....");
    }

    #[test]
    fn mashing_through_a_stall_leaves_two_taps_and_the_true_state() {
        let mut mashed = [true, false].repeat(300);
        assert_eq!(ticks_after(Latch::default(), &mashed), "#.#...");
        mashed.push(true);
        assert_eq!(ticks_after(Latch::default(), &mashed), "#.####");
    }
}
