//! Decides when the scenery is drawn at a lower resolution, from how long frames take.
//!
//! Invariant: it stays lowered only if that has been seen to help. A screen that shows only 30 frames
//! a second makes every frame late, whatever is in it.

/// In seconds: a median frame longer than this is late.
const LATE: f32 = 1.0 / 45.0;
/// Frames are judged once they fill this many seconds.
const SPELL: f32 = 2.0;
/// Lowered frames must take no more than this share of the time.
const WORTHWHILE: f32 = 0.95;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum State {
    #[default]
    Sharp,
    /// With the median frame before it.
    Trying(f32),
    Lowered,
    Futile,
}

#[derive(Debug, Default)]
pub struct Governor {
    state: State,
    /// The seconds that each frame of this spell took.
    frames: Vec<f32>,
}

impl Governor {
    pub fn is_lowered(&self) -> bool {
        matches!(self.state, State::Trying(_) | State::Lowered)
    }

    /// For other scenery, which may be quicker to draw.
    pub fn start_again(&mut self) {
        if self.state != State::Futile {
            *self = Self::default();
        }
    }

    /// Takes in the length of a frame that had scenery.
    pub fn note(&mut self, seconds: f32) {
        self.frames.push(seconds);
        if self.frames.iter().sum::<f32>() < SPELL {
            return;
        }
        let mut frames = std::mem::take(&mut self.frames);
        let middle = frames.len() / 2;
        let median = *frames.select_nth_unstable_by(middle, f32::total_cmp).1;
        self.state = match self.state {
            State::Sharp if median > LATE => State::Trying(median),
            State::Trying(before) if median <= before * WORTHWHILE => State::Lowered,
            State::Trying(_) => State::Futile,
            state => state,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether each of 600 frames is lowered, on a machine with these frame rates when sharp and when lowered.
    fn run(governor: &mut Governor, rates: [f32; 2]) -> Vec<bool> {
        let frame = |_| {
            let is_lowered = governor.is_lowered();
            governor.note(rates[usize::from(is_lowered)].recip());
            is_lowered
        };
        (0..600).map(frame).collect()
    }

    #[test]
    fn late_frames_lower_the_scenery_until_the_next_fight() {
        let mut governor = Governor::default();
        let lowered = run(&mut governor, [32.0, 60.0]);
        assert!(lowered.is_sorted() && !lowered[63] && lowered[64]);
        governor.start_again();
        assert!(!run(&mut governor, [60.0, 60.0]).contains(&true));
    }

    #[test]
    fn a_stall_lowers_nothing() {
        let mut governor = Governor::default();
        (0..600).for_each(|frame| governor.note(if frame % 50 == 0 { 0.25 } else { 1.0 / 60.0 }));
        assert_eq!(governor.state, State::Sharp);
    }

    #[test]
    fn on_a_slow_screen_it_is_tried_once_and_given_up() {
        let mut governor = Governor::default();
        assert_eq!(run(&mut governor, [32.0, 32.0]).into_iter().filter(|&own| own).count(), 64);
        governor.start_again();
        assert!(!run(&mut governor, [32.0, 32.0]).contains(&true));
    }
}
