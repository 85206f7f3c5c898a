//! Secondary motion: a spring that lets a scarf, plume or flame lag behind its pivot.
//!
//! Invariant: a trail never swings past its limit, and takes the same path at any frame rate.

use std::f32::consts::TAU;

use macroquad::math::{Vec2, vec2};

use super::rig::point;
use super::stance::{Joint, wrapped};
use crate::content::presentation::puppet::{Skeleton, Trail};

/// The share of a wave by which each link of a chain lags behind the one before.
const LINK_DELAY: f32 = 0.16;
/// Ticks; longer steps would make the stiffest spring allowed unstable.
const LONGEST_STEP: f32 = 0.25;
/// Units a tick at which flutter is twice as wide and twice as fast as in still air.
const BRISK_WIND: f32 = 3.0;

/// One part that swings.
#[derive(Debug)]
pub(super) struct TrailLink {
    pub part: usize,
    pub trail: Trail,
    /// Whether it hangs from the link before it.
    pub continues: bool,
}

impl TrailLink {
    /// The links of the trail on the part `id`. In a chain, each points at the next.
    pub fn all(skeleton: &Skeleton, id: &str, trail: &Trail) -> Vec<Self> {
        let Some(first) = skeleton.part(id) else { return Vec::new() };
        let last = trail.to.as_ref().and_then(|last| skeleton.part(last));
        let chain = last.and_then(|last| skeleton.chain(first, last)).unwrap_or(vec![first]);
        let pivot = |link: usize| point(skeleton.parts[chain[link]].pivot);
        let link = |(link, &part): (usize, &usize)| {
            let mut trail = trail.clone();
            if chain.len() > 1 {
                let from = link.min(chain.len() - 2);
                let along = pivot(from + 1) - pivot(from);
                trail.points = along.x.atan2(-along.y).to_degrees() - skeleton.parts[part].angle;
                trail.delay += LINK_DELAY * link as f32;
            }
            Self { part, trail, continues: link > 0 }
        };
        chain.iter().enumerate().map(link).collect()
    }
}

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
    /// In radians: the angle that it was last posed at.
    posed: Option<f32>,
}

impl TrailSpring {
    /// Lets `ticks` pass while the part, posed at `angle` radians, moves at `velocity`.
    pub fn advance(&mut self, trail: &Trail, angle: f32, velocity: Vec2, ticks: f32) {
        let turned = wrapped(angle - self.posed.replace(angle).unwrap_or(angle));
        self.angle =
            (self.angle - turned.to_degrees() * trail.lag).clamp(-trail.limit, trail.limit);
        let pointing = Vec2::from_angle(angle + trail.points.to_radians()).rotate(Vec2::NEG_Y);
        let blown = (velocity.perp_dot(pointing) * trail.drag).clamp(-trail.limit, trail.limit);
        let gust = (velocity.length() / BRISK_WIND).min(1.0);
        let rate = TAU / trail.spring;
        let steps = (ticks / LONGEST_STEP).ceil();
        for _ in 0..steps as u32 {
            let step = ticks / steps;
            self.speed +=
                (rate * (blown - self.angle) - 2.0 * trail.damping * self.speed) * rate * step;
            self.angle = (self.angle + self.speed * step).clamp(-trail.limit, trail.limit);
            self.gust += (gust - self.gust) * rate * step;
            self.cycles = (self.cycles + (1.0 + self.gust) * step / trail.period).fract();
        }
    }

    /// Keeps its flutter in step with the link that it hangs from.
    pub fn follow(&mut self, above: &Self) {
        self.cycles = above.cycles;
    }

    /// In radians.
    pub fn swing(&self) -> f32 {
        self.angle.to_radians()
    }

    /// Adds the swing, the flutter and the pulse to a posed joint. `handedness` is -1 under a flipped
    /// part, which turns its children the other way.
    pub fn apply(&self, trail: &Trail, joint: &mut Joint, handedness: f32) {
        let phase = (self.cycles - trail.delay) * TAU;
        let flutter = trail.flutter * (1.0 + self.gust) * phase.sin();
        joint.turn += (self.angle * handedness + flutter).to_radians();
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
    fn a_lagging_part_is_left_behind_by_a_turn_and_then_catches_up() {
        let (head, mut swing) = (Trail { lag: 0.5, ..Trail::default() }, TrailSpring::default());
        swing.advance(&head, 0.0, Vec2::ZERO, 1.0);
        swing.advance(&head, 40f32.to_radians(), Vec2::ZERO, 0.01);
        assert!((swing.angle + 20.0).abs() < 0.01);
        swing.advance(&head, 40f32.to_radians(), Vec2::ZERO, 200.0);
        assert!(swing.angle.abs() < 0.01);
    }

    #[test]
    fn it_takes_the_same_path_at_30_and_240_frames_a_second() {
        let slow = after(4, 2.0, 2.0, TrailSpring::default());
        let fast = after(32, 0.25, 2.0, TrailSpring::default());
        assert!((slow.angle - fast.angle).abs() < 1e-3);
    }
}
