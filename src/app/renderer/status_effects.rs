//! What statuses look like on screen: auras, washes, and a blind hero's narrowed view.

use std::f32::consts::TAU;

use macroquad::prelude::{Vec2, WHITE, vec2};

use super::Renderer;
use super::art::colour;
use super::coordinates::{area, sign};
use super::particles::Throw;
use crate::action::FighterView;
use crate::app::gfx::{Gfx, INK, Paint, Rib};
use crate::content::Status;

/// The radii within which a blind hero sees clearly, and at all; and one that covers the view.
const SIGHT: [f32; 3] = [64.0, 124.0, 900.0];
const DARKNESS: f32 = 0.95;
const SIGHT_STEPS: u8 = 40;
/// The share of the way to blind, or back, that the view moves in a tick.
const BLINDING_RATE: f32 = 0.15;
const SCARE_EVERY: u32 = 22;

impl Renderer {
    pub(super) fn show_statuses(&mut self) {
        let (tick, mut due) = (self.clock as u32, Vec::new());
        for view in self.scene.fighters().filter(|_| self.scene.won.is_none()) {
            let mut statuses: Vec<_> =
                view.combatant.conditions().iter().map(|held| held.status).collect();
            statuses.sort_unstable();
            statuses.dedup();
            let looks = statuses
                .into_iter()
                .map(|status| &self.art.content.status_looks[&status.id().cast()]);
            // Each is a few ticks out of step with the last, or their emblems would pile up.
            let auras = looks
                .zip(0..)
                .filter_map(|(look, place)| look.aura.due(tick + place * 15).cloned());
            let scare = (view.combatant.is_scared() && tick.is_multiple_of(SCARE_EVERY))
                .then(|| "aura-scare".into());
            let body = area(view.hurt_area);
            due.extend(auras.chain(scare).map(|effect| (effect, body, sign(view.facing))));
        }
        for (effect, body, facing) in due {
            // A large body gets larger emblems, from all over its upper half.
            let size = (body.h / 80.0).clamp(1.0, 1.8);
            let spread = self.dice.in_box(body.size() * vec2(0.4, 0.15) * (size - 1.0));
            let at = vec2(body.center().x, body.top()) + spread;
            self.throw(&effect, Throw { size, ..Throw::new(at, facing) });
        }
        // The dark would blind a partner too.
        let is_blind = self.scene.hero.fighter.combatant.has(Status::Blind)
            && self.scene.won.is_none()
            && self.scene.partner.is_none();
        self.blindness += (f32::from(is_blind) - self.blindness) * BLINDING_RATE;
    }

    /// A hit's flash, or else the strongest wash of its statuses.
    pub(super) fn paint(&self, view: &FighterView, flash: f32) -> Paint {
        let looks = view
            .combatant
            .conditions()
            .iter()
            .map(|held| &self.art.content.status_looks[&held.status.id().cast()]);
        match looks.filter_map(|look| look.wash).max_by_key(|wash| wash.0[3]).map(colour) {
            Some(wash) if wash.a > flash => Paint::flash(wash.with_alpha(1.0), wash.a),
            _ => Paint::flash(WHITE, flash),
        }
    }

    pub(super) fn is_dark(&self) -> bool {
        self.blindness > 0.01
    }

    pub(super) fn draw_darkness(&self, gfx: &mut Gfx) {
        let (eye, dark) =
            (self.hero.figure().feet - vec2(0.0, 26.0), INK.with_alpha(DARKNESS * self.blindness));
        for (band, inner) in SIGHT.windows(2).zip([INK.with_alpha(0.0), dark]) {
            let rib = |step: u8| {
                let way = Vec2::from_angle(TAU * f32::from(step) / f32::from(SIGHT_STEPS));
                Rib { inner: (eye + way * band[0], inner), outer: (eye + way * band[1], dark) }
            };
            gfx.strip(&(0..=SIGHT_STEPS).map(rib).collect::<Vec<_>>());
        }
    }
}
