//! From a stance to where each part is: down the tree, bending limbs to their goals on the way.
//!
//! Invariant: joints never come apart. A limb that cannot reach stretches a little, then falls
//! short with its end still attached.

use std::f32::consts::FRAC_PI_2;

use macroquad::math::{Affine2, Vec2, vec2};

use super::rig::{Limb, Rig};
use super::stance::Stance;

/// How far past its length a limb stretches toward a goal out of reach.
const MOST_STRETCH: f32 = 1.3;

/// A part's frame, before the root's turn and squash. Scale never shears a child.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    pub at: Vec2,
    pub angle: f32,
    pub scale: Vec2,
    /// A further scale, which moves its children but does not change their shape.
    stretching: Vec2,
}

impl Placement {
    const ORIGIN: Self =
        Self { at: Vec2::ZERO, angle: 0.0, scale: Vec2::ONE, stretching: Vec2::ONE };

    /// A bone, drawn pointing down and `length` long, laid between two points.
    fn spanning(from: Vec2, to: Vec2, length: f32, width: f32) -> Self {
        let span = to - from;
        let scale = vec2(width, span.length() / length);
        Self { at: from, angle: span.to_angle() - FRAC_PI_2, scale, ..Self::ORIGIN }
    }

    /// It is -1 if the part is flipped, and so turns its children the other way.
    pub fn handedness(self) -> f32 {
        (self.scale.x * self.scale.y).signum()
    }

    pub fn matrix(self) -> Affine2 {
        Affine2::from_scale_angle_translation(self.scale * self.stretching, self.angle, self.at)
    }
}

impl Limb {
    /// The lengths of its upper and lower bones, as a stance stretches them.
    pub fn lengths_in(&self, stance: &Stance) -> (f32, f32) {
        let times = |bone: usize| stance.joints[bone].stretching().y;
        (self.lengths.0 * times(self.upper), self.lengths.1 * times(self.lower))
    }
}

impl Rig {
    /// Where a stance puts each part.
    pub(super) fn place(&self, stance: &Stance) -> Vec<Placement> {
        let mut placed = vec![Placement::ORIGIN; self.bones.len()];
        for bone in &self.bones {
            if self.limbs.iter().any(|limb| limb.lower == bone.part) {
                continue; // Placed with its upper bone.
            }
            let parent = bone.parent.map_or(Placement::ORIGIN, |parent| placed[parent]);
            let joint = stance.joints[bone.part];
            let ends_limb = self.limbs.iter().any(|limb| limb.end == bone.part);
            placed[bone.part] = Placement {
                at: parent.matrix().transform_point2(bone.offset + joint.shift),
                angle: match bone.angle {
                    Some(rest) => parent.angle + (rest + joint.turn) * parent.handedness(),
                    None => joint.turn,
                },
                scale: if ends_limb { joint.scale } else { joint.scale * parent.scale },
                stretching: joint.stretching(),
            };

            let mut limbs = self.limbs.iter().zip(&stance.reaches);
            if let Some((limb, reach)) = limbs.find(|(limb, _)| limb.upper == bone.part) {
                let top = placed[limb.upper].at;
                let (middle, end) =
                    fold(top, reach.goal.point(top), limb.lengths_in(stance), reach.bend);
                let width =
                    |part: usize| stance.joints[part].scale.x * stance.joints[part].stretching().x;
                let (upper, lower) = limb.lengths;
                placed[limb.upper] = Placement::spanning(top, middle, upper, width(limb.upper));
                placed[limb.lower] = Placement::spanning(middle, end, lower, width(limb.lower));
            }
        }
        placed
    }

    /// The whole figure's turn about its centre, then its squash toward the feet and its shift.
    pub(super) fn root_matrix(&self, stance: &Stance) -> Affine2 {
        let scale = stance.root.scale * stance.root.stretching();
        Affine2::from_scale_angle_translation(scale, 0.0, stance.root.shift)
            * Affine2::from_angle_translation(stance.root.turn, self.centre)
            * Affine2::from_translation(-self.centre)
    }
}

/// The middle joint and the end of a two-bone limb that reaches from `top` toward `goal`.
fn fold(top: Vec2, goal: Vec2, (upper, lower): (f32, f32), bend: f32) -> (Vec2, Vec2) {
    let full = upper + lower;
    let along = (goal - top).try_normalize().unwrap_or(Vec2::Y);
    let folded = (upper - lower).abs().max(full / 100.0);
    let distance = top.distance(goal).clamp(folded, full * MOST_STRETCH);
    let end = top + along * distance;
    if distance >= full {
        return (top.lerp(end, upper / full), end);
    }
    let run = (upper * upper - lower * lower + distance * distance) / (2.0 * distance);
    let rise = (upper * upper - run * run).max(0.0).sqrt();
    (top + along * run - along.perp() * rise * bend, end)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folds_to(goal: Vec2, bend: f32, middle: Vec2, end: Vec2) -> bool {
        let found = fold(Vec2::ZERO, goal, (5.0, 5.0), bend);
        found.0.abs_diff_eq(middle, 1e-4) && found.1.abs_diff_eq(end, 1e-4)
    }

    #[test]
    fn a_knee_juts_forward_and_an_elbow_back() {
        let goal = vec2(0.0, 8.0);
        assert!(folds_to(goal, 1.0, vec2(3.0, 4.0), goal));
        assert!(folds_to(goal, -1.0, vec2(-3.0, 4.0), goal));
    }

    #[test]
    fn a_limb_stretches_a_little_and_then_falls_short() {
        assert!(folds_to(vec2(12.0, 0.0), 1.0, vec2(6.0, 0.0), vec2(12.0, 0.0)));
        assert!(folds_to(vec2(50.0, 0.0), 1.0, vec2(6.5, 0.0), vec2(13.0, 0.0)));
    }

    #[test]
    fn a_goal_on_the_shoulder_folds_the_limb_flat() {
        assert!(folds_to(Vec2::ZERO, 1.0, vec2(4.99975, 0.05), vec2(0.0, 0.1)));
    }
}
