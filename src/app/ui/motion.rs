//! Easing curves. Each takes seconds, so motion is the same at any frame rate.

use std::f32::consts::TAU;

use macroquad::prelude::{Vec2, vec2};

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
    let left = share - 1.0;
    1.0 + left * left * (2.7 * left + 1.7)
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

#[cfg(test)]
mod tests {
    use super::*;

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
