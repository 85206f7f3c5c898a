//! A pose with every value filled in, and the blend between two of them.
//!
//! Invariant: stances of one rig have the same number of joints, so any two can be blended. The
//! solver's space is view units from the feet, x forward and y down; angles are radians, and a
//! positive one tips a part forward.

use std::f32::consts::{PI, TAU};

use macroquad::math::{FloatExt, Vec2};

/// Several overlays at once could otherwise stretch a part without limit.
const MOST_STRETCH: Vec2 = Vec2::splat(2.5);

/// How one part departs from the rest pose.
#[derive(Clone, Copy, Debug)]
pub(super) struct Joint {
    /// From the parent's angle, or from upright for a level part.
    pub turn: f32,
    /// In the parent's frame.
    pub shift: Vec2,
    pub scale: Vec2,
    /// The logarithm of how many times as long it is, so that a blend keeps its volume too.
    pub stretch: f32,
    pub opacity: f32,
}

impl Joint {
    pub const REST: Self =
        Self { turn: 0.0, shift: Vec2::ZERO, scale: Vec2::ONE, stretch: 0.0, opacity: 1.0 };

    /// The scale, across and along, that its stretch amounts to.
    pub fn stretching(self) -> Vec2 {
        Vec2::new(-self.stretch, self.stretch).clamp(-MOST_STRETCH, MOST_STRETCH).exp()
    }

    fn blend(self, to: Self, share: f32) -> Self {
        Self {
            turn: self.turn.lerp(to.turn, share),
            shift: self.shift.lerp(to.shift, share),
            scale: self.scale.lerp(to.scale, share),
            stretch: self.stretch.lerp(to.stretch, share),
            opacity: self.opacity.lerp(to.opacity, share),
        }
    }

    fn add(&mut self, posed: Self, base: Self, weight: f32) {
        self.turn += (posed.turn - base.turn) * weight;
        self.shift += (posed.shift - base.shift) * weight;
        self.scale *= Vec2::ONE + (posed.scale - base.scale) * weight;
        self.stretch += (posed.stretch - base.stretch) * weight;
        self.opacity += posed.opacity - base.opacity;
    }
}

/// Where a limb ends.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reach {
    pub goal: Goal,
    /// The side the middle joint juts to: 1 like a knee, -1 like an elbow, 0 toward the viewer.
    pub bend: f32,
}

/// A limb's goal, kept in the form that blends well for it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Goal {
    /// From the feet. It moves in straight lines and ignores the body, so a foot stays put.
    Planted(Vec2),
    /// From the limb's top joint. It moves in arcs about that joint, as a swung arm does.
    Swung(Vec2),
}

impl Goal {
    /// The goal measured from the feet, for a limb that hangs from `top`.
    pub fn point(self, top: Vec2) -> Vec2 {
        match self {
            Self::Planted(point) => point,
            Self::Swung(offset) => top + offset,
        }
    }

    fn blend(self, to: Self, share: f32) -> Self {
        match (self, to) {
            (Self::Planted(from), Self::Planted(to)) => Self::Planted(from.lerp(to, share)),
            (Self::Swung(from), Self::Swung(to)) => {
                let angle = from.to_angle() + wrapped(to.to_angle() - from.to_angle()) * share;
                Self::Swung(Vec2::from_angle(angle) * from.length().lerp(to.length(), share))
            }
            _ => to,
        }
    }

    /// Moved as far as `posed` is from `base`: a leg by that distance, and an arm through that arc.
    fn plus(self, posed: Self, base: Self, weight: f32) -> Self {
        match (self, posed, base) {
            (Self::Planted(own), Self::Planted(posed), Self::Planted(base)) => {
                Self::Planted(own + (posed - base) * weight)
            }
            (Self::Swung(own), Self::Swung(posed), Self::Swung(base)) => {
                let angle = own.to_angle() + wrapped(posed.to_angle() - base.to_angle()) * weight;
                let length = own.length() + (posed.length() - base.length()) * weight;
                Self::Swung(Vec2::from_angle(angle) * length)
            }
            _ => self,
        }
    }
}

/// Everything needed to place and draw each part.
#[derive(Clone, Debug)]
pub(super) struct Stance {
    pub root: Joint,
    /// By part.
    pub joints: Vec<Joint>,
    /// By limb.
    pub reaches: Vec<Reach>,
    /// View units that the whole figure shivers by.
    pub tremble: f32,
    pub outfit: PartSwitches,
}

/// The side of a stance that cannot blend, only switch.
#[derive(Clone, Debug)]
pub(super) struct PartSwitches {
    /// By part: the drawing it shows, if any.
    pub shown: Vec<Option<usize>>,
    /// The parts from back to front.
    pub order: Vec<usize>,
    /// Whether planted feet are free to slide.
    pub skids: bool,
}

impl Stance {
    /// The stance `share` of the way to another; beyond 1 it overshoots. Outfits switch halfway.
    pub fn blend(&self, to: &Self, share: f32) -> Self {
        let joints = self.joints.iter().zip(&to.joints);
        let reaches = self.reaches.iter().zip(&to.reaches).map(|(from, to)| Reach {
            goal: from.goal.blend(to.goal, share),
            bend: from.bend.lerp(to.bend, share.min(1.0)),
        });
        Self {
            root: self.root.blend(to.root, share),
            joints: joints.map(|(from, to)| from.blend(*to, share)).collect(),
            reaches: reaches.collect(),
            tremble: self.tremble.lerp(to.tremble, share),
            outfit: if share < 0.5 { &self.outfit } else { &to.outfit }.clone(),
        }
    }

    /// Adds the ways in which `posed` differs from `base`, each `weight` times over.
    pub fn add(&mut self, posed: &Self, base: &Self, weight: f32) {
        self.root.add(posed.root, base.root, weight);
        for (part, joint) in self.joints.iter_mut().enumerate() {
            joint.add(posed.joints[part], base.joints[part], weight);
            // It does not bring back a part that the move has hidden.
            let is_hidden = self.outfit.shown[part].is_none() && base.outfit.shown[part].is_some();
            if posed.outfit.shown[part] != base.outfit.shown[part] && !is_hidden {
                self.outfit.shown[part] = posed.outfit.shown[part];
            }
        }
        for (limb, reach) in self.reaches.iter_mut().enumerate() {
            reach.goal = reach.goal.plus(posed.reaches[limb].goal, base.reaches[limb].goal, weight);
        }
        self.tremble += (posed.tremble - base.tremble) * weight;
        self.outfit.skids |= posed.outfit.skids;
    }

    /// Drops whole turns, so that a fade from a somersault does not spin back through it.
    pub fn unwind_toward(&mut self, other: &Self) {
        let joints = self.joints.iter_mut().zip(&other.joints);
        for (joint, other) in joints.chain([(&mut self.root, &other.root)]) {
            joint.turn = other.turn + wrapped(joint.turn - other.turn);
        }
    }
}

/// The same direction, within half a turn of zero.
pub(super) fn wrapped(angle: f32) -> f32 {
    (angle + PI).rem_euclid(TAU) - PI
}
