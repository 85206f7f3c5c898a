//! Works out a player's delay from her taps to a steady beat.

/// In seconds. People keep this beat with a spread of about 32 ms, and a slower one far worse.
pub(super) const BEAT: f32 = 0.6;
/// The first beats only set the pace. Taps to the rest are counted.
pub(super) const LEAD_IN: u32 = 4;
pub(super) const COUNTED: u32 = 16;
/// People press 40 to 78 ms before a beat that they expect (Bååth and Madison, 2012), which hides
/// as much of the delay. The least is given back, so that a quick device is left nearly alone.
const ANTICIPATION: f32 = 0.04;
/// A tap that is further than this from the others is a stray.
const TOLERANCE: f32 = 0.085;
/// The most that a player can be ahead of a beat. Any more is taken as late for the one before.
const EARLIEST: f32 = 0.2;

/// From `-BEAT / 2` to `BEAT / 2`.
fn past_the_nearest(beat: f32, time: f32) -> f32 {
    (time - beat + BEAT / 2.0).rem_euclid(BEAT) - BEAT / 2.0
}

/// Whether a tap at this many seconds after the first beat is to a beat that counts.
pub(super) fn counts(time: f32) -> bool {
    time > LEAD_IN as f32 * BEAT - EARLIEST && !is_over(time)
}

/// Whether the last beat's tap has had its time.
pub(super) fn is_over(time: f32) -> bool {
    time > (LEAD_IN + COUNTED) as f32 * BEAT - EARLIEST
}

/// In milliseconds, to the nearest ten. There is none if too few of the `taps` keep one beat.
pub(super) fn delay(taps: &[f32]) -> Option<u32> {
    let near = |beat: f32| {
        let offsets = taps.iter().map(move |&tap| past_the_nearest(beat, tap));
        offsets.filter(|offset| offset.abs() < TOLERANCE)
    };
    let centred = |beat: f32| beat + near(beat).sum::<f32>() / near(beat).count().max(1) as f32;
    let beat = centred(centred(*taps.iter().max_by_key(|&&tap| near(tap).count())?));
    let steady = near(beat).count();
    if steady < COUNTED as usize / 2 || steady * 3 < taps.len() * 2 {
        return None;
    }
    let lateness = (beat + EARLIEST).rem_euclid(BEAT) - EARLIEST;
    Some(((lateness + ANTICIPATION).max(0.0) * 100.0).round() as u32 * 10)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Dice, DiceStream, seeds};

    /// A person's taps through a device that is `late` seconds behind: 40 ms early, give or take 32.
    fn person(late: f32, dice: &mut Dice) -> Vec<f32> {
        let mut error =
            || ((0..12).map(|_| dice.below(1000)).sum::<u32>() as f32 / 1000.0 - 6.0) * 0.032;
        (LEAD_IN..LEAD_IN + COUNTED)
            .map(|beat| beat as f32 * BEAT - 0.04 + late + error())
            .collect()
    }

    #[test]
    fn a_delay_is_found_within_two_frames_through_missed_beats_and_stray_taps() {
        let mut misses = 0;
        for seed in 0..100 {
            let mut dice = Dice::new(seed, DiceStream::Bot);
            for late in [0, 50, 120, 200, 330] {
                let mut taps = person(late as f32 / 1000.0, &mut dice).split_off(2);
                taps.extend([(); 3].map(|()| 2.4 + dice.below(9000) as f32 / 1000.0));
                misses += u32::from(delay(&taps).is_none_or(|found| found.abs_diff(late) > 33));
            }
        }
        assert!(misses <= 5, "{misses} of 500");
    }

    #[test]
    fn pressing_early_is_allowed_for_and_gives_no_delay_below_zero() {
        let exactly =
            |offset: f32| delay(&Vec::from_iter((4..20).map(|beat| beat as f32 * BEAT + offset)));
        assert_eq!([-0.15, -0.04, 0.06].map(exactly), [Some(0), Some(0), Some(100)]);
    }

    #[test]
    fn too_few_taps_and_mashing_give_no_result() {
        assert_eq!([delay(&[]), delay(&[2.4, 3.0, 3.6, 4.2])], [None; 2]);
        for seed in seeds(20) {
            let mut dice = Dice::new(seed, DiceStream::Bot);
            let mashed = Vec::from_iter((0..40).map(|_| dice.below(9600) as f32 / 1000.0));
            assert_eq!(delay(&mashed), None, "seed {seed}");
        }
    }
}
