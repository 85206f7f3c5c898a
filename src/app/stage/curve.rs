//! The few curves that effects move by. A share runs from 0 to 1.

use macroquad::prelude::{Affine2, Vec2};

/// How far `value` is from `from` to `to`, held to the ends.
pub(super) fn share(value: f32, from: f32, to: f32) -> f32 {
    if from == to { f32::from(value >= to) } else { ((value - from) / (to - from)).clamp(0.0, 1.0) }
}

/// Fast, then slow.
pub(super) fn ease_out(share: f32) -> f32 {
    1.0 - (1.0 - share).powi(3)
}

/// From 0 to 1 by way of about 1.2, like something stamped down.
pub(super) fn pop(share: f32) -> f32 {
    const OVERSHOOT: f32 = 2.6;
    let rest = share - 1.0;
    1.0 + rest * rest * ((OVERSHOOT + 1.0) * rest + OVERSHOOT)
}

/// From -1 to 1 and back, once in `period`.
pub(super) fn wave(time: f32, period: f32) -> f32 {
    (time / period * std::f32::consts::TAU).sin()
}

/// Scales each axis, then moves to `at`.
pub(super) fn stretched(at: Vec2, scale: Vec2) -> Affine2 {
    Affine2::from_scale_angle_translation(scale, 0.0, at)
}

/// The frame that is showing `share` of the way through a flip-book.
pub(super) fn frame<T>(frames: &[T], share: f32) -> Option<&T> {
    frames.get((share * frames.len() as f32) as usize).or(frames.last())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_is_held_to_its_ends_even_of_an_empty_span() {
        assert_eq!([1.0, 4.0, 11.0].map(|value| share(value, 2.0, 10.0)), [0.0, 0.25, 1.0]);
        assert_eq!([1.0, 2.0].map(|value| share(value, 2.0, 2.0)), [0.0, 1.0]);
    }

    #[test]
    fn a_flip_book_rests_on_its_last_frame() {
        let shown = [0.0, 0.49, 0.5, 1.0].map(|share| *frame(&['a', 'b'], share).unwrap());
        assert_eq!(shown, ['a', 'a', 'b', 'b']);
    }
}
