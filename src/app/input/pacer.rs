//! Turns frames of any length into whole ticks.
//!
//! Time is neither lost nor gained, with one exception: a frame too long to have been played is cut
//! short, so the fight waits out a stall and does not race to catch up.

use crate::base::TICKS_PER_SECOND;

/// The most ticks that one frame runs: full speed down to 7.5 frames a second, and a third of the
/// shortest warning, so no attack can begin and land unseen.
const MOST_TICKS_A_FRAME: f64 = 8.0;

/// In ticks. Frame times are rounded, and a frame of one tick must not come out a hair short of it.
const ROUNDING: f64 = 1e-4;

/// The fixed-step clock of a fight.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pacer {
    /// Time that has passed but has not been simulated, in ticks: under one.
    owed: f64,
}

impl Pacer {
    /// Lets a frame of `seconds` pass, and says how many ticks are now due.
    pub(crate) fn advance(&mut self, seconds: f32) -> u32 {
        // The wall clock can be set back. `max` also turns a NaN into zero.
        let passed = (f64::from(seconds) * f64::from(TICKS_PER_SECOND)).max(0.0);
        self.owed += passed.min(MOST_TICKS_A_FRAME);
        let due = (self.owed + ROUNDING).floor();
        self.owed -= due;
        due as u32
    }

    /// How far to draw from the tick before last (0) to the last one (1).
    pub(crate) fn blend(self) -> f32 {
        self.owed.max(0.0) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks(frames: impl IntoIterator<Item = f32>) -> u32 {
        let mut pacer = Pacer::default();
        frames.into_iter().map(|seconds| pacer.advance(seconds)).sum()
    }

    #[test]
    fn ten_seconds_are_600_ticks_at_any_playable_frame_rate() {
        for rate in [10, 30, 50, 60, 75, 144, 240] {
            assert_eq!(ticks(vec![1.0 / rate as f32; rate * 10]), 600, "{rate} frames a second");
        }
    }

    #[test]
    fn whole_millisecond_frames_do_not_drift() {
        assert_eq!(ticks([0.017, 0.017, 0.016].repeat(200)), 600);
    }

    #[test]
    fn a_stall_runs_eight_ticks_and_leaves_no_debt() {
        let mut pacer = Pacer::default();
        assert_eq!(pacer.advance(5.0), 8);
        assert_eq!(pacer.advance(1.0 / 60.0), 1);
        assert_eq!(pacer.advance(f32::INFINITY), 8);
    }

    #[test]
    fn a_clock_that_runs_backwards_or_breaks_costs_nothing() {
        assert_eq!(ticks([-3600.0, f32::NAN, f32::NEG_INFINITY, 1.0 / 60.0]), 1);
    }

    #[test]
    fn the_blend_is_the_part_of_a_tick_left_over() {
        let mut pacer = Pacer::default();
        assert_eq!(pacer.advance(0.0375), 2);
        assert!((pacer.blend() - 0.25).abs() < 1e-4);
    }
}
