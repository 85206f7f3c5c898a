//! A puppet at one exact frame, with no fades, trails or blinks, for the viewer.

use macroquad::prelude::Vec2;

use super::{Figure, LoadedPuppet};
use crate::content::presentation::puppet::SkeletonPart;

impl LoadedPuppet {
    /// The rest pose under these poses.
    pub fn posed(&self, poses: &[String]) -> Figure {
        Figure::new(&self.rig, self.rig.stance(poses))
    }

    /// Each part's name and pivot, and the pivot of the part that it hangs from.
    pub fn joints(&self, figure: &Figure) -> Vec<(&str, Vec2, Option<Vec2>)> {
        let skeleton = &self.rig.skeleton;
        let name = |part: usize| skeleton.drawings[part].id.as_str();
        let joint = |(part, own): (usize, &SkeletonPart)| {
            Some((
                name(part),
                figure.locate(name(part))?,
                own.parent.and_then(|parent| figure.locate(name(parent))),
            ))
        };
        skeleton.parts.iter().enumerate().filter_map(joint).collect()
    }
}
