//! A puppet frozen in one posture at one place: what is drawn, and what effects attach to.
//!
//! Invariant: a figure is a plain copy. Keeping an old one gives an after-image.

use std::cell::OnceCell;
use std::rc::Rc;

use macroquad::math::{Affine2, Rect, Vec2, vec2};

use super::ClipTiming;
use super::mesh::Mesh;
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
    opacities: Vec<f32>,
    outfit: PartSwitches,
}

/// One drawing of a figure.
pub(super) struct Piece {
    pub drawing: usize,
    /// Where it is in the view, unless it bends.
    pub place: Affine2,
    pub opacity: f32,
}

/// A drawing or its silhouette, as a picture of any kind.
pub(super) struct PartArt<P> {
    pub picture: P,
    /// In the drawing's own coordinates.
    pub bounds: Rect,
    pub mesh: Option<Mesh>,
    /// The mesh's triangles that have any colour, once the picture is there to say.
    pub filled: OnceCell<Vec<u16>>,
}

impl<P> PartArt<P> {
    pub fn new(rig: &Rig, drawing: usize, picture: P, bounds: Rect) -> Self {
        let mesh = rig.chains[drawing].as_ref().map(|chain| chain.mesh(bounds));
        Self { picture, bounds, mesh, filled: OnceCell::new() }
    }
}

impl Figure {
    /// A clip that the rig lacks gives the rest pose.
    pub(super) fn of_clip(
        rig: &Rc<Rig>,
        clip: &str,
        tick: f32,
        timing: Option<&ClipTiming>,
    ) -> Self {
        let Some(timeline) = rig.clips.get(clip) else { return Self::new(rig, rig.rest.clone()) };
        Self::new(
            rig,
            timeline.sample(timing.map_or(tick, |real| timeline.warped(tick, real)), rig),
        )
    }

    /// A stance at the origin, facing right.
    pub(super) fn new(rig: &Rc<Rig>, stance: Stance) -> Self {
        let root = rig.root_matrix(&stance);
        let frames = rig.place(&stance).iter().map(|part| root * part.matrix()).collect();
        let opacities = stance.joints.iter().map(|joint| joint.opacity.clamp(0.0, 1.0)).collect();
        let (rig, outfit) = (Rc::clone(rig), stance.outfit);
        Self { feet: Vec2::ZERO, facing: 1.0, size: 1.0, rig, frames, opacities, outfit }
    }

    /// Where a part's pivot or a marker is, in the space of [`Self::feet`].
    pub fn locate(&self, part: &str) -> Option<Vec2> {
        Some(self.frame_of(part)?.translation)
    }

    /// From a part's own coordinates to the space of [`Self::feet`].
    pub(super) fn frame_of(&self, part: &str) -> Option<Affine2> {
        let own = || Some(self.frames[self.rig.skeleton.part(part)?]);
        Some(self.placing() * if part == ROOT { Affine2::IDENTITY } else { own()? })
    }

    /// For each planted leg: the x of its foot, if that is on ground of this `slope` and is not to skid.
    #[cfg(test)]
    pub fn footholds(&self, slope: f32) -> Vec<Option<f32>> {
        let foothold = |(foot, ankle): (usize, f32)| {
            let at = self.placing().transform_point2(self.frames[foot].translation);
            let height = self.feet.y - at.y - slope * (at.x - self.feet.x);
            (height < ankle + 0.4 && !self.outfit.skids).then_some(at.x)
        };
        self.rig
            .limbs
            .iter()
            .filter_map(|limb| Some((limb.end, limb.ankle?)))
            .map(foothold)
            .collect()
    }

    /// Where the foot of each planted leg is.
    #[cfg(test)]
    pub(super) fn ankles(&self) -> impl Iterator<Item = Vec2> {
        let legs = self.rig.limbs.iter().filter(|limb| limb.ankle.is_some());
        legs.map(|leg| self.placing().transform_point2(self.frames[leg.end].translation))
    }

    /// Each drawing from back to front.
    pub(super) fn pieces(&self) -> impl Iterator<Item = Piece> {
        let skeleton = &self.rig.skeleton;
        let forward = Affine2::from_scale(vec2(if skeleton.mirrored { -1.0 } else { 1.0 }, 1.0));
        let placing = self.placing();
        self.outfit.order.iter().filter_map(move |&part| {
            let drawing =
                self.outfit.shown[part].filter(|&shown| !skeleton.drawings[shown].blank)?;
            let place = placing * self.frames[part] * forward;
            Some(Piece { drawing, place, opacity: self.opacities[part] })
        })
    }

    /// Where in the view each vertex of a bending piece is.
    pub(super) fn bend(&self, piece: &Piece, mesh: &Mesh) -> Vec<Vec2> {
        let chain = self.rig.chains[piece.drawing].as_ref().expect("only a chain makes a mesh");
        let placing = self.placing();
        chain.bend(mesh, &self.frames).map(|vertex| placing.transform_point2(vertex)).collect()
    }

    fn placing(&self) -> Affine2 {
        Affine2::from_scale_angle_translation(vec2(self.facing, 1.0) * self.size, 0.0, self.feet)
    }
}
