//! A puppet's data joined to its art, with names resolved to indices and poses to stances.
//!
//! Invariant: every index in a rig is in range. Loading has already refused names that do not fit.

use std::collections::BTreeMap;
use std::sync::Arc;

use macroquad::math::{Vec2, vec2};

use super::clip::ClipTimeline;
use super::mesh::Chain;
use super::stance::{Goal, Joint, PartSwitches, Reach, Stance};
use super::trail::TrailLink;
use crate::content::Mistake;
use crate::content::presentation::puppet::{
    LimbKind, Pose, Puppet, ROOT, STAND_IN_CLIPS, Skeleton,
};

/// Everything about a character that does not change while it moves.
#[derive(Debug)]
pub struct Rig {
    puppet: Arc<Puppet>,
    pub(super) skeleton: Skeleton,
    /// One for each part, parents first.
    pub(super) bones: Vec<Bone>,
    pub(super) limbs: Vec<Limb>,
    /// The point the whole figure turns about.
    pub(super) centre: Vec2,
    /// The links of a chain are together, from its first to its last.
    pub(super) trails: Vec<TrailLink>,
    /// By drawing: the line that it bends along, if it does.
    pub(super) chains: Vec<Option<Chain>>,
    /// Drawings with open eyes, and the same with them shut.
    pub(super) blinks: BTreeMap<usize, usize>,
    pub(super) rest: Stance,
    pub(super) clips: BTreeMap<String, ClipTimeline>,
    /// The same under the poses of the last phase, if it has any.
    pub(super) last_phase_clips: BTreeMap<String, ClipTimeline>,
}

/// A part's rest pose in its parent's frame.
#[derive(Debug)]
pub(super) struct Bone {
    pub part: usize,
    pub parent: Option<usize>,
    pub offset: Vec2,
    /// None for a level part, which ignores its parent's angle.
    pub angle: Option<f32>,
}

/// Two bones that bend to put a third part on a goal.
#[derive(Debug)]
pub(super) struct Limb {
    pub upper: usize,
    pub lower: usize,
    pub end: usize,
    /// Of the upper bone and the lower.
    pub lengths: (f32, f32),
    /// For a planted leg: how high its end is when it stands on the ground.
    pub ankle: Option<f32>,
}

/// A designer's point, with y up, in the solver's space.
pub(super) fn point((forward, up): (f32, f32)) -> Vec2 {
    vec2(forward, -up)
}

impl Rig {
    /// Joins a puppet from loaded content to the text of its SVG file.
    pub fn new(puppet: &Arc<Puppet>, svg: &str) -> Result<Self, Vec<Mistake>> {
        let skeleton = Skeleton::parse(svg)?;
        let pivot = |part: usize| point(skeleton.parts[part].pivot);
        let angle = |part: usize| skeleton.parts[part].angle.to_radians();

        let mut joints = vec![Joint::REST; skeleton.parts.len()];
        let mut bones = Vec::new();
        for (part, joint) in joints.iter_mut().enumerate() {
            let parent = skeleton.parts[part].parent;
            let (origin, tilt) = parent.map_or((Vec2::ZERO, 0.0), |up| (pivot(up), angle(up)));
            let level = puppet.level.contains(&skeleton.drawings[part].id);
            if level {
                joint.turn = angle(part);
            }
            let offset = Vec2::from_angle(-tilt).rotate(pivot(part) - origin);
            bones.push(Bone { part, parent, offset, angle: (!level).then(|| angle(part) - tilt) });
        }
        bones.sort_by_key(|bone| skeleton.lineage(bone.part).count());

        let (mut limbs, mut reaches) = (Vec::new(), Vec::new());
        for (id, kind) in &puppet.limbs {
            let Some([end, lower, upper]) = skeleton.limb(id) else { continue };
            let lengths = (pivot(upper).distance(pivot(lower)), pivot(lower).distance(pivot(end)));
            let ankle = puppet.ankles.get(id).copied().unwrap_or(-pivot(end).y);
            let ankle = puppet.planted.contains(id).then_some(ankle);
            limbs.push(Limb { upper, lower, end, lengths, ankle });
            reaches.push(match kind {
                LimbKind::Arm => Reach { goal: Goal::Swung(pivot(end) - pivot(upper)), bend: -1.0 },
                LimbKind::Leg => Reach { goal: Goal::Planted(pivot(end)), bend: 1.0 },
            });
        }

        let parts = skeleton.parts.iter().enumerate();
        let outfit = PartSwitches {
            shown: parts.map(|(index, part)| (!part.hidden).then_some(index)).collect(),
            order: (0..skeleton.parts.len()).collect(),
            skids: false,
        };
        let trails = puppet.trails.iter().flat_map(|(id, how)| TrailLink::all(&skeleton, id, how));
        let chains = (skeleton.drawings.iter())
            .map(|drawing| Some(Chain::new(&skeleton, drawing.part, drawing.bones.as_ref()?)));
        let blinks = (puppet.blinks.iter())
            .filter_map(|(open, shut)| skeleton.drawing(open).zip(skeleton.drawing(shut)));
        let mut rig = Self {
            puppet: Arc::clone(puppet),
            bones,
            limbs,
            centre: point((0.0, puppet.centre)),
            trails: trails.collect(),
            chains: chains.collect(),
            blinks: blinks.collect(),
            rest: Stance { root: Joint::REST, joints, reaches, tremble: 0.0, outfit },
            clips: BTreeMap::new(),
            last_phase_clips: BTreeMap::new(),
            skeleton,
        };
        let mut clips =
            BTreeMap::from_iter(puppet.clips.iter().map(|(name, clip)| (&**name, clip)));
        for &(name, stand_in) in STAND_IN_CLIPS {
            if let Some(&clip) = clips.get(stand_in) {
                clips.entry(name).or_insert(clip);
            }
        }
        for (name, clip) in clips {
            let timeline = ClipTimeline::new(clip, &[]);
            rig.clips.insert(name.to_owned(), timeline);
            if !puppet.last_phase.is_empty() {
                let timeline = ClipTimeline::new(clip, &puppet.last_phase);
                rig.last_phase_clips.insert(name.to_owned(), timeline);
            }
        }
        Ok(rig)
    }

    /// The rest pose with each of the named poses laid over it in turn.
    pub(super) fn stance(&self, poses: &[String]) -> Stance {
        let layers = self.puppet.layers(poses);
        let mut stance = self.rest.clone();
        for pose in &layers {
            self.move_joints(&mut stance, pose);
            self.dress(&mut stance.outfit, pose);
        }
        // An arm's goal is kept from its shoulder, so the body must be posed first.
        let placed = self.place(&stance);
        for (limb, reach) in self.limbs.iter().zip(&mut stance.reaches) {
            let id = &self.skeleton.drawings[limb.end].id;
            if let Some(&goal) = layers.iter().rev().find_map(|pose| pose.reach.get(id)) {
                reach.goal = match reach.goal {
                    Goal::Planted(_) => Goal::Planted(point(goal)),
                    Goal::Swung(_) => Goal::Swung(point(goal) - placed[limb.upper].at),
                };
            }
            if let Some(&bend) = layers.iter().rev().find_map(|pose| pose.bend.get(id)) {
                reach.bend = bend;
            }
        }
        stance
    }

    fn move_joints(&self, stance: &mut Stance, pose: &Pose) {
        let ids = self.skeleton.drawings.iter().map(|drawing| drawing.id.as_str());
        for (joint, id) in stance.joints.iter_mut().zip(ids).chain([(&mut stance.root, ROOT)]) {
            joint.turn = pose.turn.get(id).map_or(joint.turn, |degrees| degrees.to_radians());
            joint.shift = pose.shift.get(id).map_or(joint.shift, |&shift| point(shift));
            joint.scale = pose.scale.get(id).map_or(joint.scale, |&scale| scale.into());
            joint.stretch = pose.stretch.get(id).map_or(joint.stretch, |times| times.ln());
            joint.opacity = pose.opacity.get(id).copied().unwrap_or(joint.opacity);
        }
        stance.tremble = pose.tremble.unwrap_or(stance.tremble);
    }

    fn dress(&self, outfit: &mut PartSwitches, pose: &Pose) {
        let skeleton = &self.skeleton;
        outfit.skids = pose.skids.unwrap_or(outfit.skids);
        for drawing in pose.show.iter().filter_map(|id| skeleton.drawing(id)) {
            outfit.shown[skeleton.drawings[drawing].part] = Some(drawing);
        }
        for part in pose.hide.iter().filter_map(|id| skeleton.part(id)) {
            outfit.shown[part] = None;
        }
        for (moves, gap) in [(&pose.behind, 0), (&pose.in_front, 1)] {
            for (id, other) in moves {
                let Some((top, other)) = skeleton.part(id).zip(skeleton.part(other)) else {
                    continue;
                };
                let (moved, mut order): (Vec<_>, Vec<_>) = (outfit.order.iter())
                    .partition(|&&part| skeleton.lineage(part).any(|up| up == top));
                if let Some(place) = order.iter().position(|&part| part == other) {
                    order.splice(place + gap..place + gap, moved);
                    outfit.order = order;
                }
            }
        }
    }
}
