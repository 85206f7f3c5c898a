//! Secondary motion: a spring that lets a scarf, plume or flame lag behind its pivot.
//!
//! Invariant: a trail never swings past its limit, and takes the same path at any frame rate.

use std::f32::consts::TAU;

use macroquad::math::{Vec2, vec2};

use super::stance::Joint;
use crate::content::presentation::puppet::Trail;

/// The share of critical damping: low enough for two or three visible swings.
const DAMPING: f32 = 0.3;
/// Ticks; longer steps would make the stiffest spring allowed unstable.
const LONGEST_STEP: f32 = 0.25;
/// Units a tick at which flutter is twice as wide and twice as fast as in still air.
const BRISK_WIND: f32 = 3.0;

/// The state of one trailing part.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TrailSpring {
    /// Degrees from the posed angle.
    angle: f32,
    /// Degrees a tick.
    speed: f32,
    /// From 0 in still air to 1 in a brisk wind.
    gust: f32,
    /// Flutter cycles so far.
    cycles: f32,
}

impl TrailSpring {
    /// Lets `ticks` pass while the part, posed at `angle` radians, moves at `velocity`.
    pub fn advance(&mut self, trail: &Trail, angle: f32, velocity: Vec2, ticks: f32) {
        let pointing = Vec2::from_angle(angle + trail.points.to_radians()).rotate(Vec2::NEG_Y);
        let blown = (velocity.perp_dot(pointing) * trail.drag).clamp(-trail.limit, trail.limit);
        let gust = (velocity.length() / BRISK_WIND).min(1.0);
        let rate = TAU / trail.spring;
        let steps = (ticks / LONGEST_STEP).ceil();
        for _ in 0..steps as u32 {
            let step = ticks / steps;
            self.speed += (rate * (blown - self.angle) - 2.0 * DAMPING * self.speed) * rate * step;
            self.angle = (self.angle + self.speed * step).clamp(-trail.limit, trail.limit);
            self.gust += (gust - self.gust) * rate * step;
            self.cycles = (self.cycles + (1.0 + self.gust) * step / trail.period).fract();
        }
    }

    /// Adds the swing, the flutter and the pulse to a posed joint.
    pub fn apply(&self, trail: &Trail, joint: &mut Joint) {
        let phase = (self.cycles - trail.delay) * TAU;
        let flutter = trail.flutter * (1.0 + self.gust) * phase.sin();
        joint.turn += (self.angle + flutter).to_radians();
        joint.scale *= Vec2::ONE + vec2(-0.5, 1.0) * trail.pulse * (2.0 * phase).cos();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(frames: u16, ticks: f32, speed: f32, mut swing: TrailSpring) -> TrailSpring {
        let plume = Trail { drag: 5.0, limit: 30.0, ..Trail::default() };
        for _ in 0..frames {
            swing.advance(&plume, 0.0, vec2(speed, 0.0), ticks);
        }
        swing
    }

    #[test]
    fn an_upright_plume_leans_back_from_a_run_as_far_as_its_limit() {
        assert!((after(300, 1.0, 2.0, TrailSpring::default()).angle + 10.0).abs() < 0.01);
        assert!((after(300, 1.0, 90.0, TrailSpring::default()).angle + 30.0).abs() < 0.01);
    }

    #[test]
    fn it_swings_past_upright_after_a_stop_and_then_settles() {
        let running = after(300, 1.0, 2.0, TrailSpring::default());
        assert!(after(12, 1.0, 0.0, running).angle > 2.0);
        assert!(after(300, 1.0, 0.0, running).angle.abs() < 0.01);
    }

    #[test]
    fn it_takes_the_same_path_at_30_and_240_frames_a_second() {
        let slow = after(4, 2.0, 2.0, TrailSpring::default());
        let fast = after(32, 0.25, 2.0, TrailSpring::default());
        assert!((slow.angle - fast.angle).abs() < 1e-3);
    }
}
