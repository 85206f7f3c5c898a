//! A puppet at one exact frame, with no fades, trails or blinks, for the viewer.

use std::rc::Rc;

use macroquad::prelude::Vec2;

use super::rig::Rig;
use super::{ClipTiming, Figure, LoadedPuppet};
use crate::content::presentation::puppet::SkeletonPart;

impl Figure {
    /// A clip that the rig lacks gives the rest pose.
    pub(super) fn of_clip(
        rig: &Rc<Rig>,
        clip: &str,
        tick: f32,
        timing: Option<&ClipTiming>,
    ) -> Self {
        let Some(timeline) = rig.clips.get(clip) else { return Self::new(rig, rig.rest.clone()) };
        Self::new(rig, timeline.sample(timing.map_or(tick, |real| timeline.warped(tick, real))))
    }
}

impl LoadedPuppet {
    /// The rest pose under these poses.
    pub fn posed(&self, poses: &[String]) -> Figure {
        Figure::new(&self.rig, self.rig.stance(&self.data, poses))
    }

    /// A clip at a tick, warped to a move's `timing` as it is in a fight.
    pub fn frame(&self, clip: &str, tick: f32, timing: Option<&ClipTiming>) -> Figure {
        Figure::of_clip(&self.rig, clip, tick, timing)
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
