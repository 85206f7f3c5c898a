//! The curves that menus and effects move by. Each takes a time, or a share from 0 to 1, so motion is
//! the same at any frame rate.

use std::f32::consts::TAU;

use macroquad::prelude::{Affine2, Vec2, vec2};

/// From 0 at `start` to 1 once `length` has passed, and held beyond both ends.
pub fn span(time: f32, start: f32, length: f32) -> f32 {
    ((time - start) / length).clamp(0.0, 1.0)
}

/// Fast at first, then settling at 1.
pub fn ease_out(share: f32) -> f32 {
    1.0 - (1.0 - share).powi(3)
}

/// Like [`ease_out`], but passing 1 by a tenth on the way.
pub fn overshoot(share: f32) -> f32 {
    ease_out_back(share, 1.7)
}

/// The greater the `swing`, the further it passes 1.
fn ease_out_back(share: f32, swing: f32) -> f32 {
    let left = share - 1.0;
    1.0 + left * left * ((swing + 1.0) * left + swing)
}

/// 1 at the moment something happens, dying away to 0 when it is `length` old.
pub fn jolt(age: f32, length: f32) -> f32 {
    if age < 0.0 { 0.0 } else { (1.0 - span(age, 0.0, length)).powi(2) }
}

/// A shiver of up to one unit that dies away like [`jolt`].
pub fn shake(age: f32, length: f32) -> Vec2 {
    let turn = age.clamp(0.0, length);
    vec2((turn * 97.0).sin(), (turn * 71.0).cos()) * jolt(age, length)
}

/// Swings between 0 and 1, `rate` times a second.
pub fn pulse(time: f32, rate: f32) -> f32 {
    0.5 - 0.5 * (time * rate * TAU).cos()
}

/// Closes on `goal`, covering about two thirds of the gap in each `1 / rate` seconds.
pub fn approach(value: f32, goal: f32, rate: f32, seconds: f32) -> f32 {
    goal + (value - goal) * (-rate * seconds).exp()
}

/// How far `value` is from `from` to `to`, held to the ends.
pub fn share(value: f32, from: f32, to: f32) -> f32 {
    if from == to { f32::from(value >= to) } else { ((value - from) / (to - from)).clamp(0.0, 1.0) }
}

/// From 0 to 1 by way of about 1.2, like something stamped down.
pub fn pop(share: f32) -> f32 {
    ease_out_back(share, 2.6)
}

/// From -1 to 1 and back, once in `period`.
pub fn wave(time: f32, period: f32) -> f32 {
    (time / period * TAU).sin()
}

/// Scales each axis, then moves to `at`.
pub fn stretched(at: Vec2, scale: Vec2) -> Affine2 {
    Affine2::from_scale_angle_translation(scale, 0.0, at)
}

/// The frame that is showing `share` of the way through a flip-book.
pub fn frame<T>(frames: &[T], share: f32) -> Option<&T> {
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

    #[test]
    fn an_overshoot_starts_at_rest_passes_its_goal_and_returns() {
        assert!(overshoot(0.0).abs() < 1e-6);
        assert!((overshoot(0.6) - 1.0992).abs() < 1e-4);
        assert_eq!(overshoot(1.0), 1.0);
    }

    #[test]
    fn something_that_never_happened_does_not_shake() {
        assert_eq!(shake(f32::INFINITY, 0.3), Vec2::ZERO);
        assert_eq!(shake(-1.0, 0.3), Vec2::ZERO);
    }
}
