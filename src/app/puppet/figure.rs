//! A puppet frozen in one posture at one place: what is drawn, and what effects attach to.
//!
//! Invariant: a figure is a plain copy. Keeping an old one gives an after-image.

use std::rc::Rc;

use macroquad::math::{Affine2, Vec2, vec2};

use super::rig::Rig;
use super::stance::{PartSwitches, Stance};
use crate::content::presentation::puppet::ROOT;

/// Where every part of a puppet is.
#[derive(Clone, Debug)]
pub struct Figure {
    /// Where it stands, in view units with y down.
    pub feet: Vec2,
    /// 1 to face right, -1 to face left.
    pub facing: f32,
    /// 1 is the size it has in a fight.
    pub size: f32,
    pub(super) rig: Rc<Rig>,
    /// By part, from the feet, facing right.
    frames: Vec<Affine2>,
    outfit: PartSwitches,
}

impl Figure {
    /// A stance at the origin, facing right.
    pub(super) fn new(rig: &Rc<Rig>, stance: Stance) -> Self {
        let root = rig.root_matrix(&stance);
        let frames = rig.place(&stance).iter().map(|part| root * part.matrix()).collect();
        let (rig, outfit) = (Rc::clone(rig), stance.outfit);
        Self { feet: Vec2::ZERO, facing: 1.0, size: 1.0, rig, frames, outfit }
    }

    /// Where a part's pivot or a marker is, in the space of [`Self::feet`].
    pub fn locate(&self, part: &str) -> Option<Vec2> {
        if part == ROOT {
            return Some(self.feet);
        }
        let frame = self.frames[self.rig.skeleton.part(part)?];
        Some(self.placing().transform_point2(frame.translation))
    }

    /// Each drawing from back to front, with the matrix that places it in the view.
    pub(super) fn pieces(&self) -> impl Iterator<Item = (usize, Affine2)> {
        let skeleton = &self.rig.skeleton;
        let forward = Affine2::from_scale(vec2(if skeleton.mirrored { -1.0 } else { 1.0 }, 1.0));
        let placing = self.placing();
        self.outfit.order.iter().filter_map(move |&part| {
            let drawing = self.outfit.shown[part].filter(|&it| !skeleton.drawings[it].blank)?;
            Some((drawing, placing * self.frames[part] * forward))
        })
    }

    fn placing(&self) -> Affine2 {
        Affine2::from_scale_angle_translation(vec2(self.facing, 1.0) * self.size, 0.0, self.feet)
    }
}
