//! The fight's effects, numbers and sounds, for a screen that has no renderer.

use std::sync::Arc;

use macroquad::prelude::{Affine2, Rect, Vec2, vec2};

use super::art::LoadedSheets;
use super::effect_rng::EffectRng;
use super::notices::{CYAN, RED, note_look, tier_look};
use super::particles::{Particles, Throw};
use super::popups::{Notice, Popups};
use super::scenery_shelf::SceneryShelf;
use crate::app::gfx::{ArtError, Gfx};
use crate::app::sound::Sounds;
use crate::combat::{CombatNote, Tier};
use crate::content::{Content, Document};

const ROOM: Rect = Rect { x: 8.0, y: 30.0, w: 624.0, h: 320.0 };
const MOST_POPUPS: usize = 10;
/// From the middle of a target to where its popups fly.
const ABOVE: Vec2 = vec2(0.0, -38.0);

pub struct StandaloneEffects {
    content: Arc<Content>,
    sheets: LoadedSheets,
    particles: Particles,
    popups: Popups,
    dice: EffectRng,
    /// From the places that it is given to the view. Effects follow it, and popups keep their size.
    pub camera: Affine2,
}

impl StandaloneEffects {
    pub fn load(
        gfx: &mut Gfx,
        content: &Arc<Content>,
        reached: &Document,
    ) -> Result<Self, ArtError> {
        Ok(Self {
            content: Arc::clone(content),
            sheets: LoadedSheets::load(gfx, &mut SceneryShelf::new(content), reached)?,
            particles: Particles::default(),
            popups: Popups::within(ROOM, MOST_POPUPS),
            dice: EffectRng::default(),
            camera: Affine2::IDENTITY,
        })
    }

    pub fn play(&mut self, effect: &str, at: Vec2, facing: f32, size: f32) {
        if let Some(effect) = self.content.effects.get(effect) {
            self.particles.throw(effect, Throw { size, ..Throw::new(at, facing) }, &mut self.dice);
        }
    }

    pub fn say(&mut self, word: &str, at: Vec2) {
        self.show(Notice::new(word, 9.0, CYAN), at);
    }

    fn show(&mut self, notice: Notice, at: Vec2) {
        self.popups.show(notice, self.camera.transform_point2(at), ABOVE);
    }

    pub fn hit(
        &mut self,
        (tier, percent, damage): (Tier, i64, i64),
        is_ours: bool,
        (at, facing): (Vec2, f32),
        sounds: &mut Sounds,
    ) {
        let (name, mut notice) = (
            if is_ours { "hurt" } else { tier_look(tier).0 },
            Notice::of_hit(tier, percent, damage),
        );
        notice.size = notice.size.max(12.0);
        if is_ours && tier == Tier::Normal {
            notice.colours = RED;
        }
        self.play(name, at, facing, 0.65);
        sounds.play(name);
        self.show(notice, at);
    }

    /// Returns whether there was anything to show.
    pub fn note(&mut self, note: &CombatNote, at: Vec2, sounds: &mut Sounds) -> bool {
        let Some(notice) = Notice::of_note(note, &self.content) else { return false };
        let (effect, sound) = note_look(note);
        self.play(effect, at, 1.0, 0.8);
        sounds.play(sound);
        self.show(notice, at);
        true
    }

    /// Forgets all that is showing.
    pub fn clear(&mut self) {
        (self.particles, self.popups) = (Particles::default(), Popups::within(ROOM, MOST_POPUPS));
    }

    /// Labels keep off the `faces`, which are in the view.
    pub fn tick(&mut self, faces: Vec<Rect>) {
        self.particles.tick();
        self.popups.tick();
        self.popups.lay_out(faces, &[]);
    }

    pub fn draw(&self, gfx: &mut Gfx, blend: f32) {
        for behind in [true, false] {
            gfx.transformed(self.camera, |gfx| {
                self.particles
                    .draw(gfx, &self.sheets, blend, |seen| f32::from(seen.is_behind == behind))
            });
        }
        self.popups.draw(gfx, &self.sheets, blend);
    }
}
