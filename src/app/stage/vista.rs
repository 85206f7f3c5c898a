//! An arena with no fight in it, as the setting of a scene.

use super::backdrop::{Air, Backdrop};
use super::camera::Camera;
use crate::app::gfx::{ArtError, Gfx};
use crate::content::{Arena, Content};

/// How far the scenery is darkened to set off the speakers.
const GLOOM: f32 = 0.3;

pub struct Vista {
    backdrop: Backdrop,
    camera: Camera,
}

impl Vista {
    pub fn load(gfx: &mut Gfx, content: &Content, arena: &Arena) -> Result<Self, ArtError> {
        let width = super::cast::scenery_width(arena);
        let backdrop = Backdrop::load(gfx, content, &content.sceneries[&arena.scenery], width)?;
        Ok(Self { backdrop, camera: Camera::new(width, width / 2.0, width / 2.0) })
    }

    /// `clock` is in ticks.
    pub fn draw(&self, gfx: &mut Gfx, clock: f32) {
        self.backdrop.draw(
            gfx,
            &self.camera.shot(1.0, 0.0),
            Air { clock, gloom: GLOOM, ..Air::default() },
        );
    }
}
