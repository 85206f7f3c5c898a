//! A character shown large outside a fight, playing one clip.

use std::rc::Rc;

use macroquad::prelude::{Color, Rect, Vec2, WHITE, vec2};

use super::{Animator, Costume, LoadedPuppet, Motion, Purpose};
use crate::app::gfx::{ArtError, Gfx};
use crate::base::TICKS_PER_SECOND;
use crate::content::Content;

/// The moments of a clip at which it must fit its room.
const SAMPLES: u8 = 16;

pub struct Poster {
    puppet: Rc<LoadedPuppet>,
    animator: Animator,
    clip: String,
    tick: f32,
    /// How many times its size in a fight it is drawn.
    pub size: f32,
    /// From the middle of the ground under it to its feet.
    offset: f32,
}

impl Poster {
    /// How many times her size in a fight a hero is on the title and result screens.
    pub const ZOOM: f32 = 3.5;

    pub fn new(puppet: &Rc<LoadedPuppet>, clip: &str, size: f32) -> Self {
        Self::from_tick(puppet, clip, 0.0, size)
    }

    fn from_tick(puppet: &Rc<LoadedPuppet>, clip: &str, tick: f32, size: f32) -> Self {
        let (puppet, animator, clip) =
            (Rc::clone(puppet), puppet.animator(), puppet.clip_for(clip).to_owned());
        let mut poster = Self { puppet, animator, clip, tick, size, offset: 0.0 };
        poster.update(0.0);
        poster
    }

    /// Queues a character at the size that fills `room`, up to `largest`, from the end of `clip` on.
    pub fn fitted(
        gfx: &mut Gfx,
        content: &Content,
        (costume, clip): (&Costume, &str),
        room: Vec2,
        largest: f32,
    ) -> Result<Self, ArtError> {
        // This one is dropped before anything is rasterised: it only gives the measurements.
        let draft = LoadedPuppet::load_for(Purpose::Clips(&[clip]), gfx, content, costume, 1.0)?;
        let end = draft.clip_length(clip);
        let measure =
            |tick| draft.bounds(Self::from_tick(&draft, clip, tick, 1.0).animator.figure());
        // A clip that loops goes on moving, so its next round is measured too.
        let later =
            (1..=SAMPLES).map(|sample| measure(end + end * f32::from(sample) / f32::from(SAMPLES)));
        let bounds = later.fold(measure(end), Rect::combine_with);
        let size = (room / vec2(bounds.w, -bounds.top()).max(Vec2::ONE)).min_element().min(largest);
        let puppet = LoadedPuppet::load_for(Purpose::Clips(&[clip]), gfx, content, costume, size)?;
        // It stands on its feet, unless that would put some of it outside the room.
        let slack = (room.x - bounds.w * size).max(0.0) / 2.0;
        let middle = bounds.center().x * size;
        Ok(Self {
            offset: middle.clamp(-slack, slack) - middle,
            ..Self::from_tick(&puppet, clip, end, size)
        })
    }

    pub fn is_ready(&self) -> bool {
        self.puppet.is_ready()
    }

    pub fn update(&mut self, seconds: f32) {
        let ticks = seconds * TICKS_PER_SECOND as f32;
        self.tick += ticks;
        self.animator.advance(Motion::in_place(&self.clip, self.tick), ticks);
    }

    pub fn draw(&self, gfx: &mut Gfx, ground: Vec2) {
        self.draw_in(gfx, ground, 1.0, WHITE);
    }

    /// Its rim takes the `light` too.
    pub fn draw_in(&self, gfx: &mut Gfx, ground: Vec2, facing: f32, light: Color) {
        let mut figure = self.animator.figure().clone();
        (figure.feet, figure.facing, figure.size) =
            (ground + vec2(self.offset * facing, 0.0), facing, self.size);
        self.puppet.draw_rim(gfx, &figure, (0.5 * self.size).clamp(1.0, 1.8), light);
        self.puppet.draw(gfx, &figure, light);
    }
}
