//! Planted feet: each stays where it touched the ground, and steps once the body has moved on.
//!
//! Invariant: a foot on the ground moves only while its pose skids, or the figure is turning over.

use std::f32::consts::PI;

use macroquad::math::{Vec2, vec2};

use super::rig::Rig;
use super::solve::Placement;
use super::stance::{Goal, Stance};
use crate::app::easing::{approach, share};

/// In view units: a foot that is posed less than this far above the ground is on it.
const CONTACT: f32 = 0.8;
/// As shares of the leg's length: how far from its pose a foot may be left, while the pose is
/// moving and once it has stopped; how far the leg may be pulled out; and the height of a step.
const MOST_LAG: f32 = 0.5;
const MOST_LAG_AT_REST: f32 = 0.15;
const MOST_PULL: f32 = 1.12;
const STEP_HEIGHT: f32 = 0.2;
/// The ticks for which a pose must be still before a foot is tidied up.
const SETTLING_TICKS: f32 = 8.0;
/// Units a tick below which a posed foot counts as still.
const STILL: f32 = 0.15;
/// How fast a lifted foot returns to its pose, as a rate a tick.
const RETURN_RATE: f32 = 0.35;
/// A figure that is tipped further than this, in radians, or narrower than this, is not standing.
const MOST_TILT: f32 = 1.2;
const LEAST_WIDTH: f32 = 0.6;

/// Where a figure is standing, on one frame.
#[derive(Clone, Copy, Debug)]
pub(super) struct Support {
    /// How far the ground rises for each unit forward. There is none in the air.
    pub slope: Option<f32>,
    /// How far forward the figure has moved since the last frame.
    pub moved: f32,
    pub ticks: f32,
}

/// The feet of one figure, by limb.
#[derive(Clone, Debug, Default)]
pub(super) struct Footing(Vec<Foot>);

#[derive(Clone, Copy, Debug, Default)]
struct Foot {
    /// How far ahead of its pose it is.
    lead: f32,
    /// Where its pose had it on the last frame, if it was on the ground or stepping.
    posed: Option<f32>,
    still_for: f32,
    /// The share of a step that it has taken, if it is taking one.
    step: Option<f32>,
}

/// What one leg is asked to do on one frame.
struct Leg {
    length: f32,
    /// How far forward its pose has the foot.
    posed: f32,
    is_down: bool,
    /// How far below its standing height it is posed, which a step must clear.
    sunk: f32,
    /// Whether it could not stay where it is without being pulled out too far.
    is_pulled: bool,
    may_tidy: bool,
}

impl Footing {
    /// Moves the goal of each planted leg to where its foot really is.
    pub fn plant(&mut self, rig: &Rig, stance: &mut Stance, placed: &[Placement], on: Support) {
        self.0.resize(rig.limbs.len(), Foot::default());
        let root = rig.root_matrix(stance);
        let is_upright = stance.root.turn.cos() > MOST_TILT.cos()
            && stance.root.scale.min_element() > LEAST_WIDTH;
        let grips = on.slope.is_some() && is_upright && !stance.outfit.skids;
        let slope = on.slope.unwrap_or(0.0);
        let (mut goals, mut lowest) = (Vec::new(), 0.0f32);
        for (index, limb) in rig.limbs.iter().enumerate() {
            let (Some(ankle), Goal::Planted(goal)) = (limb.ankle, stance.reaches[index].goal)
            else {
                continue;
            };
            let (posed, (upper, lower)) = (root.transform_point2(goal), limb.lengths_in(stance));
            let (hip, length) = (placed[limb.upper].at, upper + lower);
            let may_tidy = self.0.iter().all(|foot| foot.step.is_none());
            let foot = &mut self.0[index];
            let kept = goal + vec2(foot.lead - foot.pose_moved(posed.x, on), 0.0);
            let leg = Leg {
                length,
                posed: posed.x,
                // Squash and stretch lift the ankle, and leave the sole where it was.
                is_down: grips && -posed.y < ankle * root.y_axis.y.max(1.0) + CONTACT,
                sunk: (ankle + posed.y).max(0.0),
                is_pulled: hip.distance(kept) > (length * MOST_PULL).max(hip.distance(goal) + 1.0),
                may_tidy,
            };
            let shown = posed + foot.advance(&leg, on);
            lowest = lowest.max(-slope * shown.x);
            goals.push((index, shown - vec2(0.0, slope * shown.x)));
            stance.joints[limb.end].turn -= slope.atan();
        }
        if is_upright {
            // The body sinks so that the foot that is downhill can reach the ground.
            stance.root.shift.y += lowest;
            let to_pose = rig.root_matrix(stance).inverse();
            for (limb, goal) in goals {
                stance.reaches[limb].goal = Goal::Planted(to_pose.transform_point2(goal));
            }
        }
    }
}

impl Foot {
    /// How far its pose has moved over the ground since the last frame.
    fn pose_moved(&self, posed: f32, on: Support) -> f32 {
        self.posed.map_or(0.0, |before| posed - before + on.moved)
    }

    /// Returns its offset from its pose.
    fn advance(&mut self, leg: &Leg, on: Support) -> Vec2 {
        if !leg.is_down {
            *self =
                Self { lead: approach(self.lead, 0.0, RETURN_RATE, on.ticks), ..Self::default() };
            return vec2(self.lead, 0.0);
        }
        let moved = self.pose_moved(leg.posed, on);
        (self.lead, self.posed) = (self.lead - moved, Some(leg.posed));
        self.still_for =
            if moved.abs() <= STILL * on.ticks { self.still_for + on.ticks } else { 0.0 };
        let tidies = leg.may_tidy && self.still_for > SETTLING_TICKS;
        let most_lag = leg.length * if tidies { MOST_LAG_AT_REST } else { MOST_LAG };
        if self.step.is_none() && (self.lead.abs() > most_lag || leg.is_pulled) {
            self.step = Some(0.0);
        }
        let Some(before) = self.step else { return vec2(self.lead, 0.0) };
        // A long leg steps slowly, and any leg hurries when it is far behind.
        let haste = (self.lead.abs() / (leg.length * MOST_LAG)).clamp(1.0, 2.0);
        let taken = before + haste * on.ticks / (4.0 + leg.length / 10.0);
        // It comes down at once, and does not skim the ground.
        let taken = if taken > 0.9 { 1.0 } else { taken };
        let left = |taken: f32| 1.0 - share(taken, 0.05, 0.8);
        self.lead *= left(taken) / left(before).max(f32::EPSILON);
        self.step = (taken < 1.0).then_some(taken);
        let lift = STEP_HEIGHT * leg.length * (taken * PI).sin().max(0.0).sqrt();
        vec2(self.lead, if taken < 1.0 { -lift - leg.sunk } else { 0.0 })
    }
}
