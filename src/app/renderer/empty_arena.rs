//! An arena with no fight in it, as the setting of a scene or the sky of a battle.

use super::backdrop::{Air, Backdrop};
use super::camera::Camera;
use super::framing::Subjects;
use super::scenery_shelf::SceneryShelf;
use crate::app::gfx::{ArtError, Gfx, VIEW};
use crate::content::presentation::scenery::Scenery;
use crate::content::{Content, Id};

/// How far the scenery is darkened to set off the speakers.
const GLOOM: f32 = 0.3;

pub struct EmptyArena {
    backdrop: Backdrop,
    camera: Camera,
}

impl EmptyArena {
    pub fn load(gfx: &mut Gfx, content: &Content, scenery: &Id<Scenery>) -> Result<Self, ArtError> {
        let backdrop = Backdrop::load(
            gfx,
            &mut SceneryShelf::new(content),
            &content.sceneries[scenery],
            None,
        )?;
        let middle = backdrop.track().middle() + VIEW.w / 2.0;
        let camera = Camera::new(backdrop.track(), &Subjects::on_the_floor(middle, middle));
        Ok(Self { backdrop, camera })
    }

    /// `clock` is in ticks.
    pub fn draw(&self, gfx: &mut Gfx, clock: f32) {
        self.backdrop.draw(
            gfx,
            &self.camera.shot(1.0, 0.0),
            Air { clock, gloom: GLOOM, ..Air::default() },
        );
    }

    /// Without the floor that fighters stand on.
    pub fn draw_distance(&self, gfx: &mut Gfx, clock: f32) {
        let far = self
            .backdrop
            .scenery
            .layers
            .iter()
            .take_while(|layer| layer.parallax < 1.0)
            .count()
            .max(1);
        self.backdrop.draw_layers(
            gfx,
            &self.camera.shot(1.0, 0.0),
            Air { clock, ..Air::default() },
            far,
        );
    }
}
